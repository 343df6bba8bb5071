; Shows the scenes of scenes.asm in turn, for ever: the name for 40 frames,
; then the picture for 120, or for as long as the space bar is held.
; It needs 8 KB of RAM, and of the BIOS only the font for the names.
;
; The sign, in RAM, tells an emulator what is on show:
SIGN            equ 0E000h      ; "MSX1PICS"
SIGN_VERSION    equ SIGN + 8    ; 1
SIGN_SHOWING    equ SIGN + 9    ; the scene's number from 1, or 0 between scenes
SIGN_NAME       equ SIGN + 10   ; its name, ending with 0
; While the number is not 0, the last whole frame is that scene.

scene           equ SIGN + 48   ; the scene's entry in the list
number          equ SIGN + 50
frames_left     equ SIGN + 51
raster          equ SIGN + 52   ; the routine that runs beside the beam
extra_time      equ SIGN + 54   ; T-states in a frame beyond 262 lines
VECTORS         equ 0E100h      ; 257 bytes, as the data bus may hold anything
HANDLER         equ 0E2E2h
STACK           equ 0E400h

CGTABL          equ 0004h
TITLE_FRAMES    equ 40
SCENE_FRAMES    equ 120

        include "hardware.inc"

        org 4000h
        db "AB"
        dw start
        ds 12
first_scene:                    ; offset 16: patch it to start further on
        db 1

        include "beam.asm"
        include "vram.asm"

start:  di
        ld sp,STACK
        ld hl,signature
        ld de,SIGN
        ld bc,SIGN_NAME - SIGN
        ldir
        in a,(PPI_OUTPUTS)
        and 0F0h
        or 8                    ; the space bar's row
        out (PPI_OUTPUTS),a
        call take_interrupts
        call measure_frame
        ld a,(first_scene)
next_scene:
        call find_scene
        call show_title
        call load_scene
        call hold_scene
        xor a
        ld (SIGN_SHOWING),a
        ld a,(number)
        inc a
        jr next_scene

signature:
        db "MSX1PICS", 1, 0

; Finds scene A, or the first if there is none such, and puts its name on the sign.
find_scene:
        ld (number),a
        ld b,a
        ld hl,scenes
find_next:
        ld a,(hl)
        or a
        ld a,1
        jr z,find_scene
        ld de,SIGN_NAME
copy_name:
        ld a,(hl)
        ld (de),a
        inc hl
        inc de
        or a
        jr nz,copy_name
        ld (scene),hl
        ld de,SCENE_SIZE
        add hl,de
        djnz find_next
        ret

show_title:
        call clear_vram
        ld hl,0
        call write_at
        ld hl,(CGTABL)
        ld bc,128 * 8
        call copy_to_vram
        ld hl,NAMES + 11 * 40 + 6
        call write_at
        ld hl,SIGN_NAME
title_letter:
        ld a,(hl)
        out (VDP_DATA),a
        inc hl
        or a
        jr nz,title_letter
        ld hl,title_registers
        call set_registers
        ld b,TITLE_FRAMES
title_frame:
        call wait_frame
        djnz title_frame
        ret

title_registers:
        db 0, ON + M1, NAMES / 400h, 0, 0, 0, 0, 0F1h

load_scene:
        call clear_vram
        ld ix,(scene)
        ld a,(ix + SCENE_TILES)
        or a
        call nz,draw_tiles
        ld l,(ix + SCENE_SPRITES)
        ld h,(ix + SCENE_SPRITES + 1)
        call load_sprites
        ld l,(ix + SCENE_RASTER)
        ld h,(ix + SCENE_RASTER + 1)
        ld (raster),hl
        ret

; Every pass of the loop takes exactly one frame, whichever way it goes.
hold_scene:
        ld a,SCENE_FRAMES
        ld (frames_left),a
        call lock_to_beam
        ld hl,(scene)           ; 17
        call set_registers      ; SET_REGISTERS_TIME
        WAIT (262 - 192 - LINES_BEFORE) * LINE - LOCK_TIME - 17 - SET_REGISTERS_TIME - EXTRA_WAIT - 35
hold_frame:
        call wait_extra         ; EXTRA_WAIT
        ld hl,(raster)          ; 17
        call jump_to_hl         ; 18, and 5 within RASTER_TIME
        ld a,(frames_left)      ; 14
        cp SCENE_FRAMES - 2     ; 8
        sbc a,a                 ; 5: FFh once whole frames have been shown
        ld hl,number            ; 11
        and (hl)                ; 8
        ld (SIGN_SHOWING),a     ; 14
        ld b,a                  ; 5
        in a,(PPI_KEYS)         ; 12
        cpl                     ; 5
        rra                     ; 5
        sbc a,a                 ; 5
        and b                   ; 5: not 0 if space holds a finished scene
        cp 1                    ; 8
        ld a,(frames_left)      ; 14
        sbc a,0                 ; 8
        ld (frames_left),a      ; 14
        ret z                   ; 6
        WAIT 262 * LINE - RASTER_TIME - EXTRA_WAIT - 35 - 147 - 11
        jp hold_frame           ; 11

jump_to_hl:
        jp (hl)

        include "scenes.asm"
        include "sprites.asm"
        include "rasters.asm"

        ds 8000h - $, 0FFh
