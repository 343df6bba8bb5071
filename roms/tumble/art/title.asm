; The title screen: the logo, and Pip rolling a row of cubes to and fro with the
; spinner at his heels. The cubes zigzag between two rows of the board.

TITLE_LOW_ROW   equ 4
TITLE_STEPS     equ 2 * (BOARD_SIZE - 1)        ; there and back
TITLE_STEP_TICKS equ 26
TITLE_HOP_TICKS equ 16
TITLE_ROLL_START equ 2                  ; the tick of a step on which its cube tips
TITLE_SPINNER_LAG equ 3                 ; steps
TILE_PORTRAIT   equ TILE_ROLLING + CUBE_TILES   ; one cube rolls here, in the first slot

; Changes AF, BC, DE, HL.
load_title_art:
        xor a
        call load_play_art
        ld hl, scenery_inks
        call choose_inks
        ld a, TILE_PORTRAIT
        ld de, portrait
        ld b, PORTRAIT_COLUMNS * PORTRAIT_ROWS
        call load_picture
        ld hl, cursor_picture
        ld a, SPRITE_CURSOR
        ld c, 1
        call load_sprite_pictures
        jp load_logo

; A carrot.
cursor_picture:
        bits16 %1001000000000000
        bits16 %0101011100000000
        bits16 %0011011111100000
        bits16 %1111011011110110
        bits16 %0011011111111111
        bits16 %0101011110111000
        bits16 %1001011100000000
        ds 9 * 2

; Changes AF, BC, DE, HL.
draw_title:
        ld a, 1
        call reset_roll_slots
        call draw_sky
        call draw_logo
        call draw_portrait
        ld bc, 8 * 256 + 8
        ld a, 1 << CELL_FINISHED_1_BIT
        call draw_cube
        ld hl, title_marks
        ld b, TITLE_MARKS
        call place_marks
        ld hl, title_start
        ld de, title_clock
        ld bc, 2 + BOARD_SIZE
        ldir
        ld a, BOARD_SIZE - 1
_cube:  push af
        call find_title_step
        ld a, (hl)
        call draw_cube
        pop af
        dec a
        jp p, _cube
        ret

; Changes AF, BC, DE, HL.
draw_portrait:
        ld de, name_copy + (24 - PORTRAIT_ROWS) * 32 + 2
        ld a, TILE_PORTRAIT
        ld c, PORTRAIT_ROWS
_row:   ld b, PORTRAIT_COLUMNS
        call name_run
        ld hl, 32 - PORTRAIT_COLUMNS
        add hl, de
        ex de, hl
        dec c
        jr nz, _row
        ret

; title_clock, title_step and title_cubes as the screen appears.
title_start:
        db TITLE_HOP_TICKS, 3
        db 0, 13, 7, 22, 10, 5, 19, 2, 8

title_marks:
        mark  0,  6, TILE_STARS
        mark  0, 19, TILE_STARS + 2
        mark  7,  4, TILE_STARS + 1
        mark  7, 14, TILE_STARS + 2
        mark  7, 27, TILE_STARS
        mark 16,  5, TILE_STARS
        mark 16, 27, TILE_STARS + 1
        mark 18, 26, TILE_BIG_STAR
TITLE_MARKS     equ ($ - title_marks) / 3

; Moves the scene on by a tick. Its sprites join those that the menu listed in
; the last tick, and are sent while the beam is still above them.
; Changes AF, BC, DE, HL.
animate_title:
        ld hl, title_clock
        inc (hl)
        ld a, (hl)
        cp TITLE_STEP_TICKS
        jr c, _show
        ld (hl), 0
        inc hl
        inc (hl)                        ; title_step
_show:  call roll_title_cube
        call show_title_hero
        call show_title_spinner
        call send_sprites
        call clear_sprites
        jp load_rolling_tiles

; Rolls the cube that Pip is leaving. Changes AF, BC, DE, HL.
roll_title_cube:
        ld a, (title_step)
        call find_title_step
        ld a, (title_clock)
        sub TITLE_ROLL_START
        cp ROLL_PHASES * 4
        jr z, _landed
        ret nc
        rrca
        rrca
        and 3
        ld e, a
        ld a, (hl)
        jp draw_rolling_cube
_landed:
        push hl
        ld a, (hl)
        add a, a
        add a, a
        add a, d
        ld hl, roll_table
        call art_entry
        pop hl
        ld (hl), a
        jp draw_cube

; Changes AF, BC, DE, HL.
show_title_hero:
        ld a, (title_step)
        call find_title_hopper
        jr c, _hopping
        or DOWN_LEFT                    ; at rest he looks out of the screen
        jr _pose
_hopping:
        add a, SPRITE_HERO_HOP / HERO_POSE
_pose:  ld b, a
        add a, a
        add a, b
        add a, a
        add a, a                        ; x HERO_POSE
        ld b, a
        ld c, HERO_1_FUR
        call _layer
        ld c, HERO_1_CLOTHES
        call _layer
        ld c, HERO_OUTLINE
_layer: call add_sprite
        ld a, b
        add a, 4
        ld b, a
        ret

; Changes AF, BC, DE, HL.
show_title_spinner:
        ld a, (title_step)
        sub TITLE_SPINNER_LAG
        call find_title_hopper
        ld bc, SPRITE_SPINNER * 256 + SPINNER_COLOUR
        jr nc, _show
        ld b, SPRITE_SPINNER + 4
_show:  call add_sprite
        ld a, b
        add a, SPRITE_SILHOUETTE
        ld b, a
        ld c, HERO_OUTLINE
        jp add_sprite

; In: A = step. Out: B = row and C = column of the cube that it leaves,
; HL = its rotation, D = the direction. Changes AF.
find_title_step:
        and TITLE_STEPS - 1
        ld d, UP_RIGHT
        cp TITLE_STEPS / 2
        jr c, _column
        ld d, UP_LEFT
        neg
        add a, TITLE_STEPS
_column:
        ld c, a
        ld hl, title_cubes
        call art_entry
        ld b, TITLE_LOW_ROW
        bit 0, c
        ret z
        dec b
        set 1, d                        ; downwards
        ret

; In: A = step. Out: D = Y and E = X of a sprite that takes it, A = the
; direction, carry while it is in the air. Changes BC, HL.
find_title_hopper:
        call find_title_step
        ld a, (title_clock)
        cp TITLE_HOP_TICKS
        push af
        jr c, _time
        ld a, TITLE_HOP_TICKS
_time:  ld e, a                         ; ticks in the air, and pixels up or down
        rrca
        and 0x7F
        add a, e                        ; and half as many again across
        bit 0, d
        jr nz, _across
        neg
_across:
        ld l, a
        ld a, c
        add a, a
        add a, c
        add a, a
        add a, a
        add a, a                        ; x CELL_WIDTH
        add a, CELL_X
        add a, l
        ld c, a
        ld a, e
        ld hl, title_arc
        call art_entry
        ld a, b
        call swap_nibbles               ; x CELL_HEIGHT
        add a, CELL_Y
        sub (hl)
        add a, e
        bit 1, d
        jr nz, _down
        sub e
        sub e
_down:  ld b, d
        ld d, a
        ld e, c
        pop af
        ld a, b
        ret

; How far above the straight line a hop is on each tick.
title_arc:
        db 0, 3, 6, 8, 10, 11, 12, 13, 13, 13, 12, 11, 10, 8, 6, 3, 0
