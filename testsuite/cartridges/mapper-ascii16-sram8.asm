; ASCII16 with 8 KB of SRAM.

SRAM_SIZE       equ 0x2000

SUITE   macro
        suite "mapper-ascii16-sram8"
        endm

        include "mappers/ascii16-sram.asm"
