; The cartridge for an ASCII16 board with SRAM, in a ROM of 128 KB. Each board sets:
;
;   SRAM_SIZE  in bytes
;   SUITE      a macro with its `suite` line

SRAM            equ 0x10

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        poke 0x6000, 0
        poke 0x7000, 0
        done

        SUITE
        check "Page 1 at reset", MANUAL, "msx.org wiki, MegaROM Mappers"
        script_at_reset
        shows 0x4000, 0
        shows 0x6000, 1
        done

        check "Each window has its register", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x67FF, 7
        poke 0x7000, 2
        poke 0x6800, 1
        poke 0x7800, 1
        view_16 7, 2
        done

        check "Only 10 selects SRAM", OPENMSX, "agrees with openMSX"
        script
        poke 0x7000, SRAM
        shows 0x8000, NOTHING
        poke 0x7000, SRAM + 1
        view_16 0, 1
        done

        check "SRAM repeats through both windows", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x7000, SRAM
        poke 0xA123, 0x5A
        poke 0x6000, SRAM
        reads 0x4123, 0x5A
        reads 0x6123, 0x5A
        reads 0x8123, 0x5A
        done

        check "Only page 2 writes to SRAM", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x7000, SRAM
        poke 0x8200, 1
        poke 0x6000, SRAM
        poke 0x4200, 2
        poke 0x7000, 3
        poke 0x8200, 3
        reads 0x8200, 0xFF
        reads 0x4200, 1
        done

        check "SRAM has its size", OPENMSX, "agrees with openMSX"
        script
        poke 0x7000, SRAM
        poke 0x8000, 1
        poke 0x8400, 2
        poke 0x9800, 3
        reads 0x8400, 2
        if SRAM_SIZE = 0x800
        reads 0x8000, 3
        else
        reads 0x8000, 1
        endif
        done
        end_suite
        pad_to 0x6000
