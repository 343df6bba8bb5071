; ASCII16 with 8 KB of SRAM.

SRAM_SIZE       equ 0x2000

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        poke 0x6000, 0
        poke 0x7000, 0
        done

        suite "mapper-ascii16-sram8"
        include "mappers/ascii16-sram.asm"
        end_suite
        pad_to 0x6000
