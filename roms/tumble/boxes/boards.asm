; The built-in levels: O is a box, S the start and D the disc.

PLACE.          equ 0           ; bit 0 is a box
PLACEO          equ 1
PLACES          equ 3
PLACED          equ 4

box_row         defl 0

; Rows 0, 2, 4... have seven places, and the others six.
row_of_7 macro p0, p1, p2, p3, p4, p5, p6
box_bits        defl 0
box_place       defl box_row * 16 + (box_row & 1)
        irp mark, PLACE##p0, PLACE##p1, PLACE##p2, PLACE##p3, PLACE##p4, PLACE##p5, PLACE##p6
box_bits        defl (box_bits + (mark & 1)) * 2
        if mark = PLACES
box_start       defl box_place
        endif
        if mark = PLACED
box_disc        defl box_place
        endif
box_place       defl box_place + 2
        endm
        db box_bits
box_row         defl (box_row + 1) mod BOX_ROWS
        if box_row = 0
        db box_start, box_disc
        endif
        endm

row_of_6 macro p0, p1, p2, p3, p4, p5
        row_of_7 p0, p1, p2, p3, p4, p5, .
        endm

built_in_levels:
        db BUILT_IN_LEVELS

; 1: diamond
        row_of_7 .,    .,    .,    .,    .,    .,    .
        row_of_6    .,    .,    .,    .,    .,    .
        row_of_7 .,    .,    .,    S,    .,    .,    .
        row_of_6    .,    .,    O,    O,    .,    .
        row_of_7 .,    .,    O,    O,    O,    .,    .
        row_of_6    .,    .,    O,    O,    .,    .
        row_of_7 .,    .,    .,    O,    .,    .,    .
        row_of_6    .,    .,    .,    D,    .,    .
        row_of_7 .,    .,    .,    .,    .,    .,    .

; 2: ring
        row_of_7 .,    .,    .,    S,    .,    .,    .
        row_of_6    .,    .,    O,    O,    .,    .
        row_of_7 .,    .,    O,    .,    O,    .,    .
        row_of_6    .,    O,    .,    .,    O,    .
        row_of_7 .,    O,    .,    .,    .,    O,    .
        row_of_6    .,    O,    .,    .,    O,    .
        row_of_7 .,    .,    O,    .,    O,    .,    .
        row_of_6    .,    .,    O,    O,    .,    .
        row_of_7 .,    .,    .,    D,    .,    .,    .

; 3: bow tie
        row_of_7 .,    .,    .,    .,    .,    .,    .
        row_of_6    O,    .,    .,    .,    .,    O
        row_of_7 .,    O,    .,    .,    .,    O,    .
        row_of_6    O,    O,    .,    .,    O,    O
        row_of_7 .,    O,    O,    S,    O,    O,    .
        row_of_6    O,    O,    O,    O,    O,    O
        row_of_7 .,    O,    .,    D,    .,    O,    .
        row_of_6    O,    .,    .,    .,    .,    O
        row_of_7 .,    .,    .,    .,    .,    .,    .

; 4: stairs
        row_of_7 S,    O,    O,    .,    .,    .,    .
        row_of_6    O,    O,    O,    .,    .,    .
        row_of_7 .,    .,    .,    O,    .,    .,    .
        row_of_6    .,    .,    .,    O,    .,    .
        row_of_7 .,    .,    O,    O,    O,    .,    .
        row_of_6    .,    O,    O,    .,    .,    .
        row_of_7 .,    O,    .,    .,    .,    .,    .
        row_of_6    .,    O,    O,    O,    O,    .
        row_of_7 .,    .,    O,    O,    O,    D,    .

; 5: crown
        row_of_7 O,    .,    .,    S,    .,    .,    O
        row_of_6    O,    .,    O,    O,    .,    O
        row_of_7 .,    O,    O,    .,    O,    O,    .
        row_of_6    O,    O,    .,    .,    O,    O
        row_of_7 .,    O,    O,    D,    O,    O,    .
        row_of_6    .,    O,    O,    O,    O,    .
        row_of_7 .,    .,    O,    O,    O,    .,    .
        row_of_6    .,    .,    .,    .,    .,    .
        row_of_7 .,    .,    .,    .,    .,    .,    .

; 6: fish
        row_of_7 .,    .,    .,    .,    .,    .,    .
        row_of_6    .,    O,    O,    .,    .,    O
        row_of_7 .,    O,    O,    O,    .,    O,    .
        row_of_6    O,    .,    O,    O,    O,    O
        row_of_7 S,    O,    O,    O,    O,    O,    .
        row_of_6    O,    O,    O,    O,    O,    O
        row_of_7 .,    O,    O,    O,    .,    O,    .
        row_of_6    .,    O,    O,    .,    .,    D
        row_of_7 .,    .,    .,    .,    .,    .,    .

; 7: cross
        row_of_7 O,    O,    .,    .,    .,    O,    O
        row_of_6    O,    O,    .,    .,    O,    O
        row_of_7 .,    O,    O,    .,    O,    O,    .
        row_of_6    .,    O,    O,    O,    O,    .
        row_of_7 .,    .,    O,    S,    O,    .,    .
        row_of_6    .,    O,    O,    O,    O,    .
        row_of_7 .,    O,    O,    D,    O,    O,    .
        row_of_6    O,    O,    .,    .,    O,    O
        row_of_7 O,    O,    .,    .,    .,    O,    O

; 8: spectacles
        row_of_7 .,    .,    .,    .,    .,    .,    .
        row_of_6    .,    O,    .,    .,    O,    .
        row_of_7 .,    O,    O,    S,    O,    O,    .
        row_of_6    O,    .,    O,    O,    .,    O
        row_of_7 O,    .,    O,    .,    O,    .,    O
        row_of_6    O,    .,    O,    O,    .,    O
        row_of_7 .,    O,    O,    .,    O,    O,    .
        row_of_6    .,    O,    .,    .,    O,    .
        row_of_7 .,    .,    D,    .,    .,    .,    .

; 9: spiral
        row_of_7 .,    O,    O,    O,    O,    O,    .
        row_of_6    O,    O,    O,    O,    O,    O
        row_of_7 O,    .,    .,    .,    .,    .,    O
        row_of_6    O,    .,    O,    O,    .,    O
        row_of_7 O,    .,    O,    S,    .,    .,    O
        row_of_6    O,    .,    O,    .,    .,    O
        row_of_7 O,    .,    .,    O,    O,    O,    O
        row_of_6    O,    .,    .,    O,    O,    O
        row_of_7 .,    D,    .,    .,    .,    .,    .

; 10: rabbit
        row_of_7 .,    .,    O,    .,    O,    .,    .
        row_of_6    .,    O,    O,    O,    O,    .
        row_of_7 .,    .,    O,    .,    O,    .,    .
        row_of_6    .,    .,    O,    O,    .,    .
        row_of_7 .,    .,    O,    S,    O,    .,    .
        row_of_6    .,    O,    O,    O,    O,    .
        row_of_7 .,    O,    .,    O,    .,    O,    .
        row_of_6    .,    O,    O,    O,    O,    .
        row_of_7 .,    .,    O,    D,    O,    .,    .

; 11: lace
        row_of_7 O,    .,    O,    S,    O,    .,    O
        row_of_6    O,    O,    O,    O,    O,    O
        row_of_7 .,    O,    .,    O,    .,    O,    .
        row_of_6    O,    O,    O,    O,    O,    O
        row_of_7 O,    .,    O,    D,    O,    .,    O
        row_of_6    O,    O,    O,    O,    O,    O
        row_of_7 .,    O,    .,    O,    .,    O,    .
        row_of_6    O,    O,    O,    O,    O,    O
        row_of_7 O,    .,    O,    .,    O,    .,    O

; 12: warehouse
        row_of_7 S,    O,    O,    O,    O,    O,    O
        row_of_6    O,    O,    O,    O,    O,    O
        row_of_7 O,    O,    .,    O,    .,    O,    O
        row_of_6    O,    O,    O,    O,    O,    O
        row_of_7 O,    .,    O,    D,    O,    .,    O
        row_of_6    O,    O,    O,    O,    O,    O
        row_of_7 O,    O,    .,    O,    .,    O,    O
        row_of_6    O,    O,    O,    O,    O,    O
        row_of_7 O,    O,    O,    O,    O,    O,    O

BUILT_IN_LEVELS equ ($ - built_in_levels) / LEVEL_SIZE
