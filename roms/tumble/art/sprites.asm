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

        ld hl, sprite_pictures + (SPRITE_ROCK - SPRITE_SPINNER) * 8
        ld a, SPRITE_ROCK
        ld c, (SPRITE_SCISSORS + 4 - SPRITE_ROCK) / 4
        call load_sprite_pictures
        ld hl, sprite_pictures
        ld c, (SPRITE_ROCK - SPRITE_SPINNER) / 4
        ; Falls through.

; Loads a game's creatures and their silhouettes, in place of Roll's.
; In: HL = pictures, C = how many, at most 14. Changes AF, BC, DE, HL.
load_creature_sprites:
        push hl
        push bc
        ld a, SPRITE_CREATURES
        call load_sprite_pictures
        ld hl, ART_SPRITES + (SPRITE_CREATURES + SPRITE_SILHOUETTE) * 8
        call SETWRT
        pop bc
        pop hl
        ld b, c
_silhouette:
        push bc
        push hl
        ld c, 0
        call send_silhouette_half
        pop hl
        inc c
        call send_silhouette_half
        pop bc
        djnz _silhouette
        ret

; In: HL = pictures, C = how many, A = the first one's pattern. Changes AF, BC, DE, HL.
load_sprite_pictures:
        ex de, hl
        call tile_address
        ld a, h
        add a, high ART_SPRITES
        ld h, a
        call SETWRT
        ex de, hl
_sprite:
        push hl
        call send_sprite_half
        pop hl
        inc hl
        call send_sprite_half
        dec hl
        dec c
        jr nz, _sprite
        ret

; In: HL = the half's first byte. Out: HL 16 rows on. Changes AF, B.
send_sprite_half:
        ld b, 16
_row:   ld a, (hl)
        out (VDP_DATA), a
        inc hl
        inc hl
        djnz _row
        ret

; Sends half of a sprite that has been made a pixel fatter all round. It counts
; on every picture's last row being blank.
; In: HL = picture, C = 0 for the left half, else 1. Out: HL past the picture.
; Changes AF, B, DE.
send_silhouette_half:
        ld b, 16
_row:   push hl
        ld d, (hl)
        inc hl
        ld e, (hl)
        ld h, d
        ld l, e
        add hl, hl
        srl d
        rr e
        ld a, h
        or d
        bit 0, c
        jr z, _widened
        ld a, l
        or e
_widened:
        pop hl
        push hl
        ld e, c
        ld d, 0
        add hl, de
        or (hl)
        dec hl
        dec hl
        or (hl)                         ; the row above
        ld e, 4
        add hl, de
        dec b
        jr z, _send
        or (hl)                         ; and below
_send:  out (VDP_DATA), a
        pop hl
        inc hl
        inc hl
        inc b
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
