; The night sky behind the board, and the status panel above it.

; Scenery has the tiles of characters that the font lacks.
TILE_RULE       equ '"' - TEXT_OFFSET
TILE_STARS      equ '$' - TEXT_OFFSET   ; 3
TILE_BIG_STAR   equ '(' - TEXT_OFFSET
TILE_MOON       equ '[' - TEXT_OFFSET   ; 2 x 2
TILE_PEAKS      equ ';' - TEXT_OFFSET   ; 3
TILE_GOAL       equ '+' - TEXT_OFFSET   ; 2

; Changes AF, BC, DE, HL.
load_scenery:
        ld hl, scenery_inks
        call choose_inks
        ld hl, scenery
_next:  ld a, (hl)
        or a
        ret z
        inc hl
        ld b, (hl)
        inc hl
        push hl
        push bc
        ex de, hl
        call load_picture
        pop bc
        pop hl
        ld de, 16
_skip:  add hl, de
        djnz _skip
        jr _next

; Draws the screen of play, but for cubes and numbers, and forgets any rolls.
; For a duel it also loads player 2's finished cube.
; In: A = players. Changes AF, BC, DE, HL.
draw_backdrop:
        push af
        call draw_sky
        call draw_rule
        pop af
        cp 2
        ld a, ROLL_SLOTS
        ld hl, solo_panel
        jr nz, _panel
        ld a, TILE_FINISHED_2
        ld hl, ice_inks
        call load_finished_cube
        ld a, ROLL_SLOTS - 1
        ld hl, duel_panel
_panel: push hl
        call reset_roll_slots
        pop hl
        ; Falls through.

; In: HL = the two top rows, as text. Changes AF, B, DE, HL.
place_panel:
        ld de, name_copy
        ld b, 2 * 32
        ; Falls through.

; In: HL = text, DE = where in name_copy, B = length. Changes AF, B, DE, HL.
place_text:
        ld a, (hl)
        sub TEXT_OFFSET
        ld (de), a
        inc hl
        inc de
        djnz place_text
        ret

; Draws the line under the panel. Changes AF, B, DE.
draw_rule:
        ld de, name_copy + 2 * 32
        ld b, 32
        ld a, TILE_RULE
        jp fill_tiles

solo_panel:
        db " 1P           TIME    HI        "
        db " #   LINES             STAGE    "
duel_panel:
        db " 1P           TIME    2P        "
        db " #      *             #      *  "

; Fills name_copy with the sky and the mountains. Changes AF, BC, DE, HL.
draw_sky:
        ld hl, name_copy
        ld de, name_copy + 1
        ld bc, 23 * 32 - 1
        ld (hl), TILE_BLANK
        ldir
        ld hl, mountains
        ld b, 32
        call place_text
        ld hl, sky_marks
        ld b, SKY_MARKS
        ; Falls through.

; In: HL = a list made by `mark`, B = its length. Changes AF, B, DE, HL.
place_marks:
        ld e, (hl)
        inc hl
        ld d, (hl)
        inc hl
        ld a, (hl)
        inc hl
        ld (de), a
        djnz place_marks
        ret

mountains:
        db ";<=;<;<===;<====;<;<===;<==;<;<="

; What is in the margins, where no cube ever stands.
mark    macro row, column, tile
        dw name_copy + row * 32 + column
        db tile
        endm
sky_marks:
        mark  8, 30, TILE_MOON
        mark  8, 31, TILE_MOON + 1
        mark  9, 30, TILE_MOON + 2
        mark  9, 31, TILE_MOON + 3
        mark 10,  1, TILE_STARS
        mark  5,  0, TILE_STARS + 1
        mark 14,  0, TILE_BIG_STAR
        mark 17,  1, TILE_STARS + 2
        mark 20,  0, TILE_STARS + 1
        mark  4, 31, TILE_STARS + 2
        mark 13, 30, TILE_STARS
        mark 17, 31, TILE_BIG_STAR
        mark 20, 30, TILE_STARS + 2
SKY_MARKS       equ ($ - sky_marks) / 3

; Writes or wipes the word beside a model, if the cell is a top corner.
; In: B = row, C = column, A = the cell's byte. Changes AF, DE, HL.
label_model:
        ld de, TILE_BLANK * 256 + TILE_BLANK
        cp CELL_EMPTY
        jr z, _corner
        ld de, 256 * (TILE_GOAL + 1) + TILE_GOAL
_corner:
        ld a, b
        or a
        ret nz
        ld hl, name_copy + (BOARD_TILE_ROW + 1) * 32 + BOARD_TILE_COLUMN + 4
        or c
        jr z, _write
        cp BOARD_SIZE - 1
        ret nz
        ld hl, name_copy + (BOARD_TILE_ROW + 1) * 32 + BOARD_TILE_COLUMN + 22
_write: ld (hl), e
        inc hl
        ld (hl), d
        ret

; Fills cube_names for an empty cell: blank, with a star that follows from the
; cell's place. In: B = row, C = column. Changes AF, BC, DE, HL.
name_sky:
        ld hl, cube_names
        ld e, CUBE_TILES
_blank: ld (hl), TILE_BLANK
        inc hl
        dec e
        jr nz, _blank
        ld a, b
        add a, a
        add a, a
        add a, a
        add a, b
        add a, c
        rrca                            ; only every other cell is used
        and 0x3F
        ld hl, cell_stars
        call art_entry
        ld c, a
        and 0x0F
        ld hl, cube_names
        call art_entry
        ld a, c
        call swap_nibbles
        and 0x0F
        ld (hl), a
        ret

; For each cell, a star's tile and its place in the cross, a digit each; 0 for none.
cell_stars:
        db 0x00, 0x45, 0x00, 0x67, 0x00
        db    0x56, 0x00, 0x41, 0x8A
        db 0x69, 0x82, 0x00, 0x5B, 0x43
        db    0x40, 0x00, 0x64, 0x00
        db 0x5A, 0x00, 0x46, 0x00, 0x61
        db    0x65, 0x52, 0x00, 0x49
        db 0x00, 0x4B, 0x60, 0x56, 0x00
        db    0x83, 0x00, 0x48, 0x65
        db 0x44, 0x61, 0x00, 0x00, 0x52

; Every eighth call, gives one kind of star a new colour. Changes AF, BC, DE, HL.
twinkle:
        ld hl, twinkle_clock
        inc (hl)
        ld a, (hl)
        and 7
        ret nz
        ld a, (hl)
        rrca
        rrca
        rrca
        ld c, a
        ld hl, star_colours
        call art_entry
        ld hl, line_buffer
        ld b, 8
        call swap_nibbles
        inc a                           ; on black
_line:  ld (hl), a
        inc hl
        djnz _line
        ld a, c
        and 3
        add a, TILE_STARS
        cp TILE_STARS + 3
        ret z
        ld de, line_buffer
        jp load_colours

; A column for each of the three small stars, and one for a rest.
star_colours:
        db  4,  5, 14, 0
        db  5,  4,  5, 0
        db 15,  4,  4, 0
        db  5,  5,  4, 0
        db  4,  7,  4, 0
        db  4, 15,  5, 0
        db  4,  5,  5, 0
        db  4,  4, 15, 0

        include "art/scenery_pictures.asm"
