; Koei's board with 8 KB of SRAM.

SRAM            equ 0x20
SRAM_SIZE       equ 0x2000
WRITES_AT_4000  equ 1

SUITE   macro
        suite "mapper-koei-sram8"
        endm

        include "mappers/ascii8-sram.asm"
