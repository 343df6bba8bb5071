; The things that come down the board: pick-ups, the spinner and the enemies.
;
; They lead the life of engine/creatures.asm, and kinds.asm says where they differ.
; Chance comes from `random` alone, since the demos depend on it.
;
; In all these files the creature is in IX, and a hero that it meets is in IY.

CREATURE_FACE   equ OBJ_TIMER + 2       ; a coloured creature's, 0-5
CREATURE_HUNT   equ OBJ_TIMER + 2       ; the chaser's hops until it gives up

; This stage's line of the schedule, and then what changes.
wave            equ creature_speed      ; and creature_rest, which are the engine's
entry_gap       equ wave + 2            ; in units of TIMER_TICKS
crowd_limit     equ wave + 3
cast            equ wave + 4            ; word
entry_timer     equ wave + 6            ; until the next one comes, in the same units
WAVE_SIZE       equ 7
flee_timer      equ entry_timer + 1     ; while not 0, enemies run and nothing comes
next_in_cast    equ wave + 8            ; word
next_face       equ wave + 10           ; of the next coloured creature
quarry          equ wave + 11           ; word: the hero whom the chaser last hopped at

        include "roll/creatures/kinds.asm"
        include "roll/creatures/schedule.asm"
        include "roll/creatures/entering.asm"
        include "roll/creatures/descending.asm"
        include "roll/creatures/chaser.asm"
        include "roll/creatures/meeting.asm"
        include "roll/creatures/looks.asm"

; Starts the stage's schedule. Called when a stage or a life starts, after the
; engine has zeroed `creatures`.  Changes AF, BC, DE, HL.
reset_creatures:
        call find_wave
        ld de, wave
        ld bc, WAVE_SIZE
        ldir
        ld hl, (cast)
        ld (next_in_cast), hl
        xor a
        ld (flee_timer), a
        ld (next_face), a
        ld a, (players)
        dec a
        ret z
        ld a, DUEL_CROWD
        ld (crowd_limit), a
        ret

; It stands until its grace and its rest are over, or the bell scares it off.
rest_or_flee:
        call is_fleeing
        jp c, flee
        jp wait_and_hop

; Out: carry if it is an enemy and the bell has rung.  Changes A.
is_fleeing:
        ld a, (flee_timer)
        or a
        ret z
        ld a, FIRST_ENEMY - 1
        cp (ix + OBJ_KIND)
        ret
