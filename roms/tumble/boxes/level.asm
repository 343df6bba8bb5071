; A level, and the board that it lays out.
;
; Boxes stand where row + column is even. One byte names a place: 16 x row + column.

BOX_ROWS        equ 9
BOX_COLUMNS     equ 13
NO_PLACE        equ 0xFF

; A level is a byte for each row, with bit 7 for its leftmost box, and two places.
LEVEL_SIZE      equ BOX_ROWS + 2
start_place     equ level + BOX_ROWS
disc_place      equ start_place + 1     ; or NO_PLACE

UNLIT           equ 1                   ; a cell's byte; lit is FINISHED

; In: A = place.  Out: B, C = its row and column.  Changes AF.
cell_of:
        ld b, a
        and 0x0F
        ld c, a
        xor b
        call swap_nibbles
        ld b, a
        ret

; In: B, C = row and column.  Out: A = that place.  Changes F.
place_of:
        ld a, b
        call swap_nibbles
        or c
        ret

; In: B, C = row and column, even negative.  Out: carry if a box may stand there.  Changes A.
is_place:
        ld a, b
        cp BOX_ROWS
        ret nc
        xor c
        rra
        ccf
        ret nc
        ld a, c
        cp BOX_COLUMNS
        ret

; In: B, C = row and column.  Out: Z if the start is there.  Changes A, HL.
is_start:
        ld hl, start_place
        jr is_there
; The same for the disc.
is_disc:
        ld hl, disc_place
is_there:
        call is_place
        jr c, _compare
        or 0xFF
        ret
_compare:
        call place_of
        cp (hl)
        ret

; In: B, C = row and column.  Out: HL = the level's byte for it, A = its bit.  Changes F, E.
box_bit:
        ld hl, level
        ld a, b
        call art_entry
        ld e, c
        srl e
        inc e
        ld a, 1
_shift: rrca
        dec e
        jr nz, _shift
        ret

; Calls a routine for each place, with its row and column in B and C.
; In: IY = the routine, which must keep IY.  Changes all.
each_place:
        ld b, BOX_ROWS - 1
_row:   ld c, BOX_COLUMNS - 1
_cell:  push bc
        call is_place
        call c, _routine
        pop bc
        dec c
        jp p, _cell
        dec b
        jp p, _row
        ret
_routine:
        jp (iy)

; Fills `cells` from the level, with every box unlit, and draws them.  Changes all.
lay_board:
        ld hl, UNLIT * 256 + UNLIT
        call clear_cells
        ld iy, _place
        jr each_place
_place: call box_bit
        and (hl)
        jp nz, refresh_cell
        ld a, CELL_EMPTY
        jp draw_place
