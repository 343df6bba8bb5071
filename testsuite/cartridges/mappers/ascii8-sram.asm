; The cartridge for an ASCII8 board with SRAM, in a ROM of 256 KB. Each board sets:
;
;   SRAM            the bit of a bank number that selects SRAM
;   SRAM_SIZE       in bytes
;   WRITES_AT_4000  1 if the first window can write to it
;   SUITE           a macro with its `suite` line

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        poke 0x6000, 0
        poke 0x6800, 0
        poke 0x7000, 0
        poke 0x7800, 0
        done

        SUITE
        check "Page 1 at reset", MANUAL, "msx.org wiki, MegaROM Mappers"
        script_at_reset
        shows 0x4000, 0
        shows 0x6000, 0
        done

        check "Each window has its register", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x67FF, 1
        poke 0x6800, 30
        poke 0x77FF, 7
        poke 0x7800, 31
        view 1, 30, 7, 31
        done

        check "Other surplus bits are dropped", OPENMSX, "agrees with openMSX"
        script
        poke 0x7000, 0xE5 - SRAM
        shows 0x8000, 5
        done

        check "SRAM starts blank", OPENMSX, "agrees with openMSX"
        script
        poke 0x7000, SRAM
        shows 0x8000, NOTHING
        reads 0x9FFF, 0xFF
        done

        check "Every window shows SRAM", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x7000, SRAM
        poke 0x8123, 0x5A
        poke 0x6000, SRAM
        poke 0x6800, SRAM
        poke 0x7800, SRAM
        poke 0xA124, 0xA5
        reads 0x4123, 0x5A
        reads 0x6123, 0x5A
        reads 0x8124, 0xA5
        reads 0xA123, 0x5A
        done

        check "Hidden, SRAM ignores writes", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x7000, SRAM
        poke 0x8200, 1
        poke 0x7000, 3
        poke 0x8200, 2
        reads 0x8200, 0xFF
        poke 0x7000, SRAM
        reads 0x8200, 1
        done

        check "Only Koei boards write at 4000", OPENMSX, "agrees with openMSX"
        script
        poke 0x7000, SRAM
        poke 0x8300, 0
        poke 0x6000, SRAM
        poke 0x4300, 1
        reads 0x8300, WRITES_AT_4000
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
        reads 0x8C00, 2
        else
        reads 0x8000, 1
        reads 0x8C00, 0xFF
        endif
        done

        check "Low bits choose a bank of SRAM", OPENMSX, "agrees with openMSX"
        script
        poke 0x7000, SRAM
        poke 0x8500, 1
        poke 0x7800, SRAM + 3
        poke 0xA500, 2
        if SRAM_SIZE = 0x8000
        reads 0x8500, 1
        else
        reads 0x8500, 2
        endif
        poke 0x7000, SRAM + 7
        reads 0x8500, 2
        done
        end_suite
        pad_to 0x6000
