; The sprite list. The VDP shows only the first four sprites on a line, so the
; list is made anew each tick in another order: a crowd flickers, and nobody vanishes.

SPRITE_LIST_END equ 0xD0        ; as a Y, ends the list
SPRITE_SIZE     equ 16
INVINCIBLE_FUR  equ 7           ; cyan
VDP_WRITE_PORT  equ 0x0007      ; where the BIOS keeps the number of the VDP's data port

; Empties the list.  Changes HL.
clear_sprites:
        ld hl, sprite_list
        ld (sprite_list_end), hl
        ret

; Adds a sprite behind those in the list, unless it is out of sight.
; In: D = Y, E = X, B = pattern, C = colour.  Changes AF, HL.
add_sprite:
        ld a, d
        sub SCREEN_HEIGHT
        cp ABOVE_SCREEN - SCREEN_HEIGHT
        ret c
        ld hl, (sprite_list_end)
        ld (hl), d
        inc hl
        ld (hl), e
        inc hl
        ld (hl), b
        inc hl
        ld (hl), c
        inc hl
        ld (sprite_list_end), hl
        ret

; Copies the list to VRAM.  Changes AF, BC, DE, HL.
send_sprites:
        ld de, sprite_list
        ld hl, VRAM_SPRITES
        call SETWRT             ; keeps DE
        ld a, (VDP_WRITE_PORT)
        ld c, a
        ld hl, (sprite_list_end)
        ld (hl), SPRITE_LIST_END
        ld a, l
        sub e
        inc a
        ld b, a
_byte:  ld a, (de)
        out (c), a
        inc de
        djnz _byte
        ret

; Lists the heroes and creatures. A lone hero always has the front planes; in a
; duel the two heroes and the creatures take turns at them.  Changes all but IY.
draw_objects:
        call clear_sprites
        ld hl, first_group
        ld a, (players)
        dec a
        jr z, _turn
        ld a, (hl)
        inc a
        cp 3
        jr c, _turn
        xor a
_turn:  ld (hl), a
        dec a
        jr z, _second
        dec a
        jr z, _third
        call draw_hero_1
        call draw_hero_2
        jr draw_creatures
_second:
        call draw_hero_2
        call draw_creatures
        jr draw_hero_1
_third: call draw_creatures
        call draw_hero_1
draw_hero_2:
        ld ix, hero_2
        jr draw_hero
draw_hero_1:
        ld ix, hero_1

; Lists a hero's layers. He sparkles while invincible.
; In: IX = hero.  Changes AF, BC, DE, HL.
draw_hero:
        call object_sprite
        ret z
        ld a, (ix + HERO_INVINCIBLE)
        rrca
        jr nc, _fur
        ld c, INVINCIBLE_FUR
_fur:   call add_sprite
        ld c, (ix + HERO_CLOTHES)
        call _layer
        call heroes_abreast
        ret c                   ; without outlines both fit on a line
        ld c, HERO_OUTLINE
_layer: inc b
        inc b
        inc b
        inc b
        jp add_sprite

; Out: carry if two heroes are on the same lines of the screen.  Changes A, HL.
heroes_abreast:
        ld a, (state_1)
        or a
        ret z
        ld a, (state_2)
        or a
        ret z
        ld a, (hero_1 + OBJ_Y)
        ld hl, hero_2 + OBJ_Y
        sub (hl)
        add a, SPRITE_SIZE - 1
        cp 2 * SPRITE_SIZE - 1
        ret

; Lists the creatures, beginning one further on each time.  Changes all but IY.
draw_creatures:
        ld a, (first_creature)
        ld b, MAX_CREATURES
_find:  call next_creature
        jr nz, _found
        djnz _find
        ret
_found: ld (first_creature), a
        ld b, MAX_CREATURES
_draw:  push bc
        push af
        call object_sprite
        call nz, add_sprite
        pop af
        pop bc
        call next_creature
        djnz _draw
        ret

; In:  A = a creature's offset in `creatures`
; Out: A, IX = the next one's offset and record; Z if it is absent.  Changes DE.
next_creature:
        add a, OBJ_SIZE
        and MAX_CREATURES * OBJ_SIZE - 1
        ld e, a
        ld d, 0
        ld ix, creatures
        add ix, de
        ld e, (ix + OBJ_STATE)
        inc e
        dec e
        ret

; In: IX = object.  Out: Z if it does not show, else BC, DE as add_sprite takes them.
object_sprite:
        ld a, (ix + OBJ_STATE)
        or a
        ret z
        ld d, (ix + OBJ_Y)
        ld e, (ix + OBJ_X)
        ld b, (ix + OBJ_PATTERN)
        ld a, (ix + OBJ_COLOUR)
        ld c, a
        or a
        ret

; Makes a mirror image of a 16 x 16 pattern that is in VRAM.
; In: HL = the pattern's address, DE = that of its image.  Changes AF, BC, DE, HL.
mirror_sprite:
        ld b, 32
_byte:  call RDVRM              ; keeps BC, DE and HL
        ld c, 1                 ; this bit drops out after eight turns
_bit:   rra
        rl c
        jr nc, _bit
        ex de, hl
        ld a, l
        push af
        xor 16                  ; the left and right halves change places
        ld l, a
        ld a, c
        call WRTVRM
        pop af
        ld l, a
        ex de, hl
        inc hl
        inc de
        djnz _byte
        ret
