; The status panel, as far as every game has it.

; Ends a tick of play: the panel, and the sprites.  Changes all but IY.
show_play:
        ld a, (ticks)
        inc a
        and 3
        call z, draw_status     ; just before its quarter of the screen is sent
        jp draw_objects

; A `draw_empty_stage` with the night sky and a plain panel.  Changes all.
draw_plain_stage:
        call draw_sky
        ld hl, plain_panel
        call place_panel
        jp draw_status

plain_panel:
        db " 1P                   HI        "
        db " #                     LEVEL    "

; A `draw_status` for one player: score, lives, high score and `stage`.
; Changes AF, DE, HL.
draw_solo_status:
        ld hl, (best_score)
        inc hl
        inc hl
        ld de, name_copy + STATUS_HIGH_SCORE
        call print_score
        ld a, (stage)
        ld de, name_copy + STATUS_STAGE
        call print_number

; Only player 1's score and lives.
draw_hero_status:
        ld hl, score_1 + 2
        ld de, name_copy + STATUS_SCORE_1
        call print_score
        ld a, (lives_1)
        ld de, name_copy + STATUS_LIVES_1
        jp print_digit
