; The pause, from which ESC gives the game up.

; Takes the place of next_tick in the loops of play, and holds them while paused.
next_play_tick:
        pop hl
        ld (play_step), hl
        call next_tick
        ld a, (hero_1 + HERO_PRESSED)
        and PAD_PAUSE
        jr nz, pause
resume_play:
        ld hl, (play_step)
jump_to_hl:
        jp (hl)

PAUSE_BLINK_BIT equ 4

pause:  ld hl, scene
        ld a, (hl)
        ld (paused_scene), a
        ld (hl), SCENE_PAUSE
        call pause_sound
        xor a
        ld (scene_count), a
_blink: ld hl, scene_count
        bit PAUSE_BLINK_BIT, (hl)
        ld hl, text_pause
        ld ix, hero_1
        call z, show_message
        call draw_objects       ; the planes go on turning, so nobody is left hidden
        call next_tick
        ld hl, scene_count
        bit PAUSE_BLINK_BIT, (hl)
        call z, hide_message
        ld hl, scene_count
        inc (hl)
        call escape_held
        jp z, title
        ld a, (hero_1 + HERO_PRESSED)
        and PAD_PAUSE
        jr z, _blink
        call resume_sound
        ld a, (paused_scene)
        ld (scene), a
        jr resume_play

text_pause:
        db "PAUSE", 0
