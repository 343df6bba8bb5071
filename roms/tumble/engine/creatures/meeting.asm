; When a creature meets a hero.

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
; its heels, or clear it with a long hop. It is harmless while new or frozen.
attack: ld a, (freeze_timer)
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

; Takes a harmless creature off the board, and pays the hero for it.
; In: A = the sound it makes, DE = points in BCD.  Changes AF, BC, DE, HL.
catch_creature:
        call play_effect
        ld (ix + OBJ_STATE), STATE_ABSENT
        jp add_points
