; What the one-player game, the bonus stage and the duel have in common:
; putting a stage on the screen, a tick of play, and the pause.

STAGES          equ 50
LEVEL_STAGES    equ 10
CARD_TICKS      equ 100         ; how long the words before a stage are shown
ROW_TICKS       equ 3           ; between the rows of a board as it appears

; Changes the screen to an empty sky, in the style of `stage`, and clears away
; the last stage. Holds the tick up.  Changes all.
open_stage:
        ld a, TUNE_NONE
        call play_tune
        call close_curtain
        call cube_style
        call load_play_art
        ld hl, rolls
        ld bc, MAX_ROLLS * ROLL_SIZE - 1
        xor a
        call fill_memory
        ld hl, line_marks
        ld bc, BOARD_CELLS - 1
        call fill_memory
        ld (state_1), a
        ld (state_2), a
        ld (cubes_1), a
        ld (cubes_2), a
        ld (lines_1), a
        ld (lines_2), a
        call clear_creatures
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

; Empties the board of creatures, and ends a freeze.  Changes AF, BC, DE, HL.
clear_creatures:
        ld hl, creatures
        ld bc, MAX_CREATURES * OBJ_SIZE - 1
        xor a
        ld (freeze_timer), a
        jp fill_memory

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
        push bc
        call send_screen
        rept ROW_TICKS - 1
        call wait_frame
        endm
        pop bc
        dec b
        jp p, _row
        ret

; The part of a tick of play that follows the heroes' moves.  Changes all.
run_world:
        call run_creatures
        ld hl, freeze_timer
        ld b, 1
        call run_timers
; The same without creatures.
run_board:
        call run_rolls
        call draw_status
        jp draw_objects

; Takes the place of next_tick in the loops of play, and holds them while paused.
next_play_tick:
        pop hl
        ld (play_step), hl
        call next_tick
        ld a, (hero_1 + HERO_PRESSED)
        and PAD_PAUSE
        jr nz, pause
resume_play:
        ld hl, (play_step)
        jp (hl)

PAUSE_BLINK_BIT equ 4

pause:  ld hl, scene
        ld a, (hl)
        ld (paused_scene), a
        ld (hl), SCENE_PAUSE
        call pause_sound
        xor a
        ld (scene_count), a
_blink: ld hl, scene_count
        bit PAUSE_BLINK_BIT, (hl)
        ld hl, text_pause
        ld ix, hero_1
        call z, show_message
        call draw_objects       ; the planes go on turning, so nobody is left hidden
        call next_tick
        ld hl, scene_count
        bit PAUSE_BLINK_BIT, (hl)
        call z, hide_message
        ld hl, scene_count
        inc (hl)
        ld a, (hero_1 + HERO_PRESSED)
        and PAD_PAUSE
        jr z, _blink
        call resume_sound
        ld a, (paused_scene)
        ld (scene), a
        jr resume_play

text_pause:
        db "PAUSE", 0
