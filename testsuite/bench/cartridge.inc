; The start of both benchmarks. Each is a plain 16 KB cartridge that calls no BIOS
; routine, and defines `start` and `interrupt`.

        include "hardware.inc"

NAME_TABLE      equ 0x1800
SPRITE_TABLE    equ 0x1B00

frame           equ 0xE000
sprites         equ 0xE100      ; 128 bytes
VECTORS         equ 0xE200      ; 257 bytes
VECTOR_JUMP     equ 0xE3E3
STACK           equ 0xF000

        org 0x4000
        db "AB"
        dw start
        ds 12,0
