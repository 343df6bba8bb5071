; When a creature meets a hero. The rules favour the player: any touch takes a
; pick-up, but an enemy has to catch him squarely.

CATCH_POINTS    equ 0x0100

; How long each pick-up works, in units of TIMER_TICKS: 15 to a second at 60 Hz.
FLEE_TIME       equ 90
FREEZE_TIME     equ 90
FAST_TIME       equ 180
SLOW_TIME       equ 105
LONG_HOP_TIME   equ 240
INVINCIBLE_TIME equ 135

; An enemy that flees is harmless.
bite:   ld a, (flee_timer)
        or a
        jp z, attack
        ret

take_bell:
        ld a, FLEE_TIME
        ld (flee_timer), a
        jr take_creature

take_snowflake:
        ld a, FREEZE_TIME
        ld (freeze_timer), a
        ld a, EFFECT_FREEZE
        jr take_with_effect

take_carrot:
        ld (iy + HERO_FAST), FAST_TIME
        ld (iy + HERO_SLOW), 0
        jr take_creature

take_snail:
        ld (iy + HERO_SLOW), SLOW_TIME
        ld (iy + HERO_FAST), 0
        jr take_creature

take_spring:
        ld (iy + HERO_LONG_HOP), LONG_HOP_TIME
        jr take_creature

take_star:
        ld (iy + HERO_INVINCIBLE), INVINCIBLE_TIME

; Takes a harmless thing off the board, and pays the hero for it.
take_creature:
        ld a, EFFECT_PICK_UP
; In: A = the sound it makes
take_with_effect:
        ld de, CATCH_POINTS
        jp catch_creature
