; A creature's picture and colour, which also tell the player what it is about to do.

IN_THE_AIR      equ 4           ; from the pattern on a cube to the other one
WIND_UP_TICKS   equ 6           ; it stirs this long before a hop
SPIN_BIT        equ 2           ; of `ticks`
BLINK_BIT       equ 2           ; of CREATURE_GRACE
FROZEN_COLOUR   equ 14
THAW_TIME       equ 20          ; the last of a freeze, when the colours flash back

; Sets OBJ_PATTERN and OBJ_COLOUR.  Changes AF, B, DE, HL.
pose_creature:
        xor a                   ; KIND_PATTERN
        call kind_field
        ld b, (hl)
        inc hl
        ld a, (ix + OBJ_KIND)
        cp SPINNER
        jr c, _pick_up
        jr z, _spinner

        cp COLOURED
        ld a, (hl)
        jr nz, _enemy
        ld a, (ix + CREATURE_FACE)
        call face_colour
_enemy: call enemy_colour
        ld (ix + OBJ_COLOUR), a
        ld a, (ix + OBJ_STATE)
        cp STATE_STANDING
        jr nz, _second
        ld a, (ix + CREATURE_REST)
        cp WIND_UP_TICKS
        jr c, _second
_first: ld (ix + OBJ_PATTERN), b
        ret

_pick_up:
        ld a, (hl)
        ld (ix + OBJ_COLOUR), a
        jr _first

_spinner:
        ld a, (hl)
        ld (ix + OBJ_COLOUR), a
        ld a, (freeze_timer)
        or a
        jr nz, _first
        ld a, (ticks)
        bit SPIN_BIT, a
        jr z, _first
_second:
        ld a, b
        add a, IN_THE_AIR
        ld (ix + OBJ_PATTERN), a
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
