; What comes down in each stage, how often, and how fast.

; A line holds for the stages up to `last`. The first creature comes after `wait`
; ticks and another every `gap`, while fewer than `crowd` are about. They hop at
; `speed` (a hero's is NORMAL_SPEED), and stand for `rest` ticks in between.
stages  macro last, wait, gap, crowd, speed, rest, who
        db last, speed, rest, gap / TIMER_TICKS, crowd
        dw who
        db wait / TIMER_TICKS
        endm

schedule:
        ;      last wait  gap crowd speed rest who
        stages  1,  720,  600,  1,    8,  48,  cast_first
        stages  2,  660,  480,  1,    8,  44,  cast_second
        stages  3,  600,  400,  2,    9,  40,  cast_third
        stages  4,  300,  320,  2,    9,  40,  cast_spinner
        stages  5,  260,  300,  2,   10,  36,  cast_chaser
        stages  7,  240,  260,  3,   10,  36,  cast_colours
        stages 10,  200,  220,  3,   10,  32,  cast_mixed
        stages 13,  200,  200,  3,   11,  32,  cast_bouncers
        stages 16,  180,  180,  3,   11,  30,  cast_colours
        stages 20,  180,  160,  4,   12,  28,  cast_mixed
        stages 23,  160,  152,  4,   12,  26,  cast_bouncers
        stages 26,  160,  140,  4,   13,  26,  cast_hunt
        stages 30,  140,  128,  4,   13,  24,  cast_mixed
        stages 35,  140,  120,  4,   14,  24,  cast_mixed
        stages 40,  120,  108,  5,   14,  22,  cast_hunt
        stages 45,  120,   96,  5,   15,  20,  cast_mixed
        stages 48,  100,   84,  5,   16,  18,  cast_hunt
        stages 50,  100,   72,  6,   16,  16,  cast_last

; A second hero takes the sprites and the time of two creatures.
DUEL_CROWD      equ 4

; A cast comes on in order, over and over.
CAST_END        equ 0xFF

cast_first:     db CARROT, BOUNCER, STAR, BOUNCER, CAST_END
cast_second:    db SNOWFLAKE, BOUNCER, SPRING, BOUNCER, CAST_END
cast_third:     db BOUNCER, HANDBELL, COLOURED, CARROT, COLOURED, SNAIL, CAST_END
cast_spinner:   db SPINNER, BOUNCER, SNOWFLAKE, COLOURED, BOUNCER, SPRING, CAST_END
cast_chaser:    db CHASER, STAR, BOUNCER, COLOURED, HANDBELL, BOUNCER, CARROT, CAST_END
cast_colours:   db COLOURED, COLOURED, SPRING, COLOURED, SPINNER, COLOURED, HANDBELL
                db COLOURED, SNAIL, COLOURED, CHASER, SNOWFLAKE, CAST_END
cast_bouncers:  db BOUNCER, BOUNCER, CARROT, BOUNCER, SPINNER, COLOURED, STAR
                db BOUNCER, CHASER, SNAIL, BOUNCER, HANDBELL, CAST_END
cast_mixed:     db BOUNCER, COLOURED, CARROT, SPINNER, CHASER, COLOURED, SNOWFLAKE
                db BOUNCER, COLOURED, SPRING, BOUNCER, SPINNER, COLOURED, STAR
                db COLOURED, SNAIL, BOUNCER, COLOURED, HANDBELL, CAST_END
cast_hunt:      db CHASER, COLOURED, BOUNCER, SPRING, COLOURED, SPINNER, BOUNCER
                db STAR, COLOURED, CHASER, SNAIL, COLOURED, BOUNCER, HANDBELL
                db COLOURED, CARROT, SPINNER, COLOURED, SNOWFLAKE, CAST_END
cast_last:      db CHASER, COLOURED, SPINNER, COLOURED, BOUNCER, SNAIL, COLOURED
                db BOUNCER, STAR, COLOURED, SPINNER, COLOURED, CHASER, SNOWFLAKE
                db COLOURED, BOUNCER, COLOURED, HANDBELL, CAST_END

; Out: HL = the line for `stage`, from its second byte.  Changes AF, DE.
find_wave:
        ld hl, schedule
        ld de, WAVE_SIZE
        ld a, (stage)
        dec a
_line:  cp (hl)
        inc hl
        ret c
        add hl, de
        jr _line
