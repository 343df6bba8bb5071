; The chaser hunts the nearer hero, until it is lured onto a rolling cube or tires.

HUNT_HOPS       equ 24
LURE_POINTS     equ 0x1000
OUT_OF_REACH    equ 0xFF

; Hops towards the nearer hero, by the best way that has a cube.  Changes all but IX.
chase:  ld a, (ix + CREATURE_HUNT)
        or a
        jr z, descend
        dec (ix + CREATURE_HUNT)
        call nearer_hero
        ld (quarry), iy
        call direction_to_hero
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

; On a rolling cube it loses its footing, and the hero it was after is paid.
; In: B = the cube's byte.  Changes all but IX.
land_chaser:
        bit CELL_ROLLING_BIT, b
        ret z
        ld a, (ix + CREATURE_GRACE)
        or a
        ret nz                  ; just dropped in, and after nobody yet
        call start_fall
        ld iy, (quarry)
        ld de, LURE_POINTS
        call add_points
        ld a, EFFECT_CHASER_LURED
        jp play_effect

; Out: IY = the hero who is fewer hops away; either by chance if that is even.
; Changes AF, B, DE.
nearer_hero:
        ld iy, hero_2
        call hero_distance
        ld b, a
        ld iy, hero_1
        call hero_distance
        cp b
        ret c
        jr nz, _second
        inc a                   ; OUT_OF_REACH: neither is there
        ret z
        call random
        rrca
        ret c
_second:
        ld iy, hero_2
        ret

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
