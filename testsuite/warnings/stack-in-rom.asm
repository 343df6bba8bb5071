; Keeps 32 words on a stack that has room for 16 before it meets the cartridge.

        include "cartridge.inc"

        di
        in a,(PPI_SLOTS)        ; the cartridge's slot in page 2 as well
        and %11001111
        ld b,a
        rlca
        rlca
        and %00110000
        or b
        out (PPI_SLOTS),a
        if defined MENDED
        ld sp,0xC040
        else
        ld sp,0xC020
        endif
        ld hl,0x1234
        ld b,32
fault:  push hl
        djnz fault
        finish
