; The title screen.

; Changes AF, BC, DE, HL.
load_title_art:
        xor a
        jp load_play_art

; Changes AF, BC, DE, HL.
draw_title:
        ld a, ROLL_SLOTS
        call reset_roll_slots
        jp draw_sky

; Changes AF, BC, DE, HL.
animate_title:
        jp load_moving_tiles
