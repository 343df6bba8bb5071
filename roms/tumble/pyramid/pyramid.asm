; Pyramid: every top must take the model's colour, four rounds to a level.

PYRAMID_ROWS    equ 7
ROUNDS          equ 4
PYRAMID_LEVELS  equ 9           ; the last one repeats
COLOUR_RULES    equ 5           ; and so does the last of these

FINISH_POINTS   equ 0x0025
STEP_POINTS     equ 0x0015      ; for a colour on the way
BONUS_UNIT      equ 0x0250
BASE_BONUS      equ 3           ; units, and one more for each round played
TOP_BONUS       equ 20
STATUS_ROUND    equ 2 * SCREEN_COLUMNS + 23

; `stage` is the level.
round           equ pyramid_ram         ; within it, from 0; in Mini, the laps of all five
bottom_row      equ pyramid_ram + 1
top_colours     equ pyramid_ram + 2     ; BLOCK_COLOURS, and black
pyramid_high_score equ pyramid_ram + 7  ; BCD, 3 bytes
mini_high_score equ pyramid_ram + 10
discs           equ pyramid_ram + 13    ; left, right: a bit for each row that has one
ride_timer      equ pyramid_ram + 15    ; ticks until the disc lets the hero down
arrival_timer   equ pyramid_ram + 16    ; ticks until the next creature comes
next_arrival    equ pyramid_ram + 17    ; its place in `arrivals`
bonus_paid      equ pyramid_ram + 18    ; BCD word
last_cube       equ hero_1 + HERO_START_ROW     ; row and column of his last landing

        include "pyramid/blocks.asm"
        include "pyramid/discs.asm"
        include "pyramid/creatures.asm"
        include "pyramid/pictures.asm"

pyramid_rules:
        jp pyramid_round        ; begin_stage
        jp pyramid_tick         ; play_tick
        jp begin_pyramid_life   ; begin_life
        jp draw_plain_stage     ; draw_empty_stage
        jp draw_pyramid_status  ; draw_status
        jp spin_discs           ; load_moving_tiles
        jp footing_at           ; cube_at
        jp draw_block           ; draw_cell
        jp hop_and_stir         ; hop_hero
        jp land_on_pyramid      ; land_hero
        jp wait_and_hop         ; rest_creature
        jp pose_by_kind         ; pose_creature
        dw pyramid_kinds, keys_1, pyramid_high_score
        dw 0x0080, 0x0140       ; a life at 8,000 points, and for every 14,000 after
        block_grid 2

; For each level: the landings that a cube needs at first, and once it is spoilt.
pyramid_colour_rules:
        db 1, FINISHED
        db 2, FINISHED
        db 1, 1
        db 2, 1
        db 2, 2

pyramid_palettes:
        ;       tops            faces   marks
        palette  7,  4, 15,  3, 10,  6,  6,  1
        palette 11,  2,  5, 15, 14,  4,  4,  1
        palette 15, 12,  5,  9, 11, 10,  6,  6
        palette 10, 15,  2,  9,  5,  4,  4,  1
        palette 11,  5, 14,  9,  2, 12, 12,  1
        palette  3,  4, 11,  7, 14,  6,  6,  1
        palette  9, 15,  4,  7, 10, 12, 12,  1
        palette  7, 10, 12,  9, 14,  5,  5,  4

pyramid_menu:
        ld hl, pyramid_rules
        ld a, PYRAMID_ROWS - 1

; In: HL = the rules of Pyramid or Mini, A = its bottom row
blocks_menu:
        ld (bottom_row), a
        call choose_rules
        ld hl, _start
        jp level_menu
_start: inc a
        ld hl, round
        ld (hl), 0
        ld hl, steady_chance
        inc (hl)
        jp new_solo_game

pyramid_round:
        call rounds_played
        and 7
        add a, a
        add a, a                ; PALETTE_SIZE
        ld hl, pyramid_palettes
        call art_entry
        ld de, stone_block
        call open_blocks
        call load_discs
        ld hl, pyramid_colour_rules
        call announce_rule
        ld a, CARD_TICKS
        call wait_ticks
        call build_pyramid
        call place_discs
        call wait_for_tune
        jp solo_life

; Sets the level's rule and shows it.  In: HL = the game's table of them.  Changes all.
announce_rule:
        ld a, (stage)
        cp COLOUR_RULES
        jr c, _rule
        ld a, COLOUR_RULES
_rule:  dec a
        add a, a
        call art_entry
        inc hl
        ld h, (hl)
        ld l, a
        call clear_cells
        call draw_colour_rule
        ld hl, page_rule
        call print_page
        ld hl, pyramid_sprites
        ld c, PYRAMID_SPRITES
        call load_creature_sprites
        ld a, TUNE_STAGE_START
        jp play_tune

; Out: A = the rounds before this one, as if from level 1.  Changes F, HL.
rounds_played:
        ld a, (stage)
        dec a
        add a, a
        add a, a                ; ROUNDS
        ld hl, round
        add a, (hl)
        ret

draw_pyramid_status:
        ld hl, text_round
        ld de, name_copy + STATUS_ROUND
        call print
        ld a, (round)
        inc a
        call print_digit
        jp draw_solo_status

; Chance hangs on when the player hops, and on nothing else.  In: A = direction.
hop_and_stir:
        call plain_hop
        ld a, (ticks)
        ld hl, random_seed
        add a, (hl)
        ld (hl), a
        ret

land_on_pyramid:
        call take_disc
        ret c
        call start_at_apex      ; where he comes back after a fall

; Colours the cube he has landed on, and pays for any colour but the first.
land_on_block:
        call object_cell
        call cell_at
        jr nc, _colour
        ld a, b
        ld (last_cube), a
        ld a, c
        ld (last_cube + 1), a
_colour:
        call colour_landing
        ret nc
        ld hl, fresh_colour
        cp (hl)
        jr z, _undone
        or a
        ld a, EFFECT_CUBE_FINISHED
        ld de, FINISH_POINTS
        jr z, pay_hero
        ld a, EFFECT_COLOUR_STEP
        ld de, STEP_POINTS
        jr pay_hero
_undone:
        ld a, EFFECT_UNDONE
        jp play_effect

; In: A = the sound, DE = points in BCD.  Changes all but IX.
pay_hero:
        call play_effect
        ld iy, hero_1
        jp add_points

pyramid_tick:
        ld a, (cells_left)
        or a
        jr z, round_won
        call ride_disc
        call run_creatures
        call run_arrivals
        call run_freeze
        call show_play
        call draw_ridden_disc
        jp solo_play

round_won:
        ld hl, text_round_clear
        ld de, ripple_colours
        call win_stage
        call rounds_played
        add a, BASE_BONUS + 1
        cp TOP_BONUS
        jr c, _bonus
        ld a, TOP_BONUS
_bonus: call pay_bonus
_disc:  ld a, 20
        call wait_ticks
        call pay_for_disc
        jr c, _disc

        ld hl, round
        inc (hl)
        ld a, (hl)
        sub ROUNDS
        jp nz, pyramid_round
        ld (hl), a
        ld hl, stage
        ld a, (hl)
        cp PYRAMID_LEVELS
        adc a, 0
        ld (hl), a
        jp pyramid_round

; Counts a bonus up in place of the message. Like next_tick, it is for the top level
; of a scene.  In: A = how many of BONUS_UNIT.
pay_bonus:
        ld (scene_count), a
        pop hl
        ld (play_step), hl
        ld hl, 0
        ld (bonus_paid), hl
_unit:  call hide_message
        ld hl, text_bonus_paid
        ld ix, hero_1
        call show_message
        rept 4
        dec de
        endm
        ld hl, bonus_paid
        ld a, (hl)
        add a, low BONUS_UNIT
        daa
        ld (hl), a
        ld b, a
        inc hl
        ld a, (hl)
        adc a, high BONUS_UNIT
        daa
        ld (hl), a
        call print_bcd
        ld a, b
        call print_bcd
        ld a, EFFECT_SCORE_TICK
        ld de, BONUS_UNIT
        call pay_hero
        call draw_status
        ld a, 4
        call wait_ticks
        ld hl, scene_count
        dec (hl)
        jr nz, _unit
        ld a, 40
        call wait_ticks
        jp resume_play

page_rule:              db 7, "EACH LANDING DOES THIS", 0, 0
text_round:             db "ROUND  ", 0
text_round_clear:       db "ROUND CLEAR!", 0
text_bonus_paid:        db "BONUS 0000", 0
