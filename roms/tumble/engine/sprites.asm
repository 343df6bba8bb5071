; The sprite list. The VDP shows only the first four sprites on a line, so the
; list is made anew each tick in another order: a crowd flickers, and nobody vanishes.

SPRITE_LIST_END equ 0xD0        ; as a Y, ends the list
LAYER_CLOTHES   equ 4           ; from the pattern of a hero's fur
LAYER_OUTLINE   equ 8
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
        ex de, hl
_byte:  outi
        jr nz, _byte            ; 31 T-states a byte, and the VDP needs 29
        ret

; Lists the heroes and creatures. A lone hero always has the front planes; in a
; duel the two heroes and the creatures take turns at them. Outlines come after
; all those, so that a full line loses them sooner.  Changes all but IY.
draw_objects:
        call clear_sprites
        call draw_groups
        ld ix, hero_1
        call outline_hero
        ld ix, hero_2
        call outline_hero

; Lists a black shape behind each creature, which sets it off from a cube of its own
; colour. These come last, so a full line drops them first.  Changes AF, BC, DE, HL.
draw_silhouettes:
        ld de, (sprite_list_end)
        push de
        ld hl, creatures
        call list_creatures
        pop hl
_each:  ld a, l
        cp e
        ret z
        inc l
        inc l
        ld a, (hl)
        add a, SPRITE_SILHOUETTE
        ld (hl), a
        inc l
        ld (hl), HERO_OUTLINE
        inc l
        jr _each

; Lists both heroes and the creatures, in this tick's order. Changes all but IY.
draw_groups:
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

; Lists a hero's fur and clothes. He sparkles while invincible.
; In: IX = hero.  Changes AF, BC, DE, HL.
draw_hero:
        call hero_sprite
        ret z
        ld c, (ix + OBJ_COLOUR)
        bit 0, (ix + HERO_INVINCIBLE)
        jr z, _fur
        ld c, INVINCIBLE_FUR
_fur:   call add_sprite
        ld c, (ix + HERO_CLOTHES)
        ld a, LAYER_CLOTHES
        jr add_layer

; In: IX = hero.  Changes AF, BC, DE, HL.
outline_hero:
        call hero_sprite
        ret z
        ld c, HERO_OUTLINE
        ld a, LAYER_OUTLINE
; As add_sprite, with A added to the pattern.
add_layer:
        add a, b
        ld b, a
        jp add_sprite

; In: IX = hero.  Out: Z if he is absent, else B, D, E as add_sprite takes them.  Changes A.
hero_sprite:
        ld a, (ix + OBJ_STATE)
        or a
        ld d, (ix + OBJ_Y)
        ld e, (ix + OBJ_X)
        ld b, (ix + OBJ_PATTERN)
        ret

; Lists the creatures, beginning one further on each time.  Changes AF, BC, DE, HL.
draw_creatures:
        ld hl, (first_creature)
        ld h, high creatures
        ld b, MAX_CREATURES
_find:  ld a, l
        add a, OBJ_SIZE
        or low creatures        ; they fill the upper half of a page, so this wraps round
        ld l, a
        ld (first_creature), a
        ld a, (hl)              ; OBJ_STATE
        or a
        jr nz, list_creatures
        djnz _find
        ret

; In: HL = the creature to begin with.  Out: DE = the list's end.  Changes AF, BC, HL.
list_creatures:
        ld de, (sprite_list_end)
        ld bc, MAX_CREATURES * 256 + 0xFF       ; C is large, so that LDI leaves B alone
_each:  ld a, (hl)
        or a
        ld a, l
        jr z, _next
        add a, OBJ_Y
        ld l, a
        rept 4
        ldi
        endm
        sub OBJ_Y
_next:  add a, OBJ_SIZE
        or low creatures
        ld l, a
        djnz _each
        ld (sprite_list_end), de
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
