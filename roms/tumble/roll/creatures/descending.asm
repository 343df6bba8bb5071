; The ways down the board. All these may change AF, BC, DE and HL.

FLEE_SPEED      equ 28
NAP_TICKS       equ 255         ; a coloured creature's stop on its own colour

; Hops down to the left or the right by chance, but the other way if that has no
; cube. Where neither has one, it hops off the board.
descend:
        call random
        and 1
        or DOWN_LEFT
        call try_direction
        jr c, hop_creature
        xor 1
; In: A = direction
hop_creature:
        call start_hop
        ld a, EFFECT_CREATURE_HOP
        jp play_effect

; In: A = direction.  Out: carry if a hop that way reaches a cube.  Keeps A.
try_direction:
        push af
        call cell_ahead
        call cube_at
        pop bc
        ld a, b
        ret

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
        jr hop_creature
