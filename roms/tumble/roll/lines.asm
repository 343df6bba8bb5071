; Lines: five finished cubes one after another in a row, a column or a diagonal.
; A gap does not break a line, but any other cube does.

LINE_LENGTH     equ 5

; Every track with room for five cubes: its first cell, the step to the next, and
; how many cells it has. Along a row or column every other cell can hold a cube.
ALONG_ROW       equ 2
ALONG_COLUMN    equ 2 * BOARD_SIZE
FALLING         equ BOARD_SIZE + 1
RISING          equ BOARD_SIZE - 1

track macro row, column, step, cells
        db low board + row * BOARD_SIZE + column, step, cells
        endm

tracks: irp n, 0, 2, 4, 6, 8
        track n, 0, ALONG_ROW, 5
        track 0, n, ALONG_COLUMN, 5
        endm
        track 4, 0, FALLING, 5
        track 2, 0, FALLING, 7
        track 0, 0, FALLING, 9
        track 0, 2, FALLING, 7
        track 0, 4, FALLING, 5
        track 0, 4, RISING, 5
        track 0, 6, RISING, 7
        track 0, 8, RISING, 9
        track 2, 8, RISING, 7
        track 4, 8, RISING, 5
TRACKS          equ ($ - tracks) / 3

; Counts a hero's lines into HERO_LINES, and notes their cubes in line_marks.
; In: IY = hero.  Changes AF, BC, DE, HL.
count_lines:
        ld a, (iy + HERO_CUBES)
        cp LINE_LENGTH
        ret c
        ld hl, tracks
        ld bc, TRACKS * 256     ; C counts the lines
_track: push bc
        ld e, (hl)
        inc hl
        ld c, (hl)
        inc hl
        ld b, (hl)
        inc hl
        push hl
        ld h, high board
        ld l, e
        call find_line
        pop hl
        pop bc
        jr nz, _next
        inc c
_next:  djnz _track
        ld a, c
        cp (iy + HERO_LINES)
        ret z
        ld (iy + HERO_LINES), a
        ld a, EFFECT_LINE
        jp play_effect

; In:  IY = hero, HL = a track's first cell, C = its step, B = its cells
; Out: Z if he has a line on it, which is then marked.  Changes AF, B, DE, L.
find_line:
        ld d, (iy + HERO_MARK)
        ld e, LINE_LENGTH       ; cubes still wanted
_cell:  ld a, (hl)
        inc a
        jr z, _next             ; CELL_EMPTY
        ld a, (hl)
        and d
        jr nz, _his
        ld e, LINE_LENGTH + 1
_his:   dec e
        jr z, mark_line
_next:  ld a, l
        add a, c
        ld l, a
        djnz _cell
        or 1
        ret

; In: HL = the last cube of a line, C = the step.  Out: Z.  Changes A, B, L.
mark_line:
        ld b, LINE_LENGTH
_cell:  ld a, (hl)
        inc a
        jr z, _back
        set 7, l                ; the same cell in line_marks
        ld (hl), d
        res 7, l
        dec b
        ret z
_back:  ld a, l
        sub c
        ld l, a
        jr _cell

; Call once a tick: flashes the cubes of every line.  Changes AF, BC, DE, HL.
flash_lines:
        ld hl, line_marks
        ld b, 0
_row:   ld c, 0
_cell:  ld a, (hl)
        or a
        jr z, _next
        push bc
        push hl
        call board_cell
        ld a, (scene_count)
        ld e, a
        ld a, (hl)
        call draw_flashing_cube
        pop hl
        pop bc
_next:  inc hl
        inc c
        ld a, c
        cp BOARD_SIZE
        jr c, _cell
        inc b
        ld a, b
        cp BOARD_SIZE
        jr c, _row
        ret
