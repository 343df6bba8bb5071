; The title screen.

menu_games:
        db 4, "PUSH SPACE TO PLAY", 0
        choice "ROLL", roll_menu
        choice "PYRAMID", pyramid_menu
        choice "MINI", mini_menu
        choice "BOXES", boxes_menu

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
        jp choose
