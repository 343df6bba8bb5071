; Mini: a smaller pyramid, one ball that wanders, and five levels. It builds on Pyramid.

; With five rows, no run of hops could finish level 5.
MINI_ROWS       equ 6
MINI_LEVELS     equ 5           ; and then the first again, with a faster ball
MINI_BONUS      equ 4           ; of BONUS_UNIT, for a level
LAST_LAP        equ 3

        include "mini/pictures.asm"

mini_rules:
        jp mini_level           ; begin_stage
        jp mini_tick            ; play_tick
        jp begin_mini_life      ; begin_life
        jp draw_plain_stage     ; draw_empty_stage
        jp draw_solo_status     ; draw_status
        jp twinkle              ; load_moving_tiles
        jp cell_at              ; cube_at
        jp draw_block           ; draw_cell
        jp hop_and_stir         ; hop_hero
        jp land_on_block        ; land_hero
        jp wait_and_hop         ; rest_creature
        jp pose_by_kind         ; pose_creature
        dw mini_kinds, keys_with_letters, mini_high_score
        dw 0x0050, 0x0100       ; a life at 5,000 points, and for every 10,000 after
        block_grid 4

; For each level: the landings that a cube needs at first, and once it is spoilt.
mini_colour_rules:
        db 1, FINISHED
        db 2, FINISHED
        db 1, 1
        db 3, FINISHED
        db 3, 3

mini_palettes:
        ;       tops            faces   marks
        palette  9, 14,  3, 11,  5,  4,  7,  5
        palette  7, 14, 13, 11,  8,  6,  9,  8
        palette  5, 15, 11,  9,  3, 12, 15,  3
        palette 11,  9,  2, 14,  5,  4, 15,  7
        palette  3,  7,  5, 15, 10,  6, 11,  8

mini_kinds:
        kind SPRITE_BOULDER, 13, roam, no_matter, attack

mini_menu:
        ld hl, mini_rules
        ld a, MINI_ROWS - 1
        jp blocks_menu

mini_level:
        ld a, (stage)
        add a, a
        add a, a
        ld hl, mini_palettes - PALETTE_SIZE
        call art_entry
        ld de, toy_block
        call open_blocks
        ld hl, mini_colour_rules
        call announce_rule
        ld hl, page_letters
        call print_page
        ld a, CARD_TICKS
        call wait_ticks
        call build_pyramid
        call wait_for_tune
        jp solo_life

; Puts the hero at the top, and the ball in a bottom corner.
; Out: A = the tune.  Changes all.
begin_mini_life:
        ; Hops land on odd and even rows in turn, and level 5 can be finished only if
        ; that order is never broken. So after an odd row, the way back is a landing.
        ld a, (last_cube)
        rrca
        ld bc, APEX_COLUMN
        call c, colour_cell
        call start_at_apex

        ld a, (round)
        add a, a
        ld hl, stage
        add a, (hl)
        ld b, a
        add a, 10
        ld (creature_speed), a
        ld a, b
        add a, a
        add a, b
        cpl
        add a, 42
        ld (creature_rest), a   ; the ball's counter: from 38 ticks to 8
        ld ix, creatures
        ld (ix + CREATURE_GRACE), ARRIVAL_GRACE
        ld bc, 256 * (MINI_ROWS - 1) + APEX_COLUMN + MINI_ROWS - 1
        call drop_object
        ld a, TUNE_MINI
        ret

; The ball hops to any cube next to its own.
roam:   call random
        and 3
        call try_direction
        jr nc, roam
        jp hop_creature

mini_tick:
        ld a, (cells_left)
        or a
        jr z, level_won
        call run_creatures
        call show_play
        jp solo_play

level_won:
        ld hl, text_level_clear
        ld de, ripple_colours
        call win_stage
        ld a, MINI_BONUS
        call pay_bonus
        ld hl, stage
        ld a, (hl)
        inc (hl)
        cp MINI_LEVELS
        jp c, mini_level
        ld (hl), 1
        ld hl, round
        ld a, (hl)
        cp LAST_LAP
        adc a, 0
        ld (hl), a
        jp mini_level

page_letters:           db 17, "H  U", 0
                        db 18, "KEYS       HOP ", 0
                        db 19, "N  J", 0, 0
text_level_clear:       db "LEVEL CLEAR!", 0
