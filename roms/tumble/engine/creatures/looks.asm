; A creature's picture and colour, which also tell the player what it is about to do.

IN_THE_AIR      equ 4           ; from the pattern on a cube to the other one
WIND_UP_TICKS   equ 6           ; it stirs this long before a hop
BLINK_BIT       equ 2           ; of CREATURE_GRACE
FROZEN_COLOUR   equ 14
THAW_TIME       equ 20          ; the last of a freeze, when the colours flash back

; Out: B = the pattern of the creature's kind, HL = where its colour is.  Changes AF, DE.
kind_looks:
        xor a                   ; KIND_PATTERN
        call kind_field
        ld b, (hl)
        inc hl
        ret

; A `pose_creature` for kinds that have two patterns and a colour.  Changes AF, B, DE, HL.
pose_by_kind:
        call kind_looks
        ld a, (hl)
; In: A = its colour, B = its pattern on a cube
pose_enemy:
        call enemy_colour
        ld (ix + OBJ_COLOUR), a
        ld a, (ix + OBJ_STATE)
        cp STATE_STANDING
        jr nz, pose_in_air
        ld a, (ix + CREATURE_REST)
        cp WIND_UP_TICKS
        jr nc, pose_on_cube
pose_in_air:
        ld a, b
        add a, IN_THE_AIR
        ld b, a
pose_on_cube:
        ld (ix + OBJ_PATTERN), b
        ret

; An enemy that cannot hurt looks it: grey when frozen, and blinking when new.
; In: A = its own colour.  Out: A = the colour to show.  Changes F, E.
enemy_colour:
        ld e, a
        ld a, (freeze_timer)
        or a
        jr nz, _frozen
        bit BLINK_BIT, (ix + CREATURE_GRACE)
        ret nz                  ; colour 0 leaves only the silhouette
        ld a, e
        ret
_frozen:
        cp THAW_TIME
        jr nc, _grey
        rrca
        ld a, e
        ret c
_grey:  ld a, FROZEN_COLOUR
        ret
