; The clock, and the numbers at the top of the screen.

FULL_TIME       equ 0x99
WARNING_TIME    equ 0x10
TIME_UNIT       equ 64          ; ticks
BONUS_TIME_UNIT equ 16

; Fills the clock. In: A = ticks until it first counts down.  Changes A.
wind_clock:
        ld (time_fraction), a
        ld a, FULL_TIME
        ld (time_left), a
        ret

; Call once a tick. The clock stands still in a freeze.
; In: B = ticks to a unit of time.  Out: Z if time is up.  Changes AF, BC, DE, HL.
run_clock:
        ld a, (freeze_timer)
        or a
        ret nz
        ld hl, time_fraction
        dec (hl)
        ret nz
        ld (hl), b
        call take_time_unit
        cp WARNING_TIME + 1
        ld a, EFFECT_TIME_WARNING
        call c, play_effect
        ld a, (time_left)
        or a
        ret

; Out: A = time_left, one less.  Changes F.
take_time_unit:
        ld a, (time_left)
        sub 1
        daa
        ld (time_left), a
        ret

; Draws the sky and the status panel, without a board.  Changes AF, BC, DE, HL.
draw_roll_stage:
        ld a, (players)
        call draw_backdrop
        ld a, (demo)
        or a
        ld a, SCREEN_ROWS - 1
        ld hl, text_demo
        call nz, print_centred

; Writes the numbers into the status panel.  Changes AF, DE, HL.
draw_roll_status:
        ld a, (time_left)
        ld de, name_copy + STATUS_TIME
        call print_bcd
        ld a, (players)
        dec a
        jr nz, _duel

        call draw_solo_status
        ld a, (lines_needed)
        or a
        ld hl, text_bonus
        ld de, name_copy + STATUS_LINES - 6
        jp z, print             ; in place of "LINES"
        ld hl, lines_1
        sub (hl)
        jr nc, _lines
        xor a                   ; one cube can complete two lines
_lines: ld de, name_copy + STATUS_LINES
        jp print_digit

_duel:  call draw_hero_status
        ld hl, score_2 + 2
        ld de, name_copy + STATUS_SCORE_2
        call print_score
        ld a, (lives_2)
        ld de, name_copy + STATUS_LIVES_2
        call print_digit
        ld a, (sets_1)
        ld de, name_copy + STATUS_SETS_1
        call print_digit
        ld a, (sets_2)
        ld de, name_copy + STATUS_SETS_2
        jp print_digit

text_bonus:     db "BONUS", 0
text_demo:      db " DEMO - PUSH SPACE ", 0
