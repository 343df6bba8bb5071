; Roll: each cube that is left rolls, until five in a line look like the model.

roll_menu:
        ld hl, roll_rules
        call choose_rules
        ld hl, menu_players
        jp options_menu
solo_menu:
        ld hl, start_solo
        jp level_menu
duel_menu:
        ld hl, menu_sets
        jp options_menu

menu_players:
        db 2, "ROLL", 0
        choice "1 PLAYER", solo_menu
        choice "2 PLAYERS", duel_menu
menu_sets:
        db 2, "BEST OF", 0
        choice "3 SETS", start_duel
        choice "5 SETS", start_duel

roll_rules:
        jp solo_stage           ; begin_stage
        jp roll_tick            ; play_tick
        jp begin_roll_life      ; begin_life
        jp draw_roll_stage      ; draw_empty_stage
        jp draw_roll_status     ; draw_status
        jp load_rolling_tiles   ; load_moving_tiles
        jp roll_cube_at         ; cube_at
        jp draw_cube            ; draw_cell
        jp hop_and_roll         ; hop_hero
        jp fall_if_off          ; land_hero
        jp rest_or_flee         ; rest_creature
        jp pose_roll_creature   ; pose_creature
        dw roll_kinds, keys_1, high_score
        dw 0x0100, 0x0500       ; a life at 10,000 points, and for every 50,000 after
        grid CELL_X, CELL_Y, CELL_WIDTH, CELL_HEIGHT

        include "roll/rotations.asm"
        include "roll/boards.asm"
        include "roll/cubes.asm"
        include "roll/lines.asm"
        include "roll/hero.asm"
        include "roll/creatures.asm"
        include "roll/status.asm"
        include "roll/stage.asm"
        include "roll/cheering.asm"
        include "roll/solo.asm"
        include "roll/bonus.asm"
        include "roll/duel.asm"
        include "roll/showdown.asm"
        include "roll/demos.asm"
