; Roll for one player: from stage to stage until the lives run out.

TIME_POINTS     equ 0x0010      ; for each unit of time left
CHEER_TICKS     equ 104         ; four jumps
CONTINUE_TICKS  equ 240         ; F5 still works for this long after the tune

; In: A = level, 0-4
start_solo:
        ld b, a
        inc b
        ld a, 1 - LEVEL_STAGES
_level: add a, LEVEL_STAGES
        djnz _level
        ld (stage), a
new_solo_game:
        ld a, 1
        ld (players), a
        call new_heroes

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

solo_life:
        call clear_creatures
        call reset_creatures
        ld a, TIME_UNIT
        call wind_clock
        ld ix, hero_1
        call enter_hero
        call cube_style
        add a, TUNE_STAGE
        call play_tune
        call next_tick
        ld a, SCENE_PLAY
        ld (scene), a

solo_play:
        call next_play_tick
        ld ix, hero_1
        call run_hero
        jr c, life_lost
        call run_world
        ld a, (lines_1)
        ld hl, lines_needed
        cp (hl)
        jp nc, stage_clear
        ld a, (state_1)
        cp STATE_FALLING
        jr nc, solo_play        ; the clock spares a hero who is lost already
        ld b, TIME_UNIT
        call run_clock
        jr nz, solo_play

time_up:
        ld a, SCENE_LIFE_LOST
        ld (scene), a
        ld ix, hero_1
        ld (ix + OBJ_STATE), STATE_HIT
        call pose_hero
        call lose_life
        ld hl, text_time_up
        jr mourn

life_lost:
        ld a, SCENE_LIFE_LOST
        ld (scene), a
        ld hl, text_life_lost
; In: HL = what to say, IX = hero
mourn:  call show_message
        call clear_creatures
        call draw_objects
        call draw_status
        ld a, TUNE_LIFE_LOST
        call play_tune
        call wait_for_tune
        call hide_message
        ld a, (demo)
        or a
        jp nz, title
        ld a, (lives_1)
        or a
        jp nz, solo_life

game_over:
        ld a, SCENE_GAME_OVER
        ld (scene), a
        call clear_sprites
        call draw_empty_stage
        ld hl, page_game_over
        call print_page
        ld a, TUNE_GAME_OVER
        call play_tune
_tune:  ld a, CONTINUE_TICKS
        ld (scene_count), a
_wait:  call next_tick
        ld a, (hero_1 + HERO_PRESSED)
        and PAD_CONTINUE
        jp nz, new_solo_game
        ld a, (tune_playing)
        or a
        jr nz, _tune
        ld hl, scene_count
        dec (hl)
        jr nz, _wait
        jp title

stage_clear:
        ld a, SCENE_STAGE_CLEAR
        ld (scene), a
        ld hl, hero_1
        ld a, TUNE_STAGE_CLEAR
        call start_cheering
_cheer: call next_tick
        call run_cheering
        jr nz, _cheer
        ld hl, text_stage_clear
        ld ix, hero_1
        call show_message
        call wait_for_tune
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
text_life_lost:         db "OOPS!", 0
text_stage_clear:       db "STAGE CLEAR!", 0
page_game_over:         db 10, "GAME  OVER", 0
                        db 13, "F5 TO CONTINUE", 0, 0
