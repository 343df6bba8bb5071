; Rolling cubes.
;
; There is no room for the tiles of every roll of every rotation. A rolling cube
; borrows a slot of twelve tiles instead, and each phase is painted into those.
; A cube that finds no free slot simply shows its new rotation when the roll ends.

ROLL_SLOTS      equ 3

; A slot's fields.
SLOT_STATE      equ 0
SLOT_CELL       equ 1                   ; word: the offset in the name table
SLOT_ROTATION   equ 3                   ; before the roll
SLOT_MOVE       equ 4                   ; phase * 4 + direction
SLOT_TILE       equ 5                   ; the first of its tiles
SLOT_SIZE       equ 6

; Its states. Those from SLOT_CHANGED up wait for load_rolling_tiles.
SLOT_FREE       equ 0
SLOT_SHOWN      equ 1
SLOT_CHANGED    equ 2
SLOT_PAINTED    equ 3                   ; but not yet on the screen
SLOT_ENDED      equ 4

; Frees every slot. In: A = how many to use from now on. Changes AF, B, DE, HL.
reset_roll_slots:
        ld (slots_in_use), a
        ld hl, roll_slots
        ld de, SLOT_TILE
        ld a, TILE_ROLLING
        ld b, ROLL_SLOTS
_slot:  ld (hl), SLOT_FREE
        add hl, de
        ld (hl), a
        inc hl
        add a, CUBE_TILES
        djnz _slot
        ret

; Shows a phase of a roll, from the next load_rolling_tiles on. Repeating a phase
; paints nothing. In: B = row, C = column, A = rotation before the roll,
; D = direction, E = phase. Changes AF, BC, DE, HL.
draw_rolling_cube:
        push ix
        and CELL_ROTATION
        ld h, a
        ld a, e
        add a, a
        add a, a
        add a, d
        ld l, a
        push hl
        call cell_offset
        call find_cell_slot
        pop hl
        jr nz, _new
        ld a, (ix + SLOT_STATE)
        cp SLOT_ENDED
        jr z, _change
        ld a, (ix + SLOT_MOVE)
        cp l
        jr nz, _change
        ld a, (ix + SLOT_ROTATION)
        cp h
        jr nz, _change
        jr _done
_new:   ld c, SLOT_FREE
        call find_slot
        jr nz, _done
        ld (ix + SLOT_CELL), e
        ld (ix + SLOT_CELL + 1), d
_change:
        ld (ix + SLOT_ROTATION), h
        ld (ix + SLOT_MOVE), l
        ld (ix + SLOT_STATE), SLOT_CHANGED
_done:  pop ix
        ret

; Lets go of a cell's slot, if it has one. In: DE = its offset. Changes AF, B.
end_roll:
        push ix
        call find_cell_slot
        jr nz, _done
        ld (ix + SLOT_STATE), SLOT_ENDED
_done:  pop ix
        ret

; In: DE = a cell's offset. Out: Z and IX if it has a slot. Changes AF, B.
find_cell_slot:
        ld ix, roll_slots
        ld b, ROLL_SLOTS
_slot:  ld a, (ix + SLOT_STATE)
        or a
        jr z, _next
        ld a, (ix + SLOT_CELL)
        cp e
        jr nz, _next
        ld a, (ix + SLOT_CELL + 1)
        cp d
        ret z
_next:  call next_slot
        djnz _slot
        inc b                           ; NZ
        ret

; In: C = a state. Out: Z and IX if a slot is in it. Changes AF, B.
find_slot:
        ld ix, roll_slots
        ld a, (slots_in_use)
        ld b, a
        inc b
        jr _count
_slot:  ld a, (ix + SLOT_STATE)
        cp c
        ret z
        call next_slot
_count: djnz _slot
        inc b                           ; NZ
        ret

; In and out: IX = a slot. Changes F.
next_slot:
        push de
        ld de, SLOT_SIZE
        add ix, de
        pop de
        ret

; Does the VRAM work of one tick. To keep the tick short, that is only the first
; of these jobs that is waiting. Changes AF, BC, DE, HL.
load_rolling_tiles:
        push ix
        call _job
        pop ix
        ret
_job:   ld c, SLOT_PAINTED
        call find_slot
        jr z, show_slot
        ld c, SLOT_ENDED
        call find_slot
        jr z, free_slot
        ld c, SLOT_CHANGED
        call find_slot
        jp nz, twinkle
        ; Falls through.

; Paints a slot's picture into its tiles. In: IX = slot. Changes AF, BC, DE, HL.
paint_slot:
        call choose_roll_picture
        ld a, (ix + SLOT_TILE)
        ld (painted_tile), a
        ld hl, paint_row
        call each_slot_row
        ld (ix + SLOT_STATE), SLOT_SHOWN
        ld e, (ix + SLOT_CELL)
        ld d, (ix + SLOT_CELL + 1)
        ld hl, name_copy + 1
        add hl, de
        ld a, (hl)
        cp (ix + SLOT_TILE)
        ret z                           ; the cell shows these tiles already
        ld (ix + SLOT_STATE), SLOT_PAINTED
        ret

; Takes a slot's tiles off the screen before they can serve another cube.
; In: IX = slot. Changes AF, BC, DE, HL.
free_slot:
        ld (ix + SLOT_STATE), SLOT_FREE
        jr send_slot_names

; Puts a slot's tiles on the screen. In: IX = slot. Changes AF, BC, DE, HL.
show_slot:
        ld (ix + SLOT_STATE), SLOT_SHOWN
        ld c, (ix + SLOT_TILE)
        call name_in_order
        ld e, (ix + SLOT_CELL)
        ld d, (ix + SLOT_CELL + 1)
        call place_cube
        ; Falls through.

; Copies a slot's cell from name_copy to VRAM, ahead of the rest of the screen,
; so that a cube never shows half of two pictures.
; In: IX = slot. Changes AF, BC, DE, HL.
send_slot_names:
        ld hl, send_row_names
        ; Falls through.

; Calls a routine for each row of a slot's cross, with HL = the row's offset in
; the name table and B = its tiles. The routine hands DE on to the next row.
; In: IX = slot, HL = routine, DE. Changes AF, BC, DE, HL.
each_slot_row:
        push iy
        push hl
        pop iy
        ld bc, 2 * 256 + 1
        call _row
        ld bc, 4 * 256 + 32
        call _row
        ld bc, 4 * 256 + 64
        call _row
        ld bc, 2 * 256 + 97
        call _row
        pop iy
        ret
_row:   ld a, (ix + SLOT_CELL)
        add a, c
        ld l, a
        ld a, (ix + SLOT_CELL + 1)
        adc a, 0
        ld h, a
        jp (iy)

; In: HL = offset in the name table, B = tiles. Changes AF, BC, DE, HL.
send_row_names:
        ex de, hl
        ld hl, ART_NAMES
        add hl, de
        call SETWRT
        ld hl, name_copy
        add hl, de
        jp send_bytes

; Paints a row of tiles from painted_tile on, in the one third where it shows.
; In: HL = its offset in the name table, B = tiles, DE = their patterns.
; Out: DE = the next patterns. Changes AF, BC, HL.
paint_row:
        ld a, (painted_tile)
        ld l, a                         ; HL = third * 256 + tile
        add a, b
        ld (painted_tile), a
        rept 3
        add hl, hl
        endm
        push bc
        push de
        call SETWRT
        push hl
        ld hl, CUBE_TILES * 8
        add hl, de
        ex de, hl
        ld h, high ink_pairs
        ld c, low ink_pairs
_colour:
        rept 8
        ld a, (de)
        inc de
        add a, c
        ld l, a
        ld a, (hl)
        out (VDP_DATA), a
        endm
        djnz _colour
        pop hl
        set 5, h                        ; + ART_PATTERNS
        call SETWRT
        pop hl
        pop bc
        rept 3
        sla b
        endm
        call send_bytes
        ex de, hl
        ret

; Finds a slot's picture and fills ink_pairs for it. A roll upwards is a roll
; downwards, played in reverse from the rotation that it leads to.
; In: IX = slot. Out: DE = picture. Changes AF, BC, HL.
choose_roll_picture:
        ld a, (ix + SLOT_MOVE)
        and 3
        ld c, a                         ; direction
        xor (ix + SLOT_MOVE)
        rrca
        rrca
        ld b, a                         ; phase
        ld a, (ix + SLOT_ROTATION)
        bit 1, c
        jr nz, _downwards
        add a, a
        add a, a
        add a, c
        ld hl, roll_table
        call art_entry
        ld a, ROLL_PHASES - 1
        sub b
        ld b, a
        dec c
        ld a, (hl)
_downwards:                             ; bit 0 of C is set for down-right
        call visible_faces
        push af                         ; the top
        inc hl
        ld d, (hl)
        inc hl
        ld e, (hl)
        ld hl, roll_right_pictures
        ld a, 1                         ; the left side is half lit
        bit 0, c
        jr nz, _sides
        ld a, d
        ld d, e
        ld e, a
        ld hl, roll_left_pictures
        ld a, 2                         ; and the right is in shadow
_sides: ld c, a                         ; D = the side that stays, E = the other
        pop af
        push hl
        push bc
        call ink_roll
        pop bc
        pop hl
        ld de, CUBE_PICTURE_SIZE
        inc b
        jr _count
_skip:  add hl, de
_count: djnz _skip
        ex de, hl
        ret

; Fills ink_pairs, which turns a pair of a picture's digits into a VDP colour
; byte at one look. In: A = the top face, D = the side that stays, C = its shade,
; E = the side that sinks, B = phase. Changes AF, BC, DE, HL.
ink_roll:
        call face_colour
        ld a, b
        cp ROLL_PHASES - 1
        ld a, 3
        jr nz, _early
        inc hl                          ; late on, the top has turned from the light,
        ld a, 5
        sub e
        ld e, a                         ; and the face opposite E rises into it
        ld a, c
_early: sub c
        ld b, (hl)                      ; B = ink 2
        push af
        ld a, e
        call face_colour
        pop af
        call art_entry
        ld e, a                         ; E = ink 3
        ld a, d
        call face_colour
        ld a, c
        call art_entry
        ld d, a                         ; D = ink 1
        ld c, 1                         ; C = ink 0, black
pair    macro digits, front, back
        ld a, front
        call swap_nibbles
        or back
        ld (ink_pairs + digits), a
        endm
        pair 0x00, c, c
        pair 0x10, d, c
        ld (ink_pairs + 0x11), a
        pair 0x20, b, c
        pair 0x21, b, d
        ld (ink_pairs + 0x22), a
        pair 0x30, e, c
        pair 0x31, e, d
        pair 0x32, e, b
        ld (ink_pairs + 0x33), a
        ret
