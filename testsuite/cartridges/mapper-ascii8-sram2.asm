; ASCII8 with 2 KB of SRAM.

SRAM            equ 0x20
SRAM_SIZE       equ 0x0800
WRITES_AT_4000  equ 0

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        poke 0x6000, 0
        poke 0x6800, 0
        poke 0x7000, 0
        poke 0x7800, 0
        done

        suite "mapper-ascii8-sram2"
        include "mappers/ascii8-sram.asm"
        end_suite
        pad_to 0x6000
