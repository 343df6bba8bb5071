; Roll for two: a match of sets, each a race for the first line.

FIRST_DUEL_STAGE equ 31
DUEL_STAGES     equ STAGES - FIRST_DUEL_STAGE + 1
GRACE_TIME      equ 40          ; invincible on coming back, in units of TIMER_TICKS

; In: A = 0 for the best of three sets, 1 for the best of five
start_duel:
        add a, 2
        ld (sets_to_win), a
        call new_match

duel_set:
        call random
_stage: sub DUEL_STAGES
        jr nc, _stage
        add a, FIRST_DUEL_STAGE + DUEL_STAGES
        ld (stage), a

; Plays a set on `stage`.
duel_stage:
        ld hl, set_number
        inc (hl)
        ld a, STARTING_LIVES
        ld (lives_1), a
        ld (lives_2), a
        call open_stage
        ld hl, page_set
        call print_page
        ld a, (set_number)
        ld de, SET_NUMBER_PLACE
        call print_digit
        ld a, TUNE_STAGE_START
        call play_tune
        ld a, CARD_TICKS
        call wait_ticks
        ld a, (stage)
        call load_duel_board
        call show_board
        call wait_for_tune
        call reset_creatures
        ld ix, hero_1
        call enter_hero
        ld ix, hero_2
        call enter_hero
        ld a, TUNE_DUEL
        call play_tune
        call next_tick
        ld a, SCENE_PLAY
        ld (scene), a

duel_play:
        call next_play_tick
        ld ix, hero_1
        call run_duellist
        ld ix, hero_2
        call run_duellist
        call run_world
        ld a, (lines_1)
        ld hl, lines_2
        ld b, a
        or (hl)
        jr nz, _compare
        ld a, (lives_1)
        ld hl, lives_2
        or (hl)
        jp z, showdown
        ld b, TIME_UNIT
        call run_clock
        jr nz, duel_play
        ld a, (cubes_1)
        ld b, a
        ld hl, cubes_2
_compare:                       ; B is what player 1 has, and (HL) what player 2 has
        ld a, b
        cp (hl)
        jp z, showdown
        ld hl, hero_1
        jr nc, set_won
        ld hl, hero_2

; In: HL = the hero who takes the set
set_won:
        ld a, SCENE_SET_OVER
        ld (scene), a
        call deject_loser
        ld a, TUNE_STAGE_CLEAR
        call cheer_for_lines
_cheer: call next_tick
        call run_cheering
        jr nz, _cheer

; Gives the set to `winner`, and goes on to the next or ends the match.
award_set:
        ld a, SCENE_SET_OVER
        ld (scene), a
        ld ix, (winner)
        inc (ix + HERO_SETS)
        call draw_status
        ld hl, text_set_won
        call announce_winner
        ld a, CARD_TICKS
        call wait_ticks
        ld a, (demo)
        or a
        jp nz, title
        ld ix, (winner)
        ld a, (sets_to_win)
        cp (ix + HERO_SETS)
        jp nz, duel_set

match_over:
        call open_stage
        ld a, SCENE_MATCH_OVER
        ld (scene), a
        ld ix, (winner)
        ld bc, 6 * 256 + BOARD_SIZE / 2
        call place_object
        ld a, (ix + HERO_MARK)
        call draw_cube          ; a podium
        ld hl, text_match_won
        call announce_winner
        ld a, TUNE_DUEL_WON
        call play_tune
        xor a
        ld (scene_count), a     ; 256 ticks
_cheer: call next_tick
        call run_cheering
        jr nz, _cheer
        call wait_for_tune
        jp title

; Changes all but IY.
new_match:
        ld a, 2
        ld (players), a
        xor a
        ld (set_number), a
        jp new_heroes

; Runs a hero. The set goes on when he loses a life, and he is back at once if he
; has another.  In: IX = hero.  Changes AF, BC, DE, HL.
run_duellist:
        call run_hero
        ret nc
        ld a, (ix + HERO_LIVES)
        or a
        ret z
        call enter_hero
        ld (ix + HERO_INVINCIBLE), GRACE_TIME
        ret

; Sits the loser down on his cube, or takes him away if he has none.
; In: HL = the winner.  Changes AF, BC, IX.
deject_loser:
        ld ix, hero_1
        ld a, l
        cp low hero_2
        jr z, _loser
        ld ix, hero_2
_loser: ld a, (ix + OBJ_STATE)
        or a
        ret z
        ld (ix + OBJ_STATE), STATE_ABSENT
        ld (ix + OBJ_PATTERN), SPRITE_HERO_HIT
        call end_powers
        call object_cell
        push hl
        call cube_at
        pop hl
        ret nc
        jp stand_object

; Shows a message with the winner's number as its last character.
; In: HL = the message.  Changes all but IY.
announce_winner:
        ld ix, (winner)
        call show_message
        dec de
        ld a, (winner)
        cp low hero_1
        ret z
        ld a, 2
        jp print_digit

page_set:       db 9, "SET 0", 0
                db 12, "THE FIRST LINE OF FIVE WINS", 0, 0
SET_NUMBER_PLACE equ name_copy + 9 * SCREEN_COLUMNS + 17
text_set_won:   db "SET TO PLAYER 1", 0
text_match_won: db "MATCH TO PLAYER 1", 0
