; The things that come down the board: pick-ups, the spinner and the enemies.
;
; They live in `creatures`, as records of engine/objects.inc, and the engine shows
; each as a sprite. All lead the same life: drop in, rest, hop, rest, hop, and in
; the end fall off. Where they differ, kinds.asm names the routine to call.
; Chance comes from `random` alone, since the demos depend on it.
;
; In all these files the creature is in IX, and a hero that it meets is in IY.

CREATURE_REST   equ OBJ_TIMER           ; ticks until it hops
CREATURE_GRACE  equ OBJ_TIMER + 1       ; ticks until a newcomer can hurt
CREATURE_FACE   equ OBJ_TIMER + 2       ; a coloured creature's, 0-5
CREATURE_HUNT   equ OBJ_TIMER + 2       ; the chaser's hops until it gives up

; This stage's line of the schedule, and then what changes.
wave            equ creature_ram
entry_gap       equ wave                ; in units of TIMER_TICKS
crowd_limit     equ wave + 1
creature_speed  equ wave + 2
creature_rest   equ wave + 3
cast            equ wave + 4            ; word
entry_timer     equ wave + 6            ; until the next one comes, in the same units
WAVE_SIZE       equ 7
flee_timer      equ entry_timer + 1     ; while not 0, enemies run and nothing comes
next_in_cast    equ creature_ram + 8    ; word
next_face       equ creature_ram + 10   ; of the next coloured creature
quarry          equ creature_ram + 11   ; word: the hero whom the chaser last hopped at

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

; Called every tick of play after the heroes have moved, but not in a bonus stage.
; Changes all.
run_creatures:
        ld ix, creatures
        ld b, MAX_CREATURES
_each:  push bc
        ld a, (ix + OBJ_STATE)
        or a
        call nz, run_creature
        ld bc, OBJ_SIZE
        add ix, bc
        pop bc
        djnz _each
        ld a, (freeze_timer)
        or a
        jp z, run_schedule
        ret

; One tick of a creature's life.  Changes all but IX.
run_creature:
        ld a, (freeze_timer)
        or a
        call z, move_creature
        call pose_creature
        jp meet_heroes

; Changes all but IX.
move_creature:
        ld a, (ix + OBJ_STATE)
        cp STATE_STANDING
        jr z, rest_creature
        call move_object
        ret nc

; It has landed: on nothing, or on a cube, which its kind may care about.
land_creature:
        call object_cell
        call cube_at
        jp nc, start_fall
        ld b, a
        ld a, (creature_rest)
        ld (ix + CREATURE_REST), a
        ld a, KIND_LANDING
        jp call_kind

; It stands until its grace and its rest are over, or the bell scares it off.
rest_creature:
        call is_fleeing
        jp c, flee
        ld a, (ix + CREATURE_GRACE)
        or a
        jr z, _rest
        dec (ix + CREATURE_GRACE)
        ret
_rest:  dec (ix + CREATURE_REST)
        ret nz
        ld a, (creature_speed)
        ld (ix + OBJ_SPEED), a
        ld a, KIND_LEAVING
        jp call_kind

; Out: carry if it is an enemy and the bell has rung.  Changes A.
is_fleeing:
        ld a, (flee_timer)
        or a
        ret z
        ld a, FIRST_ENEMY - 1
        cp (ix + OBJ_KIND)
        ret
