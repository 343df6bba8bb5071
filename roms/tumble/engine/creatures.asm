; The life of a creature: drop in, rest, hop, rest, hop, and in the end fall off.
; Where creatures differ, the game's table of `kinds` names the routine to call.
;
; In all these files the creature is in IX, and a hero that it meets is in IY.

; Empties the board of creatures, and ends a freeze.  Changes AF, BC, DE, HL.
clear_creatures:
        ld hl, creatures
        ld bc, MAX_CREATURES * OBJ_SIZE - 1
        xor a
        ld (freeze_timer), a
        jp fill_memory

; In: A = how many creatures the stage allows
; Out: Z if there is room for one more, and then IX = a free record.  Changes A, B, DE.
find_room:
        ld ix, creatures - OBJ_SIZE
        ld de, OBJ_SIZE
        ld b, a
        xor a
_next:  add ix, de
        cp (ix + OBJ_STATE)
        ret z
        djnz _next
        ret

; In: D = a kind.  Out: carry if there is none of it about.  Changes A, E, HL.
kind_is_absent:
        ld e, MAX_CREATURES
        ld hl, creatures        ; these lie within one page
_look:  ld a, (hl)              ; OBJ_STATE
        inc l
        or a
        jr z, _next
        ld a, (hl)              ; OBJ_KIND
        cp d
        ret z
_next:  ld a, l
        add a, OBJ_SIZE - 1
        ld l, a
        dec e
        jr nz, _look
        scf
        ret

; Call once a tick: lets a freeze wear off.  Changes AF, B, HL.
run_freeze:
        ld hl, freeze_timer
        ld b, 1
        jp run_timers

; Call once a tick, after the heroes have moved.  Changes all.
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
        jp z, rest_creature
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

; A `rest_creature`: it stands until its grace and its rest are over.
wait_and_hop:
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

; In: A = KIND_*.  Out: HL = that field of the creature's kind.  Changes AF, DE.
kind_field:
        ld e, a
        ld a, (ix + OBJ_KIND)
        add a, a
        add a, a
        add a, a
        add a, e
        ld e, a
        ld d, 0
        ld hl, (kinds)
        add hl, de
        ret

; Goes on to one of the routines of the creature's kind.  In: A = KIND_*; BC is passed on.
call_kind:
        call kind_field
        ld a, (hl)
        inc hl
        ld h, (hl)
        ld l, a
        jp (hl)

        include "engine/creatures/ways.asm"
        include "engine/creatures/meeting.asm"
        include "engine/creatures/looks.asm"
