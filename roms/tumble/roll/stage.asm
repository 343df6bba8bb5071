; What the one-player game, the bonus stage and the duel have in common:
; putting a stage on the screen, and a tick of play.

STAGES          equ 50
LEVEL_STAGES    equ 10

; Changes the screen to an empty sky, in the style of `stage`, and clears away
; the last stage. Holds the tick up.  Changes all.
open_stage:
        call clear_stage
        call cube_style
        call load_play_art
        ld hl, rolls
        ld bc, MAX_ROLLS * ROLL_SIZE - 1
        xor a
        call fill_memory
        ld hl, line_marks
        ld bc, BOARD_CELLS - 1
        call fill_memory
        ld (cubes_1), a
        ld (cubes_2), a
        ld (lines_1), a
        ld (lines_2), a
        ld a, TIME_UNIT
        call wind_clock
        ld a, SCENE_STAGE_START
        ld (scene), a
        jp draw_empty_stage

; Out: A = the style of cube for `stage`: 0 up to 10, 1 up to 20, then 2.  Changes F.
cube_style:
        ld a, (stage)
        cp 2 * LEVEL_STAGES + 1
        jr nc, _last
        cp LEVEL_STAGES + 1
        sbc a, a
        inc a
        ret
_last:  ld a, CUBE_STYLES - 1
        ret

; Notes where the heroes start, and draws the board that has just been loaded,
; from the bottom up. Holds the tick up.
; In: B, C and D, E as load_board leaves them.  Changes all.
show_board:
        ld ix, hero_1
        ld (ix + HERO_START_ROW), b
        ld (ix + HERO_START_COLUMN), c
        ld ix, hero_2
        ld (ix + HERO_START_ROW), d
        ld (ix + HERO_START_COLUMN), e
        call draw_empty_stage
        ld b, BOARD_SIZE - 1
_row:   call draw_board_row
        call show_row
        jp p, _row
        ret

; The part of a tick of play that follows the heroes' moves.  Changes all.
run_world:
        call run_creatures
        ld a, (freeze_timer)
        or a
        call z, run_schedule
        call run_freeze
; The same without creatures.
run_board:
        call run_rolls
        jp show_play
