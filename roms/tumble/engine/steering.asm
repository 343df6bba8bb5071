; A hero in play, from his player's keys to the loss of a life. He is in IX.

; Call once a tick: moves a hero, and lets his player steer him.
; Out: carry if he has just lost a life.  Changes AF, BC, DE, HL.
run_hero:
        ld a, (ix + OBJ_STATE)
        or a                    ; STATE_ABSENT
        ret z
        cp STATE_HIT
        jr z, _hit
        call run_powers
        call move_object
        call c, land_hero
        ld a, (ix + OBJ_STATE)
        or a
        jr z, lose_life         ; he has fallen out of sight
        cp STATE_STANDING
        call z, steer_hero
_alive: call pose_hero
        or a
        ret
_hit:   dec (ix + OBJ_TIMER)
        jr nz, _alive
        ld (ix + OBJ_STATE), STATE_ABSENT

; Out: carry.
lose_life:
        dec (ix + HERO_LIVES)
        scf
        ret

; Hops if the player, or the demo, says so.
steer_hero:
        call _direction
        jp c, hop_hero
        ret
_direction:
        ld a, (demo)
        or a
        jp nz, recorded_direction
        jp wanted_direction

; A `hop_hero` that does no more than hop.  In: A = direction.  Changes AF, DE.
plain_hop:
        ld (ix + OBJ_DIRECTION), a
        ld (ix + OBJ_SPEED), NORMAL_SPEED
        call direction_steps
; In: D, E = rows and columns to go
leap_hero:
        call start_leap
        ld a, EFFECT_HOP
        jp play_effect

; A `land_hero` that does no more than let him fall where there is no cube.
; Out: as cube_at, and B, C = his cell.
fall_if_off:
        call object_cell
        call cube_at
        ret c
        call start_fall
        ld a, EFFECT_FALL
        call play_effect
        or a
        ret
