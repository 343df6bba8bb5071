; A game for one player, from life to life until they run out. The game's `begin_stage`
; and `play_tick` lead from one stage to the next.

CARD_TICKS      equ 100         ; how long the words before a stage are shown
CONTINUE_TICKS  equ 240         ; F5 still works for this long after the tune

; Starts the game whose rules are in force.  In: A = its first stage.
new_solo_game:
        ld (stage), a
continue_game:
        ld a, 1
        ld (players), a
        call new_heroes
        jp begin_stage

solo_life:
        call clear_creatures
        call begin_life
        call play_tune
        ld ix, hero_1
        call enter_hero
        call next_tick
        ld a, SCENE_PLAY
        ld (scene), a

solo_play:
        call next_play_tick
        ld ix, hero_1
        call run_hero
        jp nc, play_tick

life_lost:
        ld a, SCENE_LIFE_LOST
        ld (scene), a
        ld hl, text_life_lost
; In: HL = what to say, IX = hero
mourn:  call show_message
        call clear_creatures
        call draw_objects
        call draw_status
        ld a, TUNE_LIFE_LOST
        call play_tune
        call wait_for_tune
        call hide_message
        ld a, (demo)
        or a
        jp nz, title
        ld a, (lives_1)
        or a
        jp nz, solo_life

game_over:
        ld a, SCENE_GAME_OVER
        ld (scene), a
        call clear_sprites
        call draw_empty_stage
        ld hl, page_game_over
        call print_page
        ld a, TUNE_GAME_OVER
        call play_tune
_tune:  ld a, CONTINUE_TICKS
        ld (scene_count), a
_wait:  call next_tick
        ld a, (hero_1 + HERO_PRESSED)
        and PAD_CONTINUE
        jp nz, continue_game
        ld a, (tune_playing)
        or a
        jr nz, _tune
        ld hl, scene_count
        dec (hl)
        jr nz, _wait
        jp title

; The plain way to end a stage. Like next_tick, it is for the top level of a scene.
; In: HL = what to say, DE = a routine to call in each tick of the cheering
win_stage:
        ld a, SCENE_STAGE_CLEAR
        ld (scene), a
        push hl
        ld hl, hero_1
        ld a, TUNE_STAGE_CLEAR
        call start_cheering
        pop hl

; Lets the cheering run its course, and then says HL until the tune has ended.
celebrate:
        ld (cheer_text), hl
        pop hl
        ld (play_step), hl
_cheer: call next_tick
        call run_cheering
        jr nz, _cheer
        ld hl, (cheer_text)
        ld ix, hero_1
        call show_message
        call wait_for_tune
        jp resume_play

text_life_lost:         db "OOPS!", 0
page_game_over:         db 10, "GAME  OVER", 0
                        db 13, "F5 TO CONTINUE", 0, 0
