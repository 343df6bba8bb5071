; The winner of a stage or a set jumps for joy while his lines flash.

; In: HL = hero, A = the tune.  Changes all.
start_cheering:
        ld (winner), hl
        call play_tune
        call clear_creatures
        call settle_cubes
        ld a, CHEER_TICKS
        ld (scene_count), a
        ld ix, (winner)
        call end_powers
        ld a, (ix + OBJ_STATE)
        dec a
        cp STATE_DROPPING
        jp nc, enter_hero       ; a win brings back a hero who was as good as lost
        call object_cell
        call cube_at
        jp nc, enter_hero
        ret

; Call once a tick.  Out: Z when it is over.  Changes all.
run_cheering:
        call flash_lines
        ld ix, (winner)
        call cheer_hero
        call draw_status
        call draw_objects
        ld hl, scene_count
        dec (hl)
        ret nz
        ld ix, (winner)
        call stand_object
        call draw_objects
        xor a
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
