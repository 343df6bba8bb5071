; Getting name_copy onto the screen, and changing from one screen to the next.

SCREEN_TILES    equ SCREEN_COLUMNS * SCREEN_ROWS
SCREEN_QUARTER  equ SCREEN_TILES / 4

; Sends a quarter of name_copy, another in each tick; all of it would take over a
; third of a frame.  Changes AF, BC, DE, HL.
send_screen_quarter:
        ld hl, -SCREEN_QUARTER
        ld bc, SCREEN_QUARTER
        ld a, (ticks)
        and 3
_find:  add hl, bc
        dec a
        jp p, _find
        ld a, h
        add a, high VRAM_NAMES
        ld d, a
        ld e, l
        ld a, h
        add a, high name_copy
        ld h, a
        jp LDIRVM

; Sends all of name_copy, a third at a time.  Changes AF, BC, DE, HL.
send_screen:
        ld hl, name_copy
        ld de, VRAM_NAMES
        ld b, 0
_third: inc b                   ; LDIRVM leaves B = 0,
        ld c, 0
        call LDIRVM
        ex de, hl               ; the end of the source in DE and the VRAM address in HL
        inc d
        ld a, d
        cp high (VRAM_NAMES + SCREEN_TILES)
        jr nz, _third
        ret

; Shows one more row of a board that appears from the bottom up. Holds the tick up.
; In and out: B = row, one less.  Out: M after the last.  Changes AF, DE, HL.
show_row:
        push bc
        call send_screen
        rept 2
        call wait_frame
        endm
        pop bc
        dec b
        ret

; Ends the music and empties the stage, behind a curtain. Holds the tick up.  Changes all.
clear_stage:
        xor a
        ld (state_1), a
        ld (state_2), a
        call play_tune          ; TUNE_NONE
        call clear_creatures

; Draws a black curtain in from both sides, and leaves the screen and name_copy
; blank for new tiles to be loaded unseen. Holds the tick up.  Changes all.
close_curtain:
        xor a                   ; SCENE_LOADING
        ld (scene), a
        call clear_sprites
        call send_sprites
        ld c, 0
_step:  call wait_frame
        ld a, c
        call blank_column
        ld a, SCREEN_COLUMNS - 1
        sub c
        call blank_column
        inc c
        ld a, c
        cp SCREEN_COLUMNS / 2
        jr c, _step
        call blacken_tiles

; Blanks name_copy.  Changes AF, BC, DE, HL.
clear_screen:
        ld hl, name_copy
        ld bc, SCREEN_TILES - 1
        ld a, TILE_BLANK
        jp fill_memory

; Turns every tile black, so that none is left over from the last screen.
; Changes AF, BC, DE, HL.
blacken_tiles:
        ld hl, VRAM_COLOURS
        ld a, 0x11
        rept 3
        ld bc, VRAM_THIRD
        call FILVRM             ; keeps A and HL
        ld de, VRAM_THIRD
        add hl, de
        endm
        ret

; In: A = column of the screen.  Changes AF, B, DE, HL.
blank_column:
        ld h, high VRAM_NAMES
        ld l, a
        ld de, SCREEN_COLUMNS
        ld b, SCREEN_ROWS
        ld a, TILE_BLANK
_row:   call WRTVRM             ; keeps A, BC, DE and HL
        add hl, de
        djnz _row
        ret
