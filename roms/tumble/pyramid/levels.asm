; What a level of Pyramid and one of Mini have in common: its rule, landing, and points.

COLOUR_RULES    equ 5           ; the last one holds for any later level

FINISH_POINTS   equ 0x0025
STEP_POINTS     equ 0x0015      ; for a colour on the way
BONUS_UNIT      equ 0x0250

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

; Chance depends on when the player hops, and on nothing else.  In: A = direction.
hop_and_stir:
        call plain_hop
        ld a, (ticks)
        ld hl, random_seed
        add a, (hl)
        ld (hl), a
        ret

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
text_bonus_paid:        db "BONUS 0000", 0
