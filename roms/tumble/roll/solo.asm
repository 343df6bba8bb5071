; Roll for one player: from stage to stage until the lives run out.

TIME_POINTS     equ 0x0010      ; for each unit of time left

; In: A = level, 0-4
start_solo:
        ld b, a
        inc b
        ld a, 1 - LEVEL_STAGES
_level: add a, LEVEL_STAGES
        djnz _level
        jp new_solo_game

solo_stage:
        call set_lines_needed
        call open_stage
        call draw_stage_card
        ld a, TUNE_STAGE_START
        call play_tune
        ld a, CARD_TICKS
        call wait_ticks
        ld a, (stage)
        call load_board
        call show_board
        call wait_for_tune
        jp solo_life

; Out: A = the tune.  Changes F, BC, DE, HL.
begin_roll_life:
        call reset_creatures
        ld a, TIME_UNIT
        call wind_clock
        call cube_style
        add a, TUNE_STAGE
        ret

roll_tick:
        call run_world
        ld a, (lines_1)
        ld hl, lines_needed
        cp (hl)
        jp nc, stage_clear
        ld a, (state_1)
        cp STATE_FALLING
        jp nc, solo_play        ; the clock spares a hero who is lost already
        ld b, TIME_UNIT
        call run_clock
        jp nz, solo_play

time_up:
        ld a, SCENE_LIFE_LOST
        ld (scene), a
        ld ix, hero_1
        ld (ix + OBJ_STATE), STATE_HIT
        call pose_hero
        call lose_life
        ld hl, text_time_up
        jp mourn

stage_clear:
        ld a, SCENE_STAGE_CLEAR
        ld (scene), a
        ld hl, hero_1
        ld a, TUNE_STAGE_CLEAR
        call cheer_for_lines
        ld hl, text_stage_clear
        call celebrate
        ld a, (demo)
        or a
        jp nz, title

_count: ld a, 2
        call wait_ticks
        call take_time_unit
        ld iy, hero_1
        ld de, TIME_POINTS
        call add_points
        ld a, EFFECT_SCORE_TICK
        call play_effect
        call draw_status
        ld a, (time_left)
        or a
        jr nz, _count
        ld a, 45
        call wait_ticks

        ld a, (stage)           ; a bonus stage follows the 3rd, 6th and 10th of each ten
_ten:   sub LEVEL_STAGES
        jp z, bonus_stage
        jr nc, _ten
        cp 3 - LEVEL_STAGES
        jp z, bonus_stage
        cp 6 - LEVEL_STAGES
        jp z, bonus_stage

next_stage:
        ld hl, stage
        ld a, (hl)
        inc (hl)
        cp STAGES
        jp c, solo_stage
        ld (hl), 1
        jp solo_stage

; One line up to stage 30, two up to 40, then three.  Changes AF, HL.
set_lines_needed:
        ld hl, lines_needed
        ld (hl), 1
        ld a, (stage)
        cp 3 * LEVEL_STAGES + 1
        ret c
        inc (hl)
        cp 4 * LEVEL_STAGES + 1
        ret c
        inc (hl)
        ret

; Says which stage is next, and what it asks.  Changes AF, BC, DE, HL.
draw_stage_card:
        ld hl, text_stage
        ld a, 9
        call print_centred
        dec de
        dec de
        ld a, (stage)
        call print_number
        ld hl, page_one_line
        ld a, (lines_needed)
        dec a
        jr z, _print
        ld hl, page_two_lines
        dec a
        jr z, _print
        ld hl, page_three_lines
_print: call print_page
        ld hl, page_like_model
        jp print_page

text_stage:             db "STAGE 00", 0
page_one_line:          db 12, "MAKE A LINE OF FIVE", 0, 0
page_two_lines:         db 12, "MAKE TWO LINES OF FIVE", 0, 0
page_three_lines:       db 12, "MAKE THREE LINES OF FIVE", 0, 0
page_like_model:        db 14, "LIKE THE CUBE IN THE CORNER", 0, 0
text_time_up:           db "TIME UP!", 0
text_stage_clear:       db "STAGE CLEAR!", 0
