; Whether the boxes of a level are connected. Every such board can be cleared.

; Lights the boxes that can be reached from the start. If only lone ones are left, it
; takes those out of the level, and also a disc that no box is next to.
; Out: carry if the level is refused and unchanged, and then HL = why.  Changes all.
join_level:
        call lay_board
        ld a, (start_place)
        call cell_of
        ld l, UNLIT
        call has_neighbour
        ld hl, text_lone_start
        scf
        ret nz
        call reach_box
_flood: ld iy, spread_light
        call any_place
        jr nz, _flood
        ld iy, find_island
        call any_place
        ld hl, text_not_connected
        scf
        ret nz
        ld iy, drop_if_lone
        call each_place
        or a
        ret

; As each_place.  Out: NZ if the routine has set place_found.
any_place:
        xor a
        ld (place_found), a
        call each_place
        ld a, (place_found)
        or a
        ret

; The rest take a row and column in B and C.

spread_light:
        ld l, FINISHED
        call is_unlit_beside
        ret nz
; Lights the box, and sets place_found.
reach_box:
        ld a, FINISHED
        call paint_cell
        jr note_place

find_island:
        ld l, UNLIT
        call is_unlit_beside
        ret nz
note_place:
        ld a, 1
        ld (place_found), a
        ret

drop_if_lone:
        ld l, FINISHED
        call has_neighbour
        ret z
        call lift_disc
        jp remove_box

; Out: as has_neighbour, but NZ if there is no unlit box here.
is_unlit_beside:
        push hl
        call cell_at
        pop hl
        cp UNLIT
        ret nz

; In: L = a cell's byte.  Out: Z if a hop reaches such a cell.  Changes A, DE, H.
has_neighbour:
        ld h, DOWN_RIGHT
_way:   push bc
        push hl
        ld a, h
        call direction_steps
        ld a, b
        add a, d
        ld b, a
        ld a, c
        add a, e
        ld c, a
        call cell_at
        pop hl
        pop bc
        jr nc, _next
        cp l
        ret z
_next:  dec h
        jp p, _way
        ret

text_lone_start:    db "NOT SAVED: THE START IS ALONE", 0
text_not_connected: db "NOT SAVED: NOT CONNECTED", 0
