; The pictures and colours of Roll's creatures.

SPIN_BIT        equ 2           ; of `ticks`

; Sets OBJ_PATTERN and OBJ_COLOUR.  Changes AF, B, DE, HL.
pose_roll_creature:
        call kind_looks
        ld a, (ix + OBJ_KIND)
        cp COLOURED
        jr z, _coloured
        cp SPINNER
        ld a, (hl)
        jr z, _spinner
        jp nc, pose_enemy
        ld (ix + OBJ_COLOUR), a
        jp pose_on_cube
_coloured:
        ld a, (ix + CREATURE_FACE)
        call face_colour
        jp pose_enemy
_spinner:
        ld (ix + OBJ_COLOUR), a
        ld a, (freeze_timer)
        or a
        jp nz, pose_on_cube
        ld a, (ticks)
        bit SPIN_BIT, a
        jp z, pose_on_cube
        jp pose_in_air
