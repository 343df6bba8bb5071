; ASCII16 with 2 KB of SRAM.

SRAM_SIZE       equ 0x0800

SUITE   macro
        suite "mapper-ascii16-sram2"
        endm

        include "mappers/ascii16-sram.asm"
