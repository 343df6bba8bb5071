; Lines: five finished cubes one after another in a row, a column or a diagonal.
; A gap does not break a line, but any other cube does. A finished cube stays so,
; and lines can therefore be counted as they are made.

LINE_LENGTH     equ 5

; The four ways a line can run, each as the step to its next cube: in columns,
; and in `board`. Along a row or column only every other cell can hold a cube.
axes:   db  2, 2
        db  0, 2 * BOARD_SIZE
        db  1, BOARD_SIZE + 1
        db -1, BOARD_SIZE - 1
AXES            equ 4

; Adds the lines that a newly finished cube completes to HERO_LINES.
; In: IY = its hero; B, C = its row and column.  Changes AF, BC, DE, HL.
count_lines:
        call lines_through
        ld a, e
        or a
        ret z
        add a, (iy + HERO_LINES)
        ld (iy + HERO_LINES), a
        ld a, EFFECT_LINE
        jp play_effect

; In:  IY = hero; B, C = the row and column of a cube of his
; Out: D = the lines that it lies on, E = those that would be no lines without it,
;      HL = its cell.  Changes AF, B.
lines_through:
        push ix
        call board_cell
        ld ix, axes
        ld de, 0
        ld b, AXES
_axis:  push bc
        push de
        ld e, (ix + 0)
        ld d, (ix + 1)
        call measure_run
        push af
        xor a                   ; and the other way
        sub d
        ld d, a
        xor a
        sub e
        ld e, a
        call measure_run
        pop bc
        ld c, a                 ; B and C are the runs on either side
        pop de
        add a, b
        cp LINE_LENGTH - 1
        jr c, _next
        inc d
        ld a, LINE_LENGTH - 1
        cp b
        jr c, _next
        cp c
        jr c, _next
        inc e
_next:  inc ix
        inc ix
        pop bc
        djnz _axis
        pop ix
        ret

; In:  IY = hero; HL, C = a cell and its column; D, E = the step, in cells and columns
; Out: A = how many of his cubes follow that cell.  Changes F.
measure_run:
        push bc
        push hl
        ld b, 0
_step:  ld a, c
        add a, e
        cp BOARD_SIZE
        jr nc, _end
        ld c, a
        ld a, l                 ; `board` starts a page
        add a, d
        cp BOARD_CELLS
        jr nc, _end
        ld l, a
        ld a, (hl)
        cp CELL_EMPTY
        jr z, _step
        and (iy + HERO_MARK)
        jr z, _end
        inc b
        jr _step
_end:   ld a, b
        pop hl
        pop bc
        ret

; Notes in line_marks which cubes are in a hero's lines.
; In: IY = hero.  Changes AF, BC, DE, HL.
mark_lines:
        ld bc, 0
_cell:  call cube_at
        jr nc, _next
        and (iy + HERO_MARK)
        jr z, _next
        push bc
        call lines_through
        pop bc
        set LINE_MARKS_BIT, l
        ld (hl), d
_next:  call next_cell
        jr c, _cell
        ret

; Call once a tick: flashes the cubes in line_marks.  Changes AF, BC, DE, HL.
flash_lines:
        ld bc, 0
_cell:  call board_cell
        ld d, (hl)
        set LINE_MARKS_BIT, l
        ld a, (scene_count)
        ld e, a
        ld a, (hl)
        or a
        ld a, d
        push bc
        call nz, draw_flashing_cube
        pop bc
        call next_cell
        jr c, _cell
        ret

; Steps through the cells that can hold a cube, from 0, 0.
; In and out: B, C = row and column.  Out: carry unless that was the last.  Changes A.
next_cell:
        inc c
        inc c
        ld a, c
        sub BOARD_SIZE
        ret c
        ld c, a
        inc b
        ld a, b
        cp BOARD_SIZE
        ret
