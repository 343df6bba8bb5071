; Editing `level`.

MIDDLE_PLACE    equ 0x46
GATHER_TICKS    equ 3           ; two keys of a diagonal may come this far apart
REPEAT_TICKS    equ 14
EDITOR_ARROW    equ 15          ; white

edit_listed_level:
        xor a
        jr edit_level

edit_empty_level:
        ld hl, level
        ld bc, BOX_ROWS - 1
        xor a
        call fill_memory
        ld a, NO_PLACE
        ld (disc_place), a
        ld a, MIDDLE_PLACE
        call cell_of
        call put_start
edit_new_level:
        ld a, 1

; In: A = 1 if saving is to add it to the list
edit_level:
        ld (level_is_new), a
        ld a, (start_place)
        ld (cursor_place), a
        ld hl, page_editor_help
        call draw_editor_screen
        ld a, SCENE_EDITOR
        ld (scene), a

editing:
        call next_tick
        call spin_disc
        call steer_cursor
        call clear_sprites
        ld a, (cursor_place)
        ld l, EDITOR_ARROW
        call draw_arrow
        call typed_key
        ld hl, put_disc
        cp KEY_D
        jr z, _change
        ld hl, put_start
        cp KEY_B
        jr z, _change
        cp KEY_RETURN
        jr z, save_level
        cp KEY_ESC
        jp z, show_level_list
        ld a, (hero_1 + HERO_PRESSED)
        and PAD_FIRE
        jr z, editing
        ld hl, toggle_box
_change:
        ld a, (cursor_place)
        call cell_of
        call jump_to_hl
        ld a, EFFECT_MENU_MOVE
        call play_effect
        call redraw_level
        jr editing

save_level:
        call join_level
        jr nc, _valid
        call refuse
        jr editing
_valid: ld a, (level_is_new)
        or a
        push af
        call nz, insert_level
        pop af
        call z, replace_level
        jp show_changed_list

; These take the row and column in B and C, and change AF, E and HL. The start always
; has a box, and the disc never.

toggle_box:
        call is_start
        ret z
        call lift_disc
        call box_bit
        xor (hl)
        ld (hl), a
        ret

put_start:
        call lift_disc
        call place_of
        ld (start_place), a
        call box_bit
        or (hl)
        ld (hl), a
        ret

; On the disc itself, this takes it away.
put_disc:
        call is_start
        ret z
        call lift_disc
        ret z
        call place_of
        ld (disc_place), a
remove_box:
        call box_bit
        cpl
        and (hl)
        ld (hl), a
        ret

; Out: Z if the disc was there.
lift_disc:
        call is_disc
        ret nz
        ld (hl), NO_PLACE
        ret

; Call once a tick. One direction moves the cursor too: across to the next place in
; the row, and up or down in a zigzag.  Changes AF, BC, DE, HL.
steer_cursor:
        ld hl, cursor_ways
        ld a, (hero_1 + HERO_PRESSED)
        and PAD_DIRECTIONS
        ld b, (hl)
        or b
        ld (hl), a
        inc hl                  ; cursor_wait
        jr z, _wait
        inc b
        djnz _wait
        ld (hl), GATHER_TICKS   ; the first key since it last moved
_wait:  dec (hl)
        ret nz
        ld (hl), REPEAT_TICKS
        dec hl
        ld a, (hero_1 + HERO_PAD)
        or (hl)
        ld (hl), 0
        ld l, a
        call _axis
        ld d, a
        call _axis
        ld e, a
        ld a, (cursor_place)
        call cell_of
        ld a, d
        or a
        jr nz, _upright
        sla e
        jr _move
_upright:
        add a, b
        ld b, a
        ld a, e
        or a
        jr nz, _move
        ld a, c
        xor 1
        cp BOX_COLUMNS
        jr c, _zigzag
        sub 2
_zigzag:
        ld c, a
_move:  ld a, c
        add a, e
        ld c, a
        call is_place
        ret nc
        call place_of
        ld (cursor_place), a
        ret
_axis:  rr l                    ; the next two bits, as -1, 0 or 1
        sbc a, a
        rr l
        adc a, 0
        ret

page_editor_help:
        db 1, "SPACE:BOX  D:DISC  B:START", 0
        db HELP_ROW, "RETURN:SAVE  ESC:CANCEL", 0, 0
