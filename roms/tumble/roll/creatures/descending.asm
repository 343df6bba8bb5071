; The ways down the board. All these may change AF, BC, DE and HL.

FLEE_SPEED      equ 28
NAP_TICKS       equ 255         ; a coloured creature's stop on its own colour

; The spinner rolls the cube it leaves, just as a hero does.
spin_down:
        call object_cell
        push bc
        call descend
        pop bc
        ld a, (ix + OBJ_DIRECTION)
        jp roll_cube

; The bouncer hardly stops.
land_bouncer:
        srl (ix + CREATURE_REST)
        ret

; A coloured creature stops for a nap on a cube whose top has its colour. A cube
; that is rolling or finished shows no such top.  In: B = the cube's byte.
land_coloured:
        ld a, b
        cp ROTATIONS
        ret nc
        call top_face
        cp (ix + CREATURE_FACE)
        ret nz
        ld (ix + CREATURE_REST), NAP_TICKS
        ret

; An enemy that has heard the bell makes for the nearer side, cubes or no cubes.
flee:   ld (ix + OBJ_SPEED), FLEE_SPEED
        ld a, SIDE_COLUMNS
        cp (ix + OBJ_COLUMN)
        ld a, DOWN_LEFT
        adc a, 0
        jp hop_creature
