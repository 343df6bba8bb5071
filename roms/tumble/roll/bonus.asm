; The bonus stage. The hero stays on one cube and rolls it under him until it is
; finished, then moves on to the next, against a clock that runs four times as fast.

BONUS_CUBES     equ 27
PERFECT_POINTS  equ 0x5000
BONUS_SPEED     equ 22          ; a jump on the spot lasts as long as a roll

bonus_stage:
        xor a
        ld (lines_needed), a
        ld (bonus_prize), a
        call open_stage
        ld hl, page_bonus
        call print_page
        ld a, TUNE_STAGE_START
        call play_tune
        ld a, CARD_TICKS
        call wait_ticks
        xor a
        call load_board
        call show_board
        call wait_for_tune
        ld a, BONUS_TIME_UNIT
        call wind_clock
        ld ix, hero_1
        call enter_hero
        ld (ix + OBJ_SPEED), BONUS_SPEED
        ld a, TUNE_BONUS
        call play_tune
        call next_tick
        ld a, SCENE_BONUS
        ld (scene), a

_play:  call next_play_tick
        ld ix, hero_1
        call move_object
        ld a, (state_1)
        cp STATE_STANDING
        call z, run_bonus_cube
        call pose_hero
        ld a, (cubes_1)
        push af
        call run_board
        pop af
        ld hl, cubes_1
        cp (hl)
        call nz, pay_bonus_cube
        ld a, (cubes_1)
        cp BONUS_CUBES
        jr z, _perfect
        ld b, BONUS_TIME_UNIT
        call run_clock
        jr nz, _play
        ld hl, text_time_up
        jr _over
_perfect:
        ld iy, hero_1
        ld de, PERFECT_POINTS
        call add_points
        ld hl, text_perfect

_over:  ld a, SCENE_BONUS_OVER
        ld (scene), a
        push hl
        ld hl, hero_1
        ld a, TUNE_STAGE_CLEAR
        call cheer_for_lines
        pop hl
        call show_message
_cheer: call next_tick
        call run_cheering
        jr nz, _cheer
        call wait_for_tune
        jp next_stage

; Rolls the cube that the hero stands on as the player says, or leaves it once it
; is finished.  In: IX = hero.  Changes AF, BC, DE, HL.
run_bonus_cube:
        call object_cell
        call cube_at
        bit CELL_ROLLING_BIT, a
        ret nz
        and CELL_FINISHED
        jr nz, leave_bonus_cube
        call wanted_direction
        ret nc
        ld (ix + OBJ_DIRECTION), a
        call object_cell
        call roll_cube
        ld de, 0
        jr bonus_hop

; The way winds down the board: rightwards along even rows, and back along odd ones.
; In: IX = hero; B, C = his cell
leave_bonus_cube:
        ld e, 1
        bit 0, b
        jr z, _along
        ld e, -1
_along: ld a, c
        add a, e
        ld c, a
        cp BOARD_SIZE
        jr c, _look
        inc b                   ; off the end: down a row, and back in
        jr leave_bonus_cube
_look:  call cube_at
        jr nc, _along
        ld a, b
        sub (ix + OBJ_ROW)
        ld d, a
        ld a, c
        sub (ix + OBJ_COLUMN)
        ld e, a
        rla                     ; carry if he goes left
        ld a, DOWN_RIGHT
        sbc a, 0
        ld (ix + OBJ_DIRECTION), a
bonus_hop:
        call start_leap
        ld a, EFFECT_HOP
        jp play_effect

; Each cube pays 100 more than the last.  Changes all but IX.
pay_bonus_cube:
        ld a, (bonus_prize)
        add a, 1
        daa
        ld (bonus_prize), a
        ld d, a
        ld e, 0
        ld iy, hero_1
        jp add_points

page_bonus:     db 9, "BONUS STAGE", 0
                db 12, "ROLL EACH CUBE ON THE SPOT", 0
                db 14, "UNTIL IT MATCHES", 0, 0
text_perfect:   db "PERFECT! 5000", 0
