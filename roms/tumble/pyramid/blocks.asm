; The pyramid on the screen, for Pyramid and Mini.
;
; A block is 4 x 4 tiles, and its lowest row is the highest of the two blocks below:
;
;       the back of its top, against the sky or against the faces of the blocks above
;       the front of its top, over its own faces
;       its faces
;       their lower edges
;
; A picture has these rows of four tiles: back on sky, back on faces, front, faces. Its
; digits are 0 black, 1 top, 2 and 3 the left and right face, 4 a mark on the top, and
; 5 and 6 marks on the faces. It is loaded once for each colour of top. With a black
; top, the halves of its second row are the lower edges.

BLOCK_TILES     equ 16
BLOCK_COLOURS   equ 4
TILE_BLOCKS     equ 64
ON_FACES        equ 4           ; from a block's first tile
BLOCK_FRONT     equ 8
TILE_EDGES      equ TILE_BLOCKS + BLOCK_COLOURS * BLOCK_TILES + ON_FACES
BLACK           equ 1

APEX_COLUMN     equ 6
STANDING_HEIGHT equ 6           ; from the Y of a sprite to the top of its block
MODEL_PLACE     equ name_copy + 3 * SCREEN_COLUMNS + 2
GOAL_PLACE      equ MODEL_PLACE + SCREEN_COLUMNS + 5
RULE_PLACE      equ name_copy + 10 * SCREEN_COLUMNS + 14        ; of a block in the middle
RULE_SPACING    equ 6           ; tiles from one block of the rule to the next

; The colours of a round. The tops go by the landings they need, from none to three.
palette macro finished, one, two, three, left, right, left_mark, right_mark
        db left * 16 + right, left_mark * 16 + right_mark
        db finished * 16 + one, two * 16 + three
        endm
PALETTE_SIZE    equ 4

; Changes the screen to an empty sky, and loads the blocks. Holds the tick up.
; In: HL = palette, DE = picture.  Changes all.
open_blocks:
        push de
        push hl
        call clear_stage
        call load_common_art
        pop hl
        ld de, inks + 2
        call unpack_colours
        inc de
        call unpack_colours
        ld de, top_colours
        call unpack_colours
        call unpack_colours
        ld a, BLACK
        ld (de), a
        ld (inks), a
        ld (inks + 4), a
        pop de
        ld hl, top_colours
        ld a, TILE_BLOCKS
_top:   push de
        push hl
        ld b, (hl)
        ld hl, inks + 1
        ld (hl), b
        ld b, BLOCK_TILES
        call load_picture
        pop hl
        pop de
        inc hl
        cp TILE_EDGES
        jr c, _top
        ld a, SCENE_STAGE_START
        ld (scene), a
        ret

; Moves a byte's two colours from HL to DE, and goes past them.  Changes AF.
unpack_colours:
        ld a, (hl)
        call swap_nibbles
        call _store
        ld a, (hl)
        inc hl
_store: and 0x0F
        ld (de), a
        inc de
        ret

; Shows the rule as a row of blocks: from fresh to finished, and then what a further
; landing makes of it, if anything.  Changes all.
draw_colour_rule:
        call draw_empty_stage
        ld hl, (fresh_colour)
        ld a, h
        cp 1
        ld a, l
        sbc a, -1               ; the arrows
        ld b, a
        add a, a
        add a, b                ; each moves the first block by half of RULE_SPACING
        cpl
        add a, low RULE_PLACE + 1
        ld c, l
        ld l, a
        ld h, high RULE_PLACE
_block: push bc
        push hl
        ld a, c
        call draw_lone_block
        pop hl
        pop bc
        dec b
        ret m
        ld de, SCREEN_COLUMNS * 2 + 4
        add hl, de
        ld (hl), TILE_CURSOR
        inc hl
        ld (hl), TILE_CURSOR
        ld de, RULE_SPACING - (SCREEN_COLUMNS * 2 + 5)
        add hl, de
        dec c
        jp p, _block
        ld a, (spoilt_colour)
        ld c, a
        jr _block

; Builds a fresh pyramid from the bottom up, with the model beside it, and starts the
; hero at its top. Holds the tick up.  Changes all.
build_pyramid:
        call draw_empty_stage
        ld hl, 256 * (TILE_GOAL + 1) + TILE_GOAL
        ld (GOAL_PLACE), hl
        ld hl, MODEL_PLACE
        xor a                   ; FINISHED
        call draw_lone_block
        ld a, (bottom_row)
        ld b, a
_row:   ld hl, refresh_cell
        call along_row
        call show_row
        jp p, _row

; Changes HL.
start_at_apex:
        ld hl, APEX_COLUMN * 256
        ld (last_cube), hl
        ret

; Calls a routine for each cube of a row, with B, C = the cube.
; In: HL = the routine, B = row.  Keeps B and HL.
along_row:
        ld a, APEX_COLUMN
        sub b
_cube:  ld c, a
        push bc
        push hl
        call jump_to_hl
        pop hl
        pop bc
        ld a, c
        sub b
        cp APEX_COLUMN
        ret z
        ld a, c
        add a, 2
        jr _cube

; For the cheering: the colours run down the pyramid, a row in each tick, until the
; last round of ticks puts the finished one back.  Changes all but IX.
ripple_colours:
        ld a, (scene_count)
        cpl
        and 7
        ld b, a
        ld a, (bottom_row)
        cp b
        ret c
        ld hl, _cube
        jr along_row
_cube:  ld a, (scene_count)
        dec a
        rrca
        rrca
        rrca
        and 0x1F
        jr z, draw_block
        add a, b
        and BLOCK_COLOURS - 1

; A `draw_cell`.  In: B, C = row and column, A = colour.  Changes AF, BC, DE, HL.
draw_block:
        push af
        call block_place
        ld de, 0
        ld a, c
        add a, b
        cp APEX_COLUMN
        jr z, _right
        ld d, ON_FACES
_right: ld a, c
        sub b
        cp APEX_COLUMN
        jr z, _bottom
        ld e, ON_FACES
_bottom:
        ld a, (bottom_row)
        sub b
        ld c, a
        pop af
        jr place_block

; In: HL = place, A = colour.  Changes AF, BC, DE, HL.
draw_lone_block:
        ld de, 0
        ld c, d
; In also: D, E = 0 or ON_FACES for the left and right half, C = 0 if nothing is below
place_block:
        call swap_nibbles       ; times BLOCK_TILES
        add a, TILE_BLOCKS
        ld b, a
        add a, d
        call _half
        sub d
        add a, e
        call _right_half
        ld a, b
        add a, BLOCK_FRONT
        call _row
        call _row
        inc c
        dec c
        ret nz
        ld a, TILE_EDGES + 2
        call _half
        ld a, TILE_EDGES
        jr _half
_row:   call _half
_right_half:
        call _half
        ld de, SCREEN_COLUMNS - 4
        add hl, de
        ret
_half:  rept 2
        ld (hl), a
        inc hl
        inc a
        endm
        ret

; In:  B, C = row and column; the column may be -1
; Out: HL = the first of the block's tiles in name_copy.  Changes AF, DE.
block_place:
        ld a, b
        inc a
        call grid_entry
        add a, STANDING_HEIGHT
        ld l, a
        ld h, 0
        add hl, hl
        add hl, hl              ; from lines to tiles
        ld a, c
        inc a
        add a, a
        ld e, a
        ld d, high name_copy
        add hl, de
        ret

; The `grid` of a pyramid whose highest tile is in the given row of the screen.
block_grid macro tile_row
        grid 24, tile_row * 8 - STANDING_HEIGHT, 16, 24
        endm
