; Koei's board with 32 KB of SRAM.

SRAM            equ 0x20
SRAM_SIZE       equ 0x8000
WRITES_AT_4000  equ 1

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        poke 0x6000, 0
        poke 0x6800, 0
        poke 0x7000, 0
        poke 0x7800, 0
        done

        suite "mapper-koei-sram32"
        include "mappers/ascii8-sram.asm"
        end_suite
        pad_to 0x6000
