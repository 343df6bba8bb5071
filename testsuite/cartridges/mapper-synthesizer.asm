; Konami's Synthesizer: 32 KB and a DAC.

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        done

        suite "mapper-synthesizer"
        check "The ROM is at 4000", MANUAL, "msx.org wiki, MegaROM Mappers"
        script_at_reset
        view 0, 1, 2, 3
        done

        check "Writes switch nothing", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x4000, 1
        poke 0x6000, 0
        poke 0x8000, 1
        poke 0x4000, 0x80
        view 0, 1, 2, 3
        reads 0x4000, "A"
        done

        check_open_bus
        end_suite
        pad_to 0x6000
