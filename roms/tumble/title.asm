; The title screen.

menu_games:
        db 4, "CHOOSE A GAME", 0
        choice "ROLL", roll_menu
        choice "PYRAMID", pyramid_menu
        choice "MINI", mini_menu
        choice "BOXES", boxes_menu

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
games_menu:
        ld a, SCENE_TITLE
        ld (scene), a
        ld hl, menu_games
        call open_menu
        ld hl, text_push_fire
        ld a, MENU_ROW + MENU_ROWS - 1
        call print_centred
        jp choose
