; The cubes: rolling them, and seeing when they are finished.

; A cube in mid-roll has a record in `rolls`. Its cell keeps the old rotation,
; with CELL_ROLLING_BIT set, until the roll ends.
ROLL_TIMER      equ 0           ; ticks to go; 0 if the record is free
ROLL_ROW        equ 1
ROLL_COLUMN     equ 2
ROLL_DIRECTION  equ 3
ROLL_SIZE       equ 4
MAX_ROLLS       equ 6

PHASE_TICKS     equ 4
ROLL_TICKS      equ ROLL_PHASES * PHASE_TICKS
CELL_FINISHED   equ (1 << CELL_FINISHED_1_BIT) | (1 << CELL_FINISHED_2_BIT)
CUBE_POINTS     equ 0x0300

; Looks at what there is to stand on. A model is nothing to stand on.
; In:  B, C = row and column, on the board or off it
; Out: carry if there is a cube, and then A = its cell's byte and HL = the cell
roll_cube_at:
        ld a, b
        cp BOARD_SIZE
        ret nc
        ld a, c
        cp BOARD_SIZE
        ret nc
        and BOARD_SIZE - 2      ; 0 in the first and last column
        or b
        ret z
        call board_cell
        ld a, (hl)
        cp CELL_EMPTY
        ret

; In: A = a cube's byte.  Out: A = the face on top, 0-5.  Changes F, DE, HL.
top_face:
        and CELL_ROTATION
        ld e, a
        ld d, 0
        ld hl, rotation_faces
        add hl, de
        add hl, de
        add hl, de
        ld a, (hl)
        ret

; Sets a cube rolling, unless it is finished, is rolling already or is not there.
; In: B, C = row and column, A = direction.  Changes AF, DE, HL.
roll_cube:
        ld d, a
        call cube_at
        ret nc
        and ~CELL_ROTATION
        ret nz
        push hl
        ld hl, rolls
        ld e, MAX_ROLLS
_find:  cp (hl)
        jr z, _start
        rept ROLL_SIZE
        inc hl
        endm
        dec e
        jr nz, _find
        pop hl
        ret
_start: ld (hl), ROLL_TICKS + 1
        inc hl
        ld (hl), b
        inc hl
        ld (hl), c
        inc hl
        ld (hl), d
        pop hl
        set CELL_ROLLING_BIT, (hl)
        ret

; Call once a tick: moves every rolling cube on.  Changes all.
run_rolls:
        ld ix, rolls
        ld b, MAX_ROLLS
_roll:  push bc
        ld a, (ix + ROLL_TIMER)
        or a
        call nz, run_roll
        ld bc, ROLL_SIZE
        add ix, bc
        pop bc
        djnz _roll
        ret

; In: IX = a roll under way.  Keeps IX.
run_roll:
        ld b, (ix + ROLL_ROW)
        ld c, (ix + ROLL_COLUMN)
        call board_cell
        dec (ix + ROLL_TIMER)
        jr z, complete_roll
        ld a, ROLL_TICKS
        sub (ix + ROLL_TIMER)
        ld e, -1
_phase: inc e
        sub PHASE_TICKS
        jr nc, _phase
        add a, PHASE_TICKS
        ret nz                  ; still the same picture
        ld d, (ix + ROLL_DIRECTION)
        ld a, (hl)
        and CELL_ROTATION
        jp draw_rolling_cube

; Gives a cube its new rotation. If that is a model's, the cube is finished for
; the model's owner, whoever rolled it.
; In: IX = the roll; B, C, HL = its cell.  Keeps IX.
complete_roll:
        ld a, (hl)
        and CELL_ROTATION
        ld e, (ix + ROLL_DIRECTION)
        call turn_rotation
        ld (hl), a
        ld iy, hero_1
        ld a, (MODEL_1_CELL)
        cp (hl)
        jr z, finish_cube
        ld iy, hero_2
        ld a, (MODEL_2_CELL)
        cp (hl)
        jr z, finish_cube
        ld a, (hl)
        call draw_cube
        ld a, EFFECT_ROLL
        jp play_effect

; In: IY = hero, A = rotation; B, C, HL = the cell.  Keeps IX.
finish_cube:
        or (iy + HERO_MARK)
        ld (hl), a
        push bc
        call draw_cube
        pop bc
        inc (iy + HERO_CUBES)
        ld a, EFFECT_CUBE_FINISHED
        call play_effect        ; keeps BC
        ld a, (scene)
        cp SCENE_BONUS
        ret z                   ; which has prizes of its own, and no lines
        call count_lines
        ld de, CUBE_POINTS
        jp add_points

; Draws a row of the board, gaps and all.  In: B = row.  Changes AF, C, DE, HL.
draw_board_row:
        ld a, b
        and 1
_cell:  ld c, a
        call board_cell
        ld a, (hl)
        push bc
        call draw_cube
        pop bc
        ld a, c
        add a, 2
        cp BOARD_SIZE
        jr c, _cell
        ret
