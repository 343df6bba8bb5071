; ASCII8 with 2 KB of SRAM.

SRAM            equ 0x20
SRAM_SIZE       equ 0x0800
WRITES_AT_4000  equ 0

SUITE   macro
        suite "mapper-ascii8-sram2"
        endm

        include "mappers/ascii8-sram.asm"
