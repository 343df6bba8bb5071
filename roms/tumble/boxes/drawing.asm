; Drawing Boxes. A box is seen square from the front, with its top and side running back
; to the right. It is 3 x 2 tiles, and shares none with its neighbours.

BOX_TILE_ROW    equ 4
BOX_TILE_COLUMN equ 3
BOX_PITCH       equ 16
BOX_X           equ BOX_TILE_COLUMN * 8 + 4     ; of a sprite that stands on place 0
BOX_Y           equ BOX_TILE_ROW * 8 - 11

BOX_TILES       equ 6
TILE_UNLIT      equ 64                          ; a plain box, and then the start
TILE_LIT        equ TILE_UNLIT + 2 * BOX_TILES
TILE_DISC       equ TILE_LIT + 2 * BOX_TILES    ; in two colourings
TILE_HOLE       equ TILE_DISC + 2 * BOX_TILES
TILE_FLOOR      equ TILE_HOLE + BOX_TILES       ; its top, and its edge
PLAIN_TILES     equ BOX_TILES + 2               ; of the hole and the floor

SPRITE_DUSTER   equ SPRITE_CREATURES
SPRITE_POUNDER  equ SPRITE_DUSTER + 8
SPRITE_ARROW    equ SPRITE_POUNDER + 8
DUSTER_COLOUR   equ 3
POUNDER_COLOUR  equ 13
HUNTER_COLOUR   equ 8

DISC_SPIN_BIT   equ 3           ; of ticks
SHAKE_TICKS     equ 12

; Changes AF, BC, DE, HL.
load_boxes_art:
        ld hl, visitor_pictures
        ld c, (SPRITE_ARROW + 4 - SPRITE_DUSTER) / 4
        call load_creature_sprites
        ld hl, disc_inks + 1
        ld a, TILE_DISC
        call _disc
        ld hl, disc_inks
        call _disc
        ld de, hole_and_floor_picture
        ld b, PLAIN_TILES
        call load_picture
        jr load_box_colours
_disc:  call choose_box_inks
        ld de, disc_picture
        ld b, BOX_TILES
        jp load_picture

; Loads the boxes in the colours of `stage`.  Changes AF, BC, DE, HL.
load_box_colours:
        ld a, (stage)
        dec a
        and BOX_SCHEMES - 1
        add a, a
        add a, a
        add a, a
        ld hl, box_inks
        call art_entry
        ld a, TILE_UNLIT
        call _boxes
_boxes: call choose_box_inks
        push hl
        ld de, box_picture
        ld b, 2 * BOX_TILES
        call load_picture
        pop hl
        ret

; In: HL = the colours of digits 1-4; 0 is black.  Out: HL past them.  Changes F, BC, DE.
choose_box_inks:
        ex de, hl
        ld hl, inks
        ld (hl), 1
        inc hl
        ex de, hl
        ld bc, 4
        ldir
        ret

BOX_SCHEMES     equ 4
; Side, front, top and the start's mark: unlit, and then lit.
box_inks:
        db 4, 5, 7, 15,   6, 10, 11, 15
        db 4, 12, 3, 15,  6, 8, 9, 15
        db 4, 13, 5, 15,  12, 3, 11, 15
        db 6, 8, 9, 15,   5, 14, 15, 4
; Taken from the first or from the second, so that the rings change places.
disc_inks:
        db 13, 15, 13, 4, 5

; Redraws the disc, whose colours change as it spins.  Changes AF, BC, DE, HL.
spin_disc:
        ld a, (disc_place)
        call cell_of
        call is_place
        ret nc
        ld a, CELL_EMPTY

; In: B, C = row and column, A = the cell's byte.  Changes AF, DE, HL.
draw_place:
        ld d, TILE_LIT
        or a
        jr z, _box
        ld d, TILE_UNLIT
        cp CELL_EMPTY
        jr nz, _box
        ld d, TILE_HOLE
        call is_disc
        jr nz, _draw
        ld d, TILE_DISC
        ld a, (ticks)
        and 1 << DISC_SPIN_BIT
        jr _either
_box:   call is_start
_either:
        jr nz, _draw
        ld a, d
        add a, BOX_TILES
        ld d, a
_draw:  ld a, b
        call swap_nibbles
        add a, a
        ld l, a
        ld h, 0
        rl h
        ld a, l
        add a, c
        ld l, a
        add hl, hl
        ld a, d
        ld de, name_copy + BOX_TILE_ROW * SCREEN_COLUMNS + BOX_TILE_COLUMN
        add hl, de

; In: HL = where in name_copy, A = the first of BOX_TILES.  Changes AF, DE, HL.
place_box_tiles:
        ld de, SCREEN_COLUMNS - 3
        call _row
        add hl, de
_row:   rept 3
        ld (hl), a
        inc hl
        inc a
        endm
        ret

; Changes AF, B, DE.
draw_floor:
        ld de, name_copy + (SCREEN_ROWS - 2) * SCREEN_COLUMNS
        ld a, TILE_FLOOR
        call _row
        inc a
_row:   ld b, SCREEN_COLUMNS
        jp fill_tiles

; Adds a bobbing arrow to the sprites.  In: A = its place, L = colour.  Changes AF, BC, DE, HL.
draw_arrow:
        ld c, l
        ld b, a
        and 0xF0
        ld d, a
        xor b
        call swap_nibbles
        add a, BOX_X
        ld e, a
        ld a, (ticks)
        rrca
        rrca
        rrca
        and 2
        add a, BOX_Y - 2
        add a, d
        ld d, a
        ld b, SPRITE_ARROW
        call add_sprite
        ld c, HERO_OUTLINE
        ld a, SPRITE_SILHOUETTE
        jp add_layer

; The VDP cannot scroll, so a second name table has the screen one row lower.
; Changes AF, BC, DE, HL.
start_shaking:
        ld a, SHAKE_TICKS
        ld (shake_timer), a
        ld hl, name_copy
        ld de, VRAM_SHAKEN_NAMES + SCREEN_COLUMNS
        ld bc, SCREEN_TILES - SCREEN_COLUMNS
        jp LDIRVM

; Call early in each tick: shows the two name tables in turn.  Changes AF, BC, HL.
run_shaking:
        ld hl, shake_timer
        ld a, (hl)
        or a
        ret z
        dec (hl)
        ld bc, VRAM_NAMES / 0x400 * 256 + 2
        ld a, (scene)
        cp SCENE_PLAY
        jp nz, WRTVDP           ; a pause may lead to the title
        bit 1, (hl)
        jp z, WRTVDP
        ld b, VRAM_SHAKEN_NAMES / 0x400
        jp WRTVDP
