; Wizardry's board, whose SRAM is at bit 7 whatever the size of the ROM.

SRAM            equ 0x80
SRAM_SIZE       equ 0x2000
WRITES_AT_4000  equ 0

SUITE   macro
        suite "mapper-wizardry"
        endm

        include "mappers/ascii8-sram.asm"
