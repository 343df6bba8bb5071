; Koei's board with 32 KB of SRAM.

SRAM            equ 0x20
SRAM_SIZE       equ 0x8000
WRITES_AT_4000  equ 1

SUITE   macro
        suite "mapper-koei-sram32"
        endm

        include "mappers/ascii8-sram.asm"
