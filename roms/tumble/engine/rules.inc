; The fields of a game's rules. The first are jumps, so the engine simply calls them.
; Unless it says otherwise, a routine may change every register but IX.

; These two run at the top level of the scene, so they may let ticks pass.
begin_stage             equ rules       ; sets `stage` up, and goes on to solo_life
play_tick               equ rules + 3   ; follows the hero's move, and goes on to solo_play

begin_life              equ rules + 6   ; before the hero drops in.  Out: A = the tune
draw_empty_stage        equ rules + 9   ; all of the screen but the board
draw_status             equ rules + 12  ; the panel's numbers
load_moving_tiles       equ rules + 15  ; early in each tick, the time to write to VRAM
; In: B, C = row and column, on the board or off it; IX = who would stand there.
; Keeps BC and DE.
; Out: carry if there is a cube, and then A = its cell's byte and HL = the cell.
cube_at                 equ rules + 18
draw_cell               equ rules + 21  ; for paint_cell: B, C = the cell, A = its byte
hop_hero                equ rules + 24  ; the hero in IX is told to hop in direction A
land_hero               equ rules + 27  ; he has landed, on a cube or on nothing
rest_creature           equ rules + 30  ; a tick of the creature in IX, while it stands
pose_creature           equ rules + 33  ; sets its OBJ_PATTERN and OBJ_COLOUR

; Words.
kinds                   equ rules + 36  ; the table of creatures
player_1_keys           equ rules + 38  ; a list as in controls.asm
best_score              equ rules + 40  ; where the game's high score is
first_extra_life        equ rules + 42  ; BCD, in hundreds of points
next_extra_life         equ rules + 44  ; and how many more for each one after it
RULES_SIZE              equ 46

; The record ends with the board's place on the screen: the X and Y of a sprite that
; stands on row 0, column 0, and the pixels from one column and one row to the next.
grid    macro left, top, width, height
        dw height * 256
        db low (top - height)
        dw width * 256
        db low (left - width)
        dw height * 256 / HOP_STEPS
        db 0
        dw width * 256 / HOP_STEPS
        db 0
        endm

GRID_ENTRIES            equ 32
GRID_END_BIT            equ 7
row_ys                  equ grid_tables         ; from row -1
column_xs               equ grid_tables + 32    ; from column -1
hop_ys                  equ grid_tables + 64    ; the pixels in so many steps of a hop
hop_xs                  equ grid_tables + 96

; A line of a table of creatures. The creature is in IX.
KIND_PATTERN            equ 0
KIND_COLOUR             equ 1
KIND_LEAVING            equ 2           ; starts its next hop
KIND_LANDING            equ 4           ; it has landed on the cube whose byte is in B
KIND_MEETING            equ 6           ; it touches the hero in IY

kind    macro pattern, colour, leaving, landing, meeting
        db pattern, colour
        dw leaving, landing, meeting
        endm
