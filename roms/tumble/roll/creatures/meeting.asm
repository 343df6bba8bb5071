; When a creature meets a hero. The doubt goes to the player: any touch takes a
; pick-up, but an enemy has to catch him squarely.

CATCH_POINTS    equ 0x0100

; How long each pick-up works, in units of TIMER_TICKS: 15 to a second at 60 Hz.
FLEE_TIME       equ 90
FREEZE_TIME     equ 90
FAST_TIME       equ 180
SLOW_TIME       equ 105
LONG_HOP_TIME   equ 240
INVINCIBLE_TIME equ 135

; Lets the creature meet each hero that it touches.  Changes all but IX.
meet_heroes:
        ld iy, hero_1
        call _meet
        ld iy, hero_2
_meet:  call touching
        ret nc
        ld a, (ix + OBJ_STATE)
        dec a
        cp STATE_HOPPING
        ret nc                  ; dropping in, falling off, or just taken
        ld a, KIND_MEETING
        jp call_kind

; An enemy that stands hurts a hero who is on its cube or is landing there. One in
; the air hurts only head-on. So he can slip away at the last moment, follow on
; its heels, or clear it with a long hop. It is harmless while new, frozen or fleeing.
attack: ld a, (freeze_timer)
        ld hl, flee_timer
        or (hl)
        or (ix + CREATURE_GRACE)
        ret nz
        ld a, (ix + OBJ_STATE)
        cp STATE_HOPPING
        jr z, _head_on
        ld a, (ix + OBJ_ROW)
        cp (iy + OBJ_ROW)
        ret nz
        ld a, (ix + OBJ_COLUMN)
        cp (iy + OBJ_COLUMN)
        jp z, kill_hero
        ret
_head_on:
        cp (iy + OBJ_STATE)
        ret nz
        ld a, (ix + OBJ_HOP_ROWS)
        add a, (iy + OBJ_HOP_ROWS)
        ret nz
        ld a, (ix + OBJ_HOP_COLUMNS)
        add a, (iy + OBJ_HOP_COLUMNS)
        jp z, kill_hero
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
        call play_effect
        ld (ix + OBJ_STATE), STATE_ABSENT
        ld de, CATCH_POINTS
        jp add_points
