; The board of the games in which a landing changes a cube's colour.
;
; A cell's byte is the number of landings that it still needs, or CELL_EMPTY. So the
; whole rule is two numbers: what a cube starts as, and what a finished one becomes.

FINISHED        equ 0

; Empties the board, and sets its rule.
; In: L = the landings a fresh cube needs, H = those that a finished one needs
; once it is landed on.  Changes AF, BC, DE, HL.
clear_cells:
        ld (fresh_colour), hl   ; and spoilt_colour
        xor a
        ld (cells_left), a
        ld hl, cells
        ld bc, CELLS_SIDE * CELLS_SIDE - 1
        ld a, CELL_EMPTY
        jp fill_memory

; A `cube_at` for this board. HL is the cell even if it is empty.
cell_at:
        ld a, b
        or c
        cp CELLS_SIDE
        ret nc
        ld a, b
        call swap_nibbles
        or c
        ld l, a
        ld h, high cells
        ld a, (hl)
        cp CELL_EMPTY
        ret

; A `land_hero` for this board. Dropping in colours nothing.
; Out: carry if the cube has changed, and then A = its byte.  Changes F, BC, DE, HL.
colour_landing:
        call fall_if_off
        ret nc
        ld a, (ix + OBJ_HOP_ROWS)
        or a
        ret z

; Takes a cube on to its next colour.  In and out: as paint_cell.
colour_cell:
        call cell_at
        sub 1
        jr nc, paint_cell
        ld a, (spoilt_colour)
        jr paint_cell

; The creature in IX makes its cube fresh again.  Changes AF, BC, DE, HL.
undo_cube:
        call object_cell
        call refresh_cell
        ret nc
        ld a, EFFECT_UNDONE
        jp play_effect

; Puts a fresh cube in a cell, whatever was there.  In and out: as paint_cell.
refresh_cell:
        ld a, (fresh_colour)

; Gives a cell its byte, draws it, and keeps count in cells_left.
; In: B, C = row and column, A = the byte.  Out: carry if it has changed.
; Changes F, BC, DE, HL.
paint_cell:
        ld e, a
        call cell_at
        cp e
        ret z
        ld (hl), e
        ld hl, cells_left
        call _unfinished
        jr nc, _new
        dec (hl)
_new:   ld a, e
        call _unfinished
        jr nc, _draw
        inc (hl)
_draw:  ld a, e
        push af
        call draw_cell
        pop af
        scf
        ret
_unfinished:
        dec a
        cp CELL_EMPTY - 1
        ret
