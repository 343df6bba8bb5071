; Scores and extra lives.

STARTING_LIVES  equ 3
MOST_LIVES      equ 9
NO_MORE_EXTRAS  equ 0xFF

; Adds to a hero's score, and to the high score and his lives if it is due.
; A demo scores nothing.
; In: IY = hero, DE = points in BCD, so 0x0300 for 300.  Changes AF, BC, DE, HL.
add_points:
        ld a, (demo)
        or a
        ret nz
        ld a, (iy + HERO_SCORE)
        add a, e
        daa
        ld e, a
        ld a, (iy + HERO_SCORE + 1)
        adc a, d
        daa
        ld d, a
        ld a, (iy + HERO_SCORE + 2)
        adc a, 0
        daa
        jr nc, _store
        ld a, 0x99              ; the score stops at 999,999
        ld d, a
        ld e, a
_store: ld c, a
        ld (iy + HERO_SCORE), e
        ld (iy + HERO_SCORE + 1), d
        ld (iy + HERO_SCORE + 2), c

        ld hl, (best_score)
        ld a, (hl)
        sub e
        inc hl
        ld a, (hl)
        sbc a, d
        inc hl
        ld a, (hl)
        sbc a, c
        jr nc, _extra_life
        ld (hl), c
        dec hl
        ld (hl), d
        dec hl
        ld (hl), e

_extra_life:
        ld a, d
        sub (iy + HERO_NEXT_LIFE)
        ld a, c
        sbc a, (iy + HERO_NEXT_LIFE + 1)
        ret c
        ld hl, (next_extra_life)
        ld a, (iy + HERO_NEXT_LIFE)
        add a, l
        daa
        ld (iy + HERO_NEXT_LIFE), a
        ld a, (iy + HERO_NEXT_LIFE + 1)
        adc a, h
        daa
        jr nc, _next
        ld a, NO_MORE_EXTRAS
_next:  ld (iy + HERO_NEXT_LIFE + 1), a
        ld a, (iy + HERO_LIVES)
        cp MOST_LIVES
        ret nc
        inc (iy + HERO_LIVES)
        ld a, EFFECT_EXTRA_LIFE
        jp play_effect
