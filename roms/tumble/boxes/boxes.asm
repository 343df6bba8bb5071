; Boxes: every landing switches a box on or off, until all of them are on.

; ---- RAM
boxes_best      equ boxes_ram           ; the high score: BCD, 3 bytes
level           equ boxes_best + 3      ; the one in play or in the editor: see level.asm
level_check     equ level + LEVEL_SIZE  ; word: the end of its code
fewest_left     equ level_check + 2     ; the best that cells_left has been in this level
visit_timer     equ fewest_left + 1     ; word: ticks to the next visit; 0 during one
visitor_kind    equ visit_timer + 2     ; VISITOR_*
visitor_place   equ visitor_kind + 1    ; where it will come down
visitor_hops    equ visitor_place + 1   ; until it makes for the bottom; or the blows to come
visitor_stuck   equ visitor_hops + 1    ; 1 once it is on the disc
shake_timer     equ visitor_stuck + 1
store_is_open   equ shake_timer + 1
sram_slot       equ store_is_open + 1   ; as ENASLT wants it, or NO_SRAM
sram_test       equ sram_slot + 1       ; word: what find_sram looks for
level_is_new    equ sram_test + 2       ; 1 if saving adds it to the list
cursor_place    equ level_is_new + 1
cursor_ways     equ cursor_place + 1    ; PAD_* pressed since it last moved
cursor_wait     equ cursor_ways + 1     ; ticks until it moves
code_length     equ cursor_wait + 1     ; the digits typed so far
place_found     equ code_length + 1     ; see joining.asm
key_rows        equ place_found + 1     ; TYPING_ROWS bytes, as last read

boxes_menu:
        ld hl, boxes_rules
        call choose_rules
        ld hl, menu_boxes
        jp options_menu

menu_boxes:
        db 2, "BOXES", 0
        choice "PLAY", start_boxes
        choice "EDITOR", start_editor

start_boxes:
        ld a, 1
        jp new_solo_game

start_editor:
        ld a, 1
        ld (stage), a
        jp open_level_list

boxes_rules:
        jp boxes_stage          ; begin_stage
        jp boxes_tick           ; play_tick
        jp begin_boxes_life     ; begin_life
        jp draw_boxes_stage     ; draw_empty_stage
        jp draw_boxes_status    ; draw_status
        jp run_shaking          ; load_moving_tiles
        jp box_or_disc_at       ; cube_at
        jp draw_place           ; draw_cell
        jp hop_unless_frozen    ; hop_hero
        jp land_on_box          ; land_hero
        jp rest_unless_stuck    ; rest_creature
        jp pose_by_kind         ; pose_creature
        dw visitor_kinds, keys_1, boxes_best
        dw 0x0050, 0x0100       ; a life at 5,000 points, and for every 10,000 after
        grid BOX_X, BOX_Y, BOX_PITCH, BOX_PITCH

        include "boxes/level.asm"
        include "boxes/boards.asm"
        include "boxes/play.asm"
        include "boxes/visits.asm"
        include "boxes/visitors.asm"
        include "boxes/store.asm"
        include "boxes/sram.asm"
        include "boxes/typing.asm"
        include "boxes/list.asm"
        include "boxes/code.asm"
        include "boxes/editor.asm"
        include "boxes/joining.asm"
        include "boxes/drawing.asm"
        include "boxes/pictures.asm"
