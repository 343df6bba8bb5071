; The two demos: the game itself, with recorded moves in place of the players.
;
; A demo starts from a fixed seed and tick count and leaves R out of `random`, so
; the creatures do the same on every machine. If they or the boards are changed,
; record the moves again: tests/roll-demos.msxtest fails when one no longer wins.

; A move is a direction, and for how long the hero stands before he takes it.
STAND_UNIT      equ 4           ; ticks
RECORDING_END   equ 0xFF

move    macro direction, stand
        db stand * STAND_UNIT + direction
        endm

        include "roll/recordings.asm"

; Starts the demo whose turn it is.
start_demo:
        ld hl, roll_rules
        call choose_rules
        ld a, DEMO_SEED
        ld (random_seed), a
        xor a
        ld (ticks), a
        ld (hero_1 + OBJ_TIMER), a
        ld (hero_2 + OBJ_TIMER), a
        inc a
        ld (demo), a
        ld (steady_chance), a
        ld hl, next_demo
        xor (hl)
        ld (hl), a
        jr z, _duel
        ld hl, recording_solo
        ld (hero_1 + HERO_RECORDING), hl
        ld a, DEMO_SOLO_STAGE
        jp new_solo_game
_duel:  ld hl, recording_duel_1
        ld (hero_1 + HERO_RECORDING), hl
        ld hl, recording_duel_2
        ld (hero_2 + HERO_RECORDING), hl
        ld a, DEMO_DUEL_STAGE
        ld (stage), a
        call new_match
        jp duel_stage

; Stands in for wanted_direction in a demo. OBJ_TIMER counts the ticks he has stood.
; In:  IX = a standing hero
; Out: carry if he hops now, and then A = the direction.  Changes HL.
recorded_direction:
        ld l, (ix + HERO_RECORDING)
        ld h, (ix + HERO_RECORDING + 1)
        ld a, (hl)
        cp RECORDING_END
        ret z
        inc (ix + OBJ_TIMER)
        and -STAND_UNIT
        cp (ix + OBJ_TIMER)
        ret nc
        ld (ix + OBJ_TIMER), 0
        ld a, (hl)
        inc hl
        ld (ix + HERO_RECORDING), l
        ld (ix + HERO_RECORDING + 1), h
        and STAND_UNIT - 1
        scf
        ret
