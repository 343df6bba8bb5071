; The title screen and its menu.
;
; The menu is a run of pages, each a column of choices, and needs only up, down and
; fire, so it works as well for a player whose keys give nothing but diagonals.
; A page is the number of its choices, then a heading and the choices as strings.

MENU_TOP        equ name_copy + MENU_ROW * SCREEN_COLUMNS + MENU_COLUMN
MENU_CHOICES    equ MENU_TOP + 2 * SCREEN_COLUMNS + 5
IDLE_TIME       equ 150         ; until a demo, in units of TIMER_TICKS

menu_players:   db 2, "ROLL", 0, "1 PLAYER", 0, "2 PLAYERS", 0
menu_levels:    db 5, "START AT", 0
                db "LEVEL 1", 0, "LEVEL 2", 0, "LEVEL 3", 0, "LEVEL 4", 0, "LEVEL 5", 0
menu_sets:      db 2, "BEST OF", 0, "3 SETS", 0, "5 SETS", 0
text_push_fire: db "PUSH SPACE", 0

title:  xor a
        ld (demo), a
        call play_tune          ; TUNE_NONE
        call close_curtain
; The first scene after power-on.
show_title:
        call load_title_art
        call draw_title
        ld a, TUNE_TITLE
        call play_tune
        ld a, SCENE_TITLE
        ld (scene), a

; Each game has pages of its own. With more than one game, a page of games goes first.
roll_menu:
        ld hl, menu_players
        call open_menu
        ld hl, text_push_fire
        ld a, MENU_ROW + MENU_ROWS - 1
        call print_centred
        call choose
        ld hl, scene
        ld (hl), SCENE_OPTIONS
        or a
        jr nz, _duel
        ld hl, menu_levels
        call open_menu
        call choose
        jp start_solo
_duel:  ld hl, menu_sets
        call open_menu
        call choose
        jp start_duel

; Shows a page, with the cursor on its first choice.  In: HL = page.  Changes all.
open_menu:
        ld (menu_items), hl
        xor a
        ld (menu_choice), a
        ld hl, MENU_TOP
        ld c, MENU_ROWS
_clear: ld b, MENU_COLUMNS
_tile:  ld (hl), TILE_BLANK
        inc hl
        djnz _tile
        ld de, SCREEN_COLUMNS - MENU_COLUMNS
        add hl, de
        dec c
        jr nz, _clear
        ld hl, (menu_items)
        ld b, (hl)
        inc hl
        push bc
        ld a, MENU_ROW
        call print_centred
        pop bc
        ld de, MENU_CHOICES
_line:  push de
        call print
        ex (sp), hl
        ld de, SCREEN_COLUMNS
        add hl, de
        ex de, hl
        pop hl
        djnz _line
        ret

; Lets ticks pass until a choice is made; left alone, it starts a demo instead.
; Like next_tick, it is for the top level of a scene.
; Out: A = the choice, from 0.  Changes all.
choose: pop hl
        ld (play_step), hl
_touched:
        ld a, IDLE_TIME
        ld (menu_idle), a
_tick:  call draw_cursor
        call next_tick
        call animate_title
        call pressed_by_either
        jr nz, _pressed
        ld hl, menu_idle
        ld b, 1
        call run_timers
        ld a, (menu_idle)
        or a
        jr nz, _tick
        jp start_demo
_pressed:
        ld b, a
        and PAD_FIRE
        jr nz, _chosen
        call move_cursor
        jr _touched
_chosen:
        ld a, EFFECT_MENU_SELECT
        call play_effect
        ld a, (menu_choice)
        jp resume_play

; Moves the cursor, going round at the ends.  In: B = PAD_* pressed.  Changes all.
move_cursor:
        ld hl, (menu_items)
        ld a, (menu_choice)
        rr b                    ; PAD_UP
        jr c, _up
        rr b                    ; PAD_DOWN
        ret nc
        inc a
        cp (hl)
        jr c, _move
        xor a
        jr _move
_up:    or a
        jr nz, _back
        ld a, (hl)
_back:  dec a
_move:  ld (menu_choice), a
        ld a, EFFECT_MENU_MOVE
        jp play_effect

; The cursor nudges at the choice.  Changes AF, BC, DE, HL.
draw_cursor:
        call clear_sprites
        ld a, (menu_choice)
        add a, a
        add a, a
        add a, a
        add a, (MENU_ROW + 2) * 8 - 1
        ld d, a
        ld a, (ticks)
        rrca
        rrca
        rrca
        and 3
        add a, (MENU_COLUMN + 2) * 8
        ld e, a
        ld bc, SPRITE_CURSOR * 256 + CURSOR_COLOUR
        jp add_sprite
