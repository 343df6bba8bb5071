; The winner of a stage or a set jumps for joy.

CHEER_TICKS     equ 104         ; four jumps

; In: HL = hero, A = the tune, DE = a routine to call in each tick of it.  Changes all.
start_cheering:
        ld (winner), hl
        ld (cheer_effect), de
        call play_tune
        call clear_creatures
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
        ld hl, (cheer_effect)
        call jump_to_hl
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
