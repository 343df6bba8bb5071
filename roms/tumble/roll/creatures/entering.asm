; Bringing the next creature of the cast onto the board.

GRACE_TICKS     equ 32          ; a newcomer stands this long before it can hurt
FACES           equ 6
SIDE_COLUMNS    equ BOARD_SIZE / 2

; Call once a tick, unless all is frozen.  Changes all but IY.
run_schedule:
        ld hl, entry_timer
        ld b, 2                 ; flee_timer as well
        call run_timers
        ld hl, (entry_timer)
        ld a, h
        or l
        ret nz
        ld a, (entry_gap)
        ld (entry_timer), a
        ld a, (crowd_limit)
        call find_room
        ret nz
        call find_entrance
        ret nc
        call next_kind

; In: IX = a free record, A = kind, B, C = the cube to drop onto
enter_creature:
        ld (ix + OBJ_KIND), a
        ld (ix + CREATURE_GRACE), GRACE_TICKS
        ld (ix + CREATURE_HUNT), HUNT_HOPS
        cp COLOURED
        call z, take_next_face
        call drop_object
        jp pose_creature

; Chooses the left or the right side by chance, and there the outermost or the
; innermost of the highest cubes.
; Out: carry if that side has a cube, and then B, C = its row and column.
; Changes A, DE, HL.
find_entrance:
        call random
        and 3
        add a, a
        ld e, a
        ld d, 0
        ld hl, entrance_searches
        add hl, de
        ld b, d
        ld c, (hl)
        inc hl
        ld e, (hl)
_row:   push bc
        ld d, SIDE_COLUMNS
_cell:  call cube_at
        jr c, _found
        ld a, c
        add a, e
        ld c, a
        dec d
        jr nz, _cell
        pop bc
        inc b
        ld a, b
        cp BOARD_SIZE
        jr c, _row
        ret
_found: pop de
        ret

; The column to look at first, and the step to the next.
entrance_searches:
        db 0, 1
        db BOARD_SIZE - 1, -1
        db SIDE_COLUMNS - 1, -1
        db SIDE_COLUMNS + 1, 1

; Out: A = the kind whose turn it is. A bouncer stands in for a second chaser,
; and for a second spinner, which might leave a hero's cube no record in `rolls`.
; Changes F, DE, HL.
next_kind:
        ld hl, (next_in_cast)
        ld a, (hl)
        cp CAST_END
        jr nz, _take
        ld hl, (cast)
_take:  ld a, (hl)
        inc hl
        ld (next_in_cast), hl
        cp SPINNER
        jr z, _alone
        cp CHASER
        ret nz
_alone: ld d, a
        call kind_is_absent
        ld a, d
        ret c
        ld a, BOUNCER
        ret

; Gives a coloured creature its colour. The six take turns.  Changes AF, HL.
take_next_face:
        ld hl, next_face
        ld a, (hl)
        ld (ix + CREATURE_FACE), a
        inc (hl)
        cp FACES - 1
        ret c
        ld (hl), 0
        ret
