; The menu is a run of pages, each a column of choices, and needs only up, down and
; fire, so it works as well for a player whose keys give nothing but diagonals.
; A page is the number of its choices, a heading, and the choices.

MENU_TOP        equ name_copy + MENU_ROW * SCREEN_COLUMNS + MENU_COLUMN
MENU_CHOICES    equ MENU_TOP + 2 * SCREEN_COLUMNS + 5
IDLE_TIME       equ 150         ; until a demo, in units of TIMER_TICKS

; A line of a page. Choosing it goes on at `scene_code`, with A = its number, from 0.
choice  macro text, scene_code
        db text, 0
        dw scene_code
        endm

menu_levels:
        db 5, "START AT", 0
        irp level, "LEVEL 1", "LEVEL 2", "LEVEL 3", "LEVEL 4", "LEVEL 5"
        choice level, resume_play
        endm

; Asks which level to start at, and goes on at HL with A = 0-4.
level_menu:
        ld (play_step), hl
        ld hl, menu_levels

; Shows a page of a game's own, and goes on to what is chosen.  In: HL = page.
options_menu:
        ld a, SCENE_OPTIONS
        ld (scene), a
        call open_menu

; Lets ticks pass until a choice is made; left alone, it starts a demo instead.
choose: ld a, IDLE_TIME
        ld (menu_idle), a
_tick:  call draw_cursor
        call next_tick
        call animate_title
        call escape_held
        jp z, games_menu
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
        jr choose
_chosen:
        ld a, EFFECT_MENU_SELECT
        call play_effect
        ld a, (menu_choice)
        add a, a
        ld hl, menu_scenes
        call art_entry
        inc hl
        ld h, (hl)
        ld l, a
        ld a, (menu_choice)
        jp (hl)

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
        ld ix, menu_scenes
_line:  push de
        call print
        rept 2
        ld a, (hl)
        ld (ix + 0), a
        inc hl
        inc ix
        endm
        ex (sp), hl
        ld de, SCREEN_COLUMNS
        add hl, de
        ex de, hl
        pop hl
        djnz _line
        ret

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
