; The start of every cartridge here. Each source is assembled twice: as it is, with its fault, and
; with --equ MENDED=1, without it. The label `fault` marks the instruction that is reported.

        include "bios.inc"
        include "hardware.inc"

ended   equ 0xE000              ; 1 once the program has done its work

; Closes a source: says that the work is done, and fills the 8 KB.
finish  macro
        ld a,1
        ld (ended),a
        jr $
        ds 0x6000-$,0xFF
        endm

        org 0x4000
        db "AB"
        dw start
        ds 12,0
start:
