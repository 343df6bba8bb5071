; What the scenes find in VRAM. It is written with the display off, in 16K mode.

; 0000h-17FFh: three banks of patterns. 2000h-37FFh: three banks of colours.
SHAPES          equ 1800h
ATTRIBUTES      equ 1B00h
GROUP_COLOURS   equ 1B80h       ; for Graphics I
NAMES           equ 3800h       ; counting up; the table after it counts down

M3              equ 02h         ; R0
OFF             equ 0A0h        ; R1: 16K, interrupt enabled
ON              equ OFF + 40h
M1              equ 10h
M2              equ 08h
LARGE           equ 02h
MAGNIFIED       equ 01h

SET_REGISTERS_TIME equ 18 + 11 + 8 * 63 - 5 + 11

; Sets R0-R7 from HL.
set_registers:
        ld bc,8 * 256 + 80h
next_register:
        ld a,(hl)
        out (VDP_CONTROL),a
        ld a,c
        out (VDP_CONTROL),a
        inc hl
        inc c
        djnz next_register
        ret

blank_screen:
        in a,(VDP_CONTROL)
        ld hl,blank_registers
        jr set_registers

blank_registers:
        db 0, OFF, 0, 0, 0, 0, 0, 1

write_at:
        ld a,l
        out (VDP_CONTROL),a
        ld a,h
        or 40h
        out (VDP_CONTROL),a
        ret

; Copies BC bytes from HL.
copy_to_vram:
        ld a,(hl)
        out (VDP_DATA),a
        cpi
        jp pe,copy_to_vram
        ret

clear_vram:
        call blank_screen
        ld hl,0
        call write_at
        ld bc,40h
        xor a
clear_byte:
        out (VDP_DATA),a
        nop
        djnz clear_byte
        dec c
        jr nz,clear_byte
        ret

; Loads the shapes, and all 32 sprites from HL.
load_sprites:
        push hl
        ld hl,SHAPES
        call write_at
        ld hl,shapes
        ld bc,shapes_end - shapes
        call copy_to_vram
        ld hl,ATTRIBUTES
        call write_at
        pop hl
        ld bc,32 * 4
        jr copy_to_vram

; Every tile shows its own number and bank, so a wrong address is a wrong picture.
draw_tiles:
        ld hl,0
        call write_at
        ld de,0C003h            ; the bank's mark, and banks to go
pattern:
        ld a,0FEh
        out (VDP_DATA),a
        ld a,80h
        out (VDP_DATA),a
        ld a,l
        rept 3
        out (VDP_DATA),a
        nop
        endm
        ld a,d
        rept 2
        out (VDP_DATA),a
        nop
        endm
        xor a
        out (VDP_DATA),a
        inc l
        jr nz,pattern
        srl d
        srl d
        dec e
        jr nz,pattern

        ld hl,2000h
        call write_at
        ld d,0                  ; ink: number + 5 * bank; paper: number / 32 + row
colour: ld a,l
        add a,d
        rept 4
        add a,a
        endm
        ld c,a
        ld a,l
        rept 3
        rlca
        endm
        and 7
        or c
        ld b,8
colour_row:
        out (VDP_DATA),a
        inc a
        djnz colour_row
        inc l
        jr nz,colour
        ld a,d
        add a,5
        ld d,a
        cp 15
        jr nz,colour

        ld bc,4                 ; the address has reached NAMES
name_up:
        ld a,l
        out (VDP_DATA),a
        inc l
        djnz name_up
        dec c
        jr nz,name_up
        ld c,4
name_down:
        dec l
        ld a,l
        out (VDP_DATA),a
        djnz name_down
        dec c
        jr nz,name_down

        ld hl,GROUP_COLOURS
        call write_at
        ld a,0F0h
        ld b,32
group_colour:
        out (VDP_DATA),a
        sub 0Dh
        djnz group_colour
        ret
