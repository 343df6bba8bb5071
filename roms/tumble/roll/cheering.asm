; Roll's winner cheers while his lines flash.

; In: HL = hero, A = the tune.  Changes all.
cheer_for_lines:
        ld de, flash_lines
        call start_cheering
        call settle_cubes
        ld iy, (winner)
        ld a, (iy + HERO_LINES)
        or a
        jp nz, mark_lines
        ret

; Lets the cubes that are still rolling fall back as they were.  Changes all but IY.
settle_cubes:
        ld ix, rolls
        ld b, MAX_ROLLS
_roll:  push bc
        ld a, (ix + ROLL_TIMER)
        or a
        jr z, _next
        ld (ix + ROLL_TIMER), 0
        ld b, (ix + ROLL_ROW)
        ld c, (ix + ROLL_COLUMN)
        call board_cell
        res CELL_ROLLING_BIT, (hl)
        ld a, (hl)
        call draw_cube
_next:  ld bc, ROLL_SIZE
        add ix, bc
        pop bc
        djnz _roll
        ret
