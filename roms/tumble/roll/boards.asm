; The boards, and the puzzle that each stage makes of its board.
;
; A board is drawn as nine rows, even_row and odd_row in turn: O is a cube, a
; dot is a gap, and S is the cube that player 1 starts on. Player 2 starts on
; its mirror image. A row packs into one byte: a bit for each cube, the leftmost
; in bit 0, and in bits 5-7 the place of the S, counting from 1.
;
; A cube rolls only when it is left, so one whose neighbours all lie along one
; diagonal could reach just 4 of its 24 rotations. Give every cube a neighbour
; on each diagonal: then it can be finished however it lies, and whatever has
; disturbed it. testsuite/tests/tumble_data.rs checks this.

MARK.           equ 0x00
MARKO           equ 0x01
MARKS           equ 0x21

even_row macro m1, m2, m3, m4, m5
row_cubes       defl (MARK##m1 & 1) + (MARK##m2 & 1) * 2 + (MARK##m3 & 1) * 4 + (MARK##m4 & 1) * 8 + (MARK##m5 & 1) * 16
row_start       defl (MARK##m1 / 32) + (MARK##m2 / 32) * 2 + (MARK##m3 / 32) * 3 + (MARK##m4 / 32) * 4 + (MARK##m5 / 32) * 5
        db row_start * 32 + row_cubes
        endm

odd_row macro m1, m2, m3, m4
        even_row m1, m2, m3, m4, .
        endm

; Stage 0 is the bonus stage, so its board comes first.
        include "roll/boards/bonus.asm"
boards:
        include "roll/boards/level-1.asm"
        include "roll/boards/level-2.asm"
        include "roll/boards/level-3.asm"
        include "roll/boards/level-4.asm"
        include "roll/boards/level-5.asm"

MODEL_1_CELL    equ board
MODEL_2_CELL    equ board + BOARD_SIZE - 1

; The first stages teach the game: these hops from the start finish a line.
LESSONS         equ 3
LESSON_END      equ 0xFF
lessons:
        dw lesson_1, lesson_2, lesson_3
lesson_1:                               ; down the left edge
        db DOWN_LEFT, DOWN_LEFT, DOWN_LEFT, DOWN_LEFT, DOWN_RIGHT, LESSON_END
lesson_2:                               ; zigzag along the middle row
        db UP_RIGHT, DOWN_RIGHT, UP_RIGHT, DOWN_RIGHT, UP_RIGHT, DOWN_RIGHT
        db UP_RIGHT, DOWN_RIGHT, DOWN_LEFT, LESSON_END
lesson_3:                               ; zigzag down the middle column
        db DOWN_RIGHT, DOWN_LEFT, DOWN_LEFT, DOWN_RIGHT, DOWN_RIGHT, DOWN_LEFT
        db DOWN_LEFT, DOWN_RIGHT, UP_RIGHT, LESSON_END

; Fills `board` with a stage for one player. A stage is always the same puzzle,
; and no cube starts out like a model. Takes up to three frames.
; In:  A = stage 1-50, or 0 for the bonus stage
; Out: B, C = row and column where player 1 starts; D, E = those of player 2
; Changes AF, HL, IX.
load_board:
        ld c, 0
        jr set_board

; The same with a model for player 2 as well. The right half is to that model
; what the left half is to player 1's, so both sides have the same puzzle.
load_duel_board:
        ld c, 1

; While a board is being set, IX points at these on the stack.
SETTING_DUEL    equ 0
SETTING_STAGE   equ 1
SETTING_COLUMN  equ 2                   ; of the start
SETTING_ROW     equ 3

set_board:
        ld b, a
        push bc
        push bc
        ld ix, 0
        add ix, sp
        ld hl, board
        ld de, board + 1
        ld bc, BOARD_CELLS - 1
        ld (hl), CELL_EMPTY
        ldir
        call set_models
        call set_cubes
        pop af                          ; A = the stage
        pop bc
        push bc
        dec a
        cp LESSONS
        call c, set_lesson
        pop bc
        ld d, b
        ld a, BOARD_SIZE - 1
        sub c
        ld e, a
        ret

; Chooses the models. Player 2's is player 1's turned half over, so that it
; shows the other three faces.
set_models:
        ld a, (ix + SETTING_STAGE)
        ld b, a
        add a, a
        add a, b
        add a, a
        add a, b                        ; steps of 7 visit every rotation
_reduce:
        sub ROTATIONS
        jr nc, _reduce
        add a, ROTATIONS
        ld (MODEL_1_CELL), a
        bit 0, (ix + SETTING_DUEL)
        ret z
        ld e, UP_LEFT
        call turn_rotation
        ld e, UP_RIGHT
        call turn_rotation
        ld e, UP_LEFT
        call turn_rotation
        ld (MODEL_2_CELL), a
        ret

; Unpacks the stage's board, and notes the start.
set_cubes:
        ld hl, bonus_board
        ld e, (ix + SETTING_STAGE)
        ld d, 0
        ld b, BOARD_SIZE
_find:  add hl, de
        djnz _find                      ; leaves B = row 0
_row:   ld a, b
        and 1
        ld c, a
        ld a, (hl)
        rlca
        rlca
        rlca
        and 7
        jr z, _cubes
        dec a
        add a, a
        add a, c
        ld (ix + SETTING_COLUMN), a
        ld (ix + SETTING_ROW), b
_cubes: ld a, (hl)
        and 0x1F
        push hl
_cube:  srl a
        push af
        call c, set_cube
        inc c
        inc c
        pop af
        jr nz, _cube
        pop hl
        inc hl
        inc b
        ld a, b
        cp BOARD_SIZE
        jr c, _row
        ret

; Sets a cube by rolling a model about, further in later stages.
; In: B, C = row and column. Keeps BC.
set_cube:
        push bc
        ld hl, MODEL_1_CELL
        ld d, 0                         ; 1 swaps left and right
        bit 0, (ix + SETTING_DUEL)
        jr z, _seed
        ld a, b
        rrca
        and 1                           ; the players share the middle column
        add a, c
        cp BOARD_SIZE / 2 + 1
        jr c, _seed
        ld hl, MODEL_2_CELL
        inc d
        ld a, BOARD_SIZE - 1
        sub c
        ld c, a
_seed:  ld a, (hl)
        push af
        call board_cell                 ; the seed is the place and the stage
        ld h, (ix + SETTING_STAGE)
        call stir_seed
        call stir_seed
        call stir_seed
        ld b, a
        call extra_rolls
        and b
        inc a
        ld b, a
        pop af
_roll:  ld c, a
        call stir_seed
        and 3
        xor d
        ld e, a
        ld a, c
        call turn_rotation
        djnz _roll
        inc b                           ; once more if it looks like a model
        ld c, a
        ld a, (MODEL_2_CELL)
        cp c
        jr z, _again
        ld a, (MODEL_1_CELL)
        cp c
_again: ld a, c
        jr z, _roll
        pop bc
        call board_cell
        ld (hl), a
        ret

; Out: A = the most rolls, after the first, that part a cube from its model: a mask.
extra_rolls:
        ld a, (ix + SETTING_STAGE)
        dec a
        cp LESSONS
        jr c, _none
        cp 10
        ld a, 1
        ret c
        ld a, 3
        ret
_none:  xor a
        ret

; Lays each cube of a lesson one roll from the model, against the hop that leaves it.
; In: A = lesson 0-2; B, C = the start
set_lesson:
        add a, a
        ld e, a
        ld d, 0
        ld hl, lessons
        add hl, de
        ld a, (hl)
        inc hl
        ld h, (hl)
        ld l, a
_hop:   ld a, (hl)
        cp LESSON_END
        ret z
        xor 3                           ; the opposite way
        ld e, a
        ld a, (MODEL_1_CELL)
        call turn_rotation
        push hl
        call board_cell
        ld (hl), a
        pop hl
        dec c
        bit 0, (hl)
        jr z, _across
        inc c
        inc c
_across:
        dec b
        bit 1, (hl)
        jr z, _next
        inc b
        inc b
_next:  inc hl
        jr _hop

; In: A = rotation, E = direction. Out: A = the rotation after that roll. Keeps BC, DE, HL.
turn_rotation:
        push hl
        add a, a
        add a, a
        add a, e
        ld hl, roll_table
        add a, l
        ld l, a
        adc a, h
        sub l
        ld h, a
        ld a, (hl)
        pop hl
        ret

; In: B, C = row and column. Out: HL = the cell. Keeps A, BC, DE.
board_cell:
        push af
        ld a, b
        add a, a
        add a, a
        add a, a
        add a, b
        add a, c
        add a, low board                ; the board lies within one page
        ld l, a
        ld h, high board
        pop af
        ret

; In and out: HL = the seed. Out: A = a pseudo-random byte. Keeps BC, DE.
stir_seed:
        ld a, h
        rrca
        rrca
        rrca
        add a, l
        add a, 0x9D
        ld l, a
        rlca
        rlca
        xor h
        ld h, a
        ret
