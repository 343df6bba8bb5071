; The hero in a stage of Roll. He is in IX.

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

; A hero who lands on no cube falls.
land_hero:
        call object_cell
        call cube_at
        ret c
        call start_fall
        ld a, EFFECT_FALL
        jp play_effect

; Hops if the player says so. The cube that is left rolls after him.
steer_hero:
        call hero_direction
        ret nc
        ld (ix + OBJ_DIRECTION), a
        call object_cell
        call roll_cube
        call set_hero_speed
        ld a, (ix + OBJ_DIRECTION)
        call cell_ahead
        call wants_long_hop
        jr nc, _hop
        sla d
        sla e
_hop:   call start_leap
        ld a, EFFECT_HOP
        jp play_effect

; Out: carry if he is to hop, and then A = the direction.  Changes B, HL.
hero_direction:
        ld a, (demo)
        or a
        jp nz, recorded_direction
        jp wanted_direction

; In:  B, C = the cell ahead
; Out: carry if he has the power, fire is held, and there is a cell to hop over.
; Changes A.
wants_long_hop:
        ld a, (ix + HERO_LONG_HOP)
        or a
        ret z
        ld a, (ix + HERO_PAD)
        and PAD_FIRE
        ret z
        ld a, b
        cp BOARD_SIZE
        ret nc
        ld a, c
        cp BOARD_SIZE
        ret
