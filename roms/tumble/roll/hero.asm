; The hero in a stage of Roll. He is in IX.

; Hops in direction A. The cube that is left rolls after him.
hop_and_roll:
        ld (ix + OBJ_DIRECTION), a
        call object_cell
        call roll_cube
        call set_hero_speed
        ld a, (ix + OBJ_DIRECTION)
        call cell_ahead
        call wants_long_hop
        jp nc, leap_hero
        sla d
        sla e
        jp leap_hero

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
