; Pyramid: every top must take the model's colour, four rounds to a level.

PYRAMID_ROWS    equ 7
ROUNDS          equ 4
PYRAMID_LEVELS  equ 9           ; the last one repeats

BASE_BONUS      equ 3           ; of BONUS_UNIT, and one more for each round played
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
        include "pyramid/levels.asm"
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
        palette 11,  5, 15,  9,  3, 12, 12,  1
        palette  3,  4, 11,  7, 14,  6,  6,  1
        palette  9, 15,  4,  7, 10, 12, 12,  1
        palette  7, 10, 12,  9, 14,  5,  5,  4

pyramid_menu:
        ld hl, pyramid_rules
        ld a, PYRAMID_ROWS - 1
        jp blocks_menu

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

land_on_pyramid:
        call take_disc
        ret c
        call start_at_apex      ; where he comes back after a fall
        jp land_on_block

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

text_round:             db "ROUND  ", 0
text_round_clear:       db "ROUND CLEAR!", 0
