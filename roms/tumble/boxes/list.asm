; The editor's list, which shows one level at a time, with its code.

CODE_ROW        equ 1
NOTICE_ROW      equ 3
HELP_ROW        equ 22          ; and the next
LEVEL_OF_COLUMN equ 7           ; of the first number in text_level_of

open_level_list:
        call open_boxes_screen

show_level_list:
        call fetch_level
        call load_box_colours
        ld hl, page_list_help
        call draw_editor_screen
        ld hl, text_level_of
        xor a
        call print_centred
        ld de, name_copy + LEVEL_OF_COLUMN
        ld a, (stage)
        call print_number
        inc de
        ld a, (level_count)
        call print_number
        call print_own_code

level_list:
        ld a, SCENE_LEVEL_LIST
        ld (scene), a
        call next_tick
        call spin_disc
        ld a, (hero_1 + HERO_PRESSED)
        ld b, a
        and PAD_FIRE
        ld a, (stage)
        jp nz, new_solo_game
        ld a, b
        and PAD_LEFT | PAD_RIGHT
        jr nz, turn_page
        call typed_key
        cp KEY_ESC
        jp z, title
        cp KEY_E
        jp z, edit_listed_level
        cp KEY_D
        jr z, delete_level
        cp KEY_F
        jr z, format_sram
        cp KEY_A
        ld hl, edit_empty_level
        jr z, add_level
        cp KEY_C
        ld hl, type_code
        jr nz, level_list

; In: HL = the scene that makes the level
add_level:
        ld a, (level_count)
        cp MOST_LEVELS
        jr nc, _full
        jp (hl)
_full:  ld hl, text_list_full
        call refuse
        jr level_list

; In: A = PAD_LEFT or PAD_RIGHT
turn_page:
        cp PAD_LEFT
        push af
        call z, previous_level
        pop af
        call nz, following_level
        ld a, EFFECT_MENU_MOVE
        call play_effect
        jp show_level_list

delete_level:
        ld hl, text_delete
        call confirm
        call remove_level
        jr show_changed_list

; Takes an SRAM that is not blank, once the player has agreed to erase it.
format_sram:
        ld a, (sram_slot)
        cp NO_SRAM
        jr nz, level_list
        ld hl, text_format
        call confirm
        ld hl, is_writable
        call find_sram
        call save_store

show_changed_list:
        ld a, EFFECT_MENU_SELECT
        call play_effect
        jp show_level_list

; Asks a question, and returns only for a yes. Like next_tick, it is for the top level
; of a scene.  In: HL = the question.
confirm:
        call show_notice
        ld hl, page_confirm_help
        call show_help
        pop hl
        ld (play_step), hl
        ld a, SCENE_QUESTION
        ld (scene), a
_tick:  call next_tick
        call typed_key
        cp KEY_RETURN
        jp z, resume_play
        cp KEY_ESC
        jr nz, _tick
        jp show_level_list

; Draws `level`, and says where levels are kept.  In: HL = the help, as a page.  Changes all.
draw_editor_screen:
        push hl
        call clear_sprites
        call clear_screen
        call draw_rule
        pop hl
        call print_page
; The same, leaving the help as it is.
redraw_level:
        call lay_board
        ld hl, text_in_sram
        ld a, (sram_slot)
        cp NO_SRAM
        jr nz, show_notice
        ld hl, text_no_sram
        jr show_notice

; In: HL = why not.  Changes all.
refuse: push hl
        ld a, EFFECT_TIME_WARNING
        call play_effect
        pop hl

; In: HL = string.  Changes AF, BC, DE, HL.
show_notice:
        ld de, name_copy + NOTICE_ROW * SCREEN_COLUMNS
        ld b, SCREEN_COLUMNS
        call blank_tiles
        ld a, NOTICE_ROW
        jp print_centred

; In: HL = page.  Changes AF, BC, DE, HL.
show_help:
        ld de, name_copy + HELP_ROW * SCREEN_COLUMNS
        ld b, 2 * SCREEN_COLUMNS
        call blank_tiles
        jp print_page

text_level_of:  db "LEVEL 00/00    LEFT/RIGHT:MORE", 0
page_list_help: db HELP_ROW, "SPACE:PLAY E:EDIT A:ADD C:CODE", 0
                db HELP_ROW + 1, "D:DELETE F:FORMAT SRAM ESC:END", 0, 0
page_confirm_help:
                db HELP_ROW, "RETURN:YES  ESC:NO", 0, 0
text_in_sram:   db "LEVELS ARE KEPT IN SRAM", 0
text_no_sram:   db "NO SRAM: KEPT UNTIL POWER-OFF", 0
text_list_full: db "THE LIST IS FULL", 0
text_delete:    db "DELETE THIS LEVEL?", 0
text_format:    db "ERASE ANOTHER GAME'S SRAM?", 0
