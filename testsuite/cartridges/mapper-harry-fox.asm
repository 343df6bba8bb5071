; Harry Fox's board: 64 KB, even banks in page 1 and odd ones in page 2.

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        poke 0x6000, 0
        poke 0x7000, 0
        done

        suite "mapper-harry-fox"
        check "Banks at reset", MANUAL, "msx.org wiki, MegaROM Mappers"
        script_at_reset
        view_16 0, 1
        done

        check "Bit 0 chooses each bank", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x6000, 1
        view_16 2, 1
        poke 0x7000, 0xFF
        view_16 2, 3
        poke 0x6FFF, 0xFE
        view_16 0, 3
        poke 0x7FFF, 2
        view_16 0, 1
        done

        check "There is no other register", OPENMSX, "agrees with openMSX"
        script
        poke 0x5FFF, 1
        poke 0x8000, 1
        view_16 0, 1
        done

        check_open_bus
        end_suite
        pad_to 0x6000
