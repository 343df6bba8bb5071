; Puts sprites up for one frame and reads what the status register made of them.
; The CPU cannot see the screen, but C tells where a sprite's pixels are and 5S
; which lines it is on. Everything here may change every register.

END_OF_SPRITES  equ 208
HIDDEN          equ 209         ; below the picture at any size
EARLY_CLOCK     equ 0x80
WHITE           equ 15

; Patterns. Each is the first of four, for use at either size.
SOLID           equ 0
DOT             equ 4           ; the top left pixel
EMPTY           equ 8
CUSTOM          equ 12          ; empty, for a check to fill in
CUSTOM_PATTERN  equ SPRITE_PATTERNS + CUSTOM * 8

; Values of R1, to which `show_frame` adds the display bit.
SMALL           equ R1_16K
LARGE           equ R1_16K + R1_SIZE
MAGNIFIED       equ R1_MAGNIFY

sprite  macro number, y, x, pattern, colour
        ld hl,SPRITES + 4 * (number)
        ld bc,256 * (y) + x
        ld de,256 * (pattern) + colour
        call put_sprite
        endm

; Sprite 0 is solid, and sprite 1 is a dot.
pair    macro y, x, dot_y, dot_x
        sprite 0, y, x, SOLID, WHITE
        sprite 1, dot_y, dot_x, DOT, WHITE
        endm

; Puts a run of empty sprites at one Y.
row     macro first, count, y
        ld hl,SPRITES + 4 * (first)
        ld bc,256 * (y) + count
        call put_row
        endm

; Shows a frame with that R1, and compares 5S and C.
expect_flags macro mode, flags
        ld a,mode
        call show_frame
        and STATUS_5S + STATUS_C
        expect flags
        endm

; The same for all of the status register but F.
expect_status macro mode, status
        ld a,mode
        call show_frame
        and 0xFF - STATUS_F
        expect status
        endm

; Moves the dot of `pair`, and compares the flags.
probe   macro mode, y, x, flags
        sprite 1, y, x, DOT, WHITE
        expect_flags mode, flags
        endm

; Hides all 32 sprites and loads the patterns.
clear_sprites:
        ld hl,SPRITE_PATTERNS
        ld bc,4 * 32
        xor a
        call fill_vram
        ld bc,32
        ld a,0xFF
        call fill_vram
        poke SPRITE_PATTERNS + DOT * 8, 0x80
        ld hl,SPRITES
        ld bc,256 * HIDDEN + 32
; Puts C empty sprites at Y = B, from the attributes at HL on.
put_row:
        ld a,c
        ld c,0
        ld de,256 * EMPTY + WHITE
_next:  push af
        call put_sprite
        inc hl
        inc hl
        inc hl
        inc hl
        pop af
        dec a
        jr nz,_next
        ret

; Writes B, C, D and E to VRAM at HL. Changes only AF.
put_sprite:
        ld a,b
        call poke_vram
        ld a,c
        call write_data
        ld a,d
        call write_data
        ld a,e
        jp write_data

; Runs a frame with R1 = A and the display on, and returns its status in A.
show_frame:
        or R1_DISPLAY
; The same with R1 = A exactly.
run_frame:
        call start_frame
; Lets the picture end, without a status read, and blanks the display.
finish_frame:
        ld bc,330               ; below line 192 at either frame rate
        call wait_lines
        in a,(VDP_CONTROL)
        push af
        ld a,e
        and 0xFF - R1_DISPLAY
        out (VDP_CONTROL),a
        control 0x81
        pop af
        ret

; Sets R1 = E = A at about line 196, with the flags clear.
start_frame:
        ld e,a
        call wait_frame
        ld bc,4
        call wait_lines
        set_register 1, e
        in a,(VDP_CONTROL)
        ret
