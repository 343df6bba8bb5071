; How heroes and creatures move: hopping, dropping in and falling off.
; These routines take the object in IX, and keep IX and IY.

HOP_STEPS       equ 16          ; places on the way from one cell to the next
DROP_SPEED      equ 4           ; pixels a tick
FALL_TOP_SPEED  equ 6
SCREEN_HEIGHT   equ 192
ABOVE_SCREEN    equ 256 - 16    ; the Y of a sprite that is about to enter
TOUCH_DISTANCE  equ 8           ; pixels, both across and down

; Stands an object on a cell.
; In: B, C = row and column.  Changes AF.
place_object:
        ld (ix + OBJ_ROW), b
        ld (ix + OBJ_COLUMN), c
; The same for the cell that it already has.
stand_object:
        ld (ix + OBJ_STATE), STATE_STANDING
        call cell_y
        ld (ix + OBJ_Y), a
        call cell_x
        ld (ix + OBJ_X), a
        ret

; Lets an object down onto a cell from above the screen.
; In: B, C = row and column.  Changes AF.
drop_object:
        call place_object
        ld (ix + OBJ_STATE), STATE_DROPPING
        ld (ix + OBJ_Y), ABOVE_SCREEN
        ld (ix + OBJ_HOP_ROWS), 0
        ret

; Starts a hop to a neighbouring cell, at OBJ_SPEED.
; In: A = direction.  Changes AF, DE.
start_hop:
        ld (ix + OBJ_DIRECTION), a
        call direction_steps
; Starts a hop of any length, even none.
; In: D, E = rows and columns to go, signed.  Changes AF.
start_leap:
        ld (ix + OBJ_STATE), STATE_HOPPING
        ld (ix + OBJ_PROGRESS), 0
        ld (ix + OBJ_HOP_ROWS), d
        ld (ix + OBJ_HOP_COLUMNS), e
        ld a, (ix + OBJ_ROW)
        add a, d
        ld (ix + OBJ_ROW), a
        ld a, (ix + OBJ_COLUMN)
        add a, e
        ld (ix + OBJ_COLUMN), a
        ret

; Sends an object down and out of the screen from where it is.  Changes nothing.
start_fall:
        ld (ix + OBJ_STATE), STATE_FALLING
        ld (ix + OBJ_PROGRESS), 0
        ret

; Moves an object by one tick.
; Out: carry if it has just landed. It is then standing, and the caller looks at
;      what it stands on and calls start_fall if that is nothing.
; Changes AF, BC, DE, HL.
move_object:
        ld a, (ix + OBJ_STATE)
        cp STATE_HOPPING
        jr z, move_hopping
        cp STATE_DROPPING
        jr z, move_dropping
        cp STATE_FALLING
        jr z, move_falling
        or a
        ret

move_dropping:
        ld a, (ix + OBJ_Y)
        add a, DROP_SPEED
        ld (ix + OBJ_Y), a
        ld b, a
        call cell_y
        sub b
        cp DROP_SPEED
        ret nc
land_object:
        call stand_object
        scf
        ret

move_falling:
        inc (ix + OBJ_PROGRESS)
        ld a, (ix + OBJ_PROGRESS)
        srl a
        srl a
        inc a
        cp FALL_TOP_SPEED
        jr c, _fall
        ld a, FALL_TOP_SPEED
_fall:  add a, (ix + OBJ_Y)
        ld (ix + OBJ_Y), a
        sub SCREEN_HEIGHT
        cp 2 * FALL_TOP_SPEED
        ret nc
        ld (ix + OBJ_STATE), STATE_ABSENT
        or a
        ret

; The place is worked out backwards from the cell that the hop ends on.
move_hopping:
        ld a, (ix + OBJ_PROGRESS)
        add a, (ix + OBJ_SPEED)
        jr c, land_object
        ld (ix + OBJ_PROGRESS), a
        rrca
        rrca
        rrca
        rrca
        and HOP_STEPS - 1
        ld e, a
        ld d, 0
        ld hl, hop_heights
        add hl, de
        ld a, HOP_STEPS
        sub e
        add a, low hop_ys       ; by the steps to go
        ld e, a
        ld d, high hop_ys
        ld a, (de)
        ld c, a
        call cell_y
        sub (hl)
        ld b, (ix + OBJ_HOP_ROWS)
        call step_back
        ld (ix + OBJ_Y), a
        ld hl, hop_xs - hop_ys
        add hl, de
        ld c, (hl)
        call cell_x
        ld b, (ix + OBJ_HOP_COLUMNS)
        call step_back
        ld (ix + OBJ_X), a
        or a
        ret

hop_heights:
        db 0, 3, 6, 8, 10, 11, 12, 13, 13, 13, 12, 11, 10, 8, 6, 3

; Out: A = A - B * C, where B is signed.  Changes F, B.
step_back:
        inc b
        dec b
        ret z
        jp m, _add
_sub:   sub c
        djnz _sub
        ret
_add:   add a, c
        inc b
        jr nz, _add
        ret

; Out: A = the Y of a sprite that stands on the object's row.  Changes F.
cell_y: ld a, (ix + OBJ_ROW)
        inc a
        jr grid_entry

; Out: A = the X of a sprite that stands on the object's column.  Changes F.
cell_x: ld a, (ix + OBJ_COLUMN)
        add a, column_xs - row_ys + 1
; In: A = an offset in grid_tables. Out: A = the byte there.
grid_entry:
        push hl
        ld l, a
        ld h, high grid_tables
        ld a, (hl)
        pop hl
        ret

; In: A = direction.  Out: D, E = the rows and columns it goes, 1 or -1.  Changes F.
direction_steps:
        ld de, 0x0101
        bit 1, a
        jr nz, _across
        ld d, -1
_across:
        bit 0, a
        ret nz
        ld e, -1
        ret

; Out: B, C = the object's row and column.
object_cell:
        ld b, (ix + OBJ_ROW)
        ld c, (ix + OBJ_COLUMN)
        ret

; In: A = direction.  Out: B, C = the cell that a hop would reach.  Changes AF, DE.
cell_ahead:
        call direction_steps
        ld a, (ix + OBJ_ROW)
        add a, d
        ld b, a
        ld a, (ix + OBJ_COLUMN)
        add a, e
        ld c, a
        ret

; In:  IY = hero
; Out: carry if he is standing or hopping, and the object touches him.  Changes A.
touching:
        ld a, (iy + OBJ_STATE)
        dec a
        cp STATE_HOPPING
        ret nc
        ld a, (ix + OBJ_X)
        sub (iy + OBJ_X)
        add a, TOUCH_DISTANCE
        cp 2 * TOUCH_DISTANCE + 1
        ret nc
        ld a, (ix + OBJ_Y)
        sub (iy + OBJ_Y)
        add a, TOUCH_DISTANCE
        cp 2 * TOUCH_DISTANCE + 1
        ret
