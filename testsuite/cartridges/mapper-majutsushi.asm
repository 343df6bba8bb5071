; Konami's mapper with a DAC, in a ROM of 128 KB.

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        poke 0x6000, 1
        poke 0x8000, 2
        poke 0xA000, 3
        done

        suite "mapper-majutsushi"
        check "Page 1 at reset", MANUAL, "msx.org wiki, MegaROM Mappers"
        script_at_reset
        shows 0x4000, 0
        shows 0x6000, 1
        done

        check "Three windows switch", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x7FFF, 15
        poke 0x8000, 9
        poke 0xBFFF, 4
        view 0, 15, 9, 4
        done

        check "The DAC switches no bank", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x5000, 5
        poke 0x5FFF, 0x80
        view 0, 1, 2, 3
        reads 0x5FFF, 0xFF
        done

        check "Five bits count", OPENMSX, "agrees with openMSX"
        script
        poke 0x8000, 0xE5
        poke 0xA000, 0x10
        view 0, 1, 5, NOTHING
        done
        end_suite
        pad_to 0x6000
