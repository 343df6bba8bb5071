; The ways across the board. All these may change AF, BC, DE and HL.

OUT_OF_REACH    equ 0xFF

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

; Hops towards the hero, by the best way that has a cube.
hunt:   call direction_to_hero
        call try_direction
        jr c, hop_creature
        push af
        call hero_distance
        ld a, d                 ; give way first where he is less far off
        cp e
        ld hl, detours_down
        jr nc, _detour
        ld hl, detours_across
_detour:
        pop af
        rept 2
        xor (hl)
        inc hl
        push hl
        call try_direction
        pop hl
        jp c, hop_creature
        endm
        xor (hl)
        jp hop_creature

; The bits of the direction to flip for each further try. The last is straight back.
detours_down:   db 1, 3, 1
detours_across: db 2, 3, 2

; Out: D, E = the rows and columns between creature and hero; A = the larger, which
;      is the hops it takes, or OUT_OF_REACH if he is not on the board.  Changes F.
hero_distance:
        ld a, (iy + OBJ_ROW)
        sub (ix + OBJ_ROW)
        call absolute
        ld d, a
        ld a, (iy + OBJ_COLUMN)
        sub (ix + OBJ_COLUMN)
        call absolute
        ld e, a
        ld a, (iy + OBJ_STATE)
        dec a
        cp STATE_DROPPING
        ld a, OUT_OF_REACH
        ret nc
        ld a, d
        cp e
        ret nc
        ld a, e
        ret

; In: A, and the sign flag set by it.  Out: A without its sign.
absolute:
        ret p
        neg
        ret

; Out: A = the direction towards the hero. Where he is level with the creature, or
;      straight above or below it, chance decides that half.  Changes F, B.
direction_to_hero:
        call random
        and 3
        ld b, a
        ld a, (iy + OBJ_ROW)
        sub (ix + OBJ_ROW)
        jr z, _across
        res 1, b
        jp m, _across
        set 1, b
_across:
        ld a, (iy + OBJ_COLUMN)
        sub (ix + OBJ_COLUMN)
        ld a, b
        ret z
        res 0, a
        ret m
        inc a
        ret
