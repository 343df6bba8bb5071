; Counts in a variable that nothing has set. Before that it tests the byte for RAM, as a BIOS
; does, which is no mistake and does not set it either.

        include "cartridge.inc"

score   equ 0xE001

        ld hl,score
        ld a,(hl)
        cpl
        ld (hl),a
        cp (hl)
        cpl
        ld (hl),a
        if defined MENDED
        ld (hl),0
        endif
        ld b,10
fault:  inc (hl)
        djnz fault
        finish
