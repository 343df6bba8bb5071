; Sending the sprite patterns to VRAM.
;
; The pictures are stored row by row, as they are drawn; the VDP wants the left
; half of a sprite and then the right half.

; Loads every sprite, in the order of art.inc. Changes AF, BC, DE, HL.
load_sprites:
        ld hl, ART_SPRITES
        call SETWRT
        ld hl, hero_facings
        ld b, 4
_facing:
        push bc
        ld c, 1
        call send_hero_pose
        ld c, 0
        call send_hero_pose
        pop bc
        ld de, HERO_PICTURE_SIZE
        add hl, de
        djnz _facing
        ld bc, 3 * 256 + 0
_pose:  push bc
        call send_hero_pose
        pop bc
        ld de, HERO_PICTURE_SIZE
        add hl, de
        djnz _pose

        ld hl, sprite_pictures
        ld c, (SPRITE_CURSOR - SPRITE_SPINNER) / 4 + 1
_sprite:
        push hl
        call _half
        pop hl
        inc hl
        call _half
        dec hl
        dec c
        jr nz, _sprite
        ret
_half:  ld b, 16
_row:   ld a, (hl)
        out (VDP_DATA), a
        inc hl
        inc hl
        djnz _row
        ret

; Sends the three layers of a pose.
; In: HL = picture, C = 1 to mirror it, else 0. Changes AF, B, DE.
send_hero_pose:
        ld de, 0x00FF                   ; digit 1
        call _layer
        ld de, 0xFF00                   ; digit 2
        call _layer
        ld de, 0x0000                   ; digit 3
_layer: ld a, c                         ; D inverts the low bits, and E the high
        call _half
        ld a, c
        xor 1
_half:  push hl
        call art_entry
        ld b, 16
_row:   push bc
        ld a, (hl)
        xor d
        ld b, a
        inc hl
        inc hl
        ld a, (hl)
        xor e
        and b
        inc hl
        inc hl
        dec c
        call z, mirror_byte
        out (VDP_DATA), a
        pop bc
        djnz _row
        pop hl
        ret

; In and out: A. Changes F, BC.
mirror_byte:
        ld c, a
        ld b, 8
_bit:   rr c
        rla
        djnz _bit
        ret
