; Cubes at rest.
;
; A cube is twelve tiles in a cross, and the crosses of a board interlock:
;
;           .  0  1  .      the top face
;           2  3  4  5      the waist, where the top meets the sides
;           6  7  8  9      the left face and the right face
;           . 10 11  .
;
; The front edge falls between two tiles, so the side faces never compete for
; a tile's two colours, and only the waist needs tiles for each rotation.

CUBE_TILES      equ 12

; The shades of the six faces: in the light, half lit, and in shadow.
face_shades:
        db  9,  8,  6                   ; red
        db 11, 10, 10                   ; yellow
        db  5,  5,  4                   ; blue
        db  3,  2, 12                   ; green
        db 15, 14, 14                   ; white
        db 13, 13, 13                   ; purple

; The inks of finished_picture.
gold_inks:
        db 1, 11, 15, 15, 11, 0, 0, 10, 6, 0
ice_inks:
        db 1,  7, 15, 15,  7, 0, 0,  5, 4, 0

; In: A = face. Out: A = its colour as a top, HL = its shades. Changes F.
face_colour:
        ld l, a
        add a, a
        add a, l
        ld hl, face_shades
        jp art_entry

; In: A = rotation. Out: HL = its top, left and right face. Changes AF.
visible_faces:
        ld l, a
        add a, a
        add a, l
        ld hl, rotation_faces
        jp art_entry

; Loads the tiles of all 24 rotations and of player 1's finished cube.
; In: A = style. Changes AF, BC, DE, HL.
load_cubes:
        ld hl, cube_pictures - CUBE_PICTURE_SIZE
        ld de, CUBE_PICTURE_SIZE
        inc a
        ld b, a
_style: add hl, de
        djnz _style
        xor a
_rotation:
        push af
        push hl
        call load_rotation
        pop hl
        pop af
        inc a
        cp ROTATIONS
        jr c, _rotation
        ld hl, gold_inks
        ld a, TILE_FINISHED_1
        ; Falls through.

; In: A = first tile, HL = inks. Changes AF, BC, DE, HL.
load_finished_cube:
        call choose_inks
        ld de, finished_picture
        ld b, CUBE_TILES
        jp load_picture

; In: A = rotation, HL = the style's picture. Changes AF, BC, DE, HL.
load_rotation:
        push hl
        push af
        call ink_rotation
        pop af
        call name_rotation
        pop de
        ld hl, cube_names
        ld b, CUBE_TILES
_tile:  push bc
        push hl
        ld a, (hl)
        ld bc, CUBE_TILES * 8
        call load_inked_tile
        pop hl
        pop bc
        inc hl
        djnz _tile
        ret

; Chooses the inks that cube_pictures.asm describes.
; In: A = rotation. Changes AF, BC, DE, HL.
ink_rotation:
        call visible_faces
        ld de, inks
        ld a, 1
        ld (de), a
        inc de
        ld bc, 2
        call _shades                    ; top: light, half
        ld c, 3
        call _shades                    ; left: light, half, shadow
        ld a, (hl)
        call face_colour
        inc hl
        ld c, 2
        ldir                            ; right: half, shadow
        ld a, 15
        ld (de), a
        ret
_shades:
        push hl
        ld a, (hl)
        call face_colour
        ldir
        pop hl
        inc hl
        ret

; Draws a cell of the board, and ends any roll there.
; In: B = row, C = column, A = the cell's byte. Changes AF, BC, DE, HL.
draw_cube:
        push bc
        push af
        call name_cell
        pop af
        pop bc
        call label_model
        call cell_offset
        call end_roll
        ; Falls through.

; Copies cube_names to name_copy.
; In: DE = the cell's offset. Changes F, BC, DE, HL.
place_cube:
        ld hl, name_copy + 1
        add hl, de
        ex de, hl
        ld hl, cube_names
place_row macro tiles, gap
        rept tiles
        ldi
        endm
        ex de, hl
        ld bc, gap
        add hl, bc
        ex de, hl
        endm
        place_row 2, 32 - 3
        place_row 4, 32 - 4
        place_row 4, 32 - 3
        ldi
        ldi
        ret

; Draws a cube of a completed line, which runs through the colours in between
; showing itself. In: as draw_cube, and E = ticks. Changes AF, BC, DE, HL.
draw_flashing_cube:
        bit 3, e
        jr z, draw_cube
        ld a, e
        rrca
        rrca
        and 0x1F
_wrap:  sub ROTATIONS
        jr nc, _wrap
        add a, ROTATIONS
        jr draw_cube

; In: B = row, C = column. Out: DE = offset in the name table of the top left
; corner of the cell's 4 x 4 tiles. Changes AF, HL.
cell_offset:
        ld a, b
        call swap_nibbles
        ld l, a
        ld h, 0
        add hl, hl
        add hl, hl                      ; two rows of 32 tiles
        ld a, c
        add a, a
        add a, c
        add a, l
        ld l, a
        ld de, BOARD_TILE_ROW * 32 + BOARD_TILE_COLUMN
        add hl, de
        ex de, hl
        ret

; Fills cube_names for a cell.
; In: B = row, C = column, A = the cell's byte. Changes AF, BC, DE, HL.
name_cell:
        cp CELL_EMPTY
        jp z, name_sky
        ld c, TILE_FINISHED_1
        bit CELL_FINISHED_1_BIT, a
        jr nz, name_in_order
        ld c, TILE_FINISHED_2
        bit CELL_FINISHED_2_BIT, a
        jr nz, name_in_order
        and CELL_ROTATION
        ; Falls through.

; Fills cube_names for a rotation. In: A. Changes AF, BC, DE, HL.
name_rotation:
        ld c, a
        call visible_faces
        ld de, cube_names
        add a, a
        add a, TILE_TOPS
        ld b, 2
        call name_run
        ld a, c
        add a, a
        add a, a
        add a, TILE_WAISTS
        ld b, 4
        call name_run
        ld c, TILE_LEFTS
        call _side
        ld (cube_names + 10), a
        ld c, TILE_RIGHTS
        call _side
        ld (cube_names + 11), a
        ret
_side:  inc hl
        ld a, (hl)
        add a, a
        add a, (hl)
        add a, c
        ld b, 2
        jr name_run

; Fills cube_names with consecutive tiles. In: C = the first. Changes AF, B, DE.
name_in_order:
        ld a, c
        ld de, cube_names
        ld b, CUBE_TILES
        ; Falls through.

; Stores B consecutive tiles from A at DE. Out: A and DE past them. Changes F, B.
name_run:
        ld (de), a
        inc de
        inc a
        djnz name_run
        ret
