; A level of Boxes in play.

BOX_POINTS      equ 0x0025      ; for each box lit beyond the best so far
BOARD_POINTS    equ 0x1000
STATUS_GOAL     equ 12          ; a lit box; these two are offsets in name_copy
STATUS_LEFT     equ 32 + 17     ; 2 digits

boxes_stage:
        call open_boxes_screen
        call fetch_level
        ld a, SCENE_STAGE_START
        ld (scene), a
        call draw_empty_stage
        call lay_board
        call draw_status
        ld a, (cells_left)
        ld (fewest_left), a
        ld a, (start_place)
        call cell_of
        ld ix, hero_1
        ld (ix + HERO_START_ROW), b
        ld (ix + HERO_START_COLUMN), c
        call reset_visitors
        ld a, TUNE_STAGE_START
        call play_tune
        call wait_for_tune
        jp solo_life

; Changes to a blank screen with the art of `stage`. Holds the tick up.  Changes all.
open_boxes_screen:
        call clear_stage
        call open_store
        call load_common_art
        jp load_boxes_art

begin_boxes_life:
        call resume_visits
        ld a, TUNE_BOXES
        ret

boxes_tick:
        call run_visits
        call run_creatures
        call spin_disc
        call show_play
        call point_at_landing
        ld a, (shake_timer)     ; no leaving with the wrong name table shown
        or a
        call z, typed_key
        cp KEY_ESC
        jp z, open_level_list
        ld a, (cells_left)
        or a
        jp nz, solo_play

boxes_cleared:
        ld iy, hero_1
        ld de, BOARD_POINTS
        call add_points
        ld hl, text_all_lit
        ld de, spin_disc
        call win_stage
        call following_level
        jp begin_stage

; A `cube_at` for which the disc will do too.
box_or_disc_at:
        call is_disc
        jp nz, cell_at
        scf
        ret

; A hop also steps `random`, so the visits depend on how the level is played.
hop_unless_frozen:
        ld b, a
        call is_visiting
        ret z
        call random
        ld a, b
        jp plain_hop

land_on_box:
        call object_cell
        call is_disc
        jr z, teleport
        call colour_landing
        ret nc
        or a                    ; FINISHED
        ld a, EFFECT_UNDONE
        jp nz, play_effect
        ld a, EFFECT_CUBE_FINISHED
        call play_effect
        ld hl, fewest_left      ; switching one box off and on again earns nothing
        ld a, (cells_left)
        cp (hl)
        ret nc
        ld (hl), a
        ld iy, hero_1
        ld de, BOX_POINTS
        jp add_points

teleport:
        ld a, EFFECT_DISC
        call play_effect
        jp enter_hero

draw_boxes_stage:
        call clear_screen
        call draw_floor
        ld hl, plain_panel
        call place_panel
        call draw_rule
        ld hl, text_left
        ld de, name_copy + STATUS_LEFT - SCREEN_COLUMNS - 1
        call print
        ld hl, name_copy + STATUS_GOAL
        ld a, TILE_LIT
        call place_box_tiles

draw_boxes_status:
        ld a, (cells_left)
        ld de, name_copy + STATUS_LEFT
        call print_number
        jp draw_solo_status

text_left:      db "LEFT", 0
text_all_lit:   db "ALL LIT!", 0
