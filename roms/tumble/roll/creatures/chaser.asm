; The chaser hunts the nearer hero, until it is lured onto a rolling cube or tires.

HUNT_HOPS       equ 24
LURE_POINTS     equ 0x1000

; Hops towards the nearer hero, by the best way that has a cube.  Changes all but IX.
chase:  ld a, (ix + CREATURE_HUNT)
        or a
        jp z, descend
        dec (ix + CREATURE_HUNT)
        call nearer_hero
        ld (quarry), iy
        jp hunt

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
