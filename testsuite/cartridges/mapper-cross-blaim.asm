; Cross Blaim's board: 64 KB, and one register at every address.

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        poke 0x4045, 1
        done

        suite "mapper-cross-blaim"
        check "Page 1 at reset", MANUAL, "msx.org wiki, MegaROM Mappers"
        script_at_reset
        shows 0x4000, 0
        shows 0x6000, 1
        done

        check "Two bits choose page 2", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x4045, 0
        view_16 0, 1
        poke 0x4045, 2
        view_16 0, 2
        poke 0x4045, 0xFF
        view_16 0, 3
        poke 0x4045, 0xFD
        view_16 0, 1
        done

        check "Any address is the register", OPENMSX, "agrees with openMSX"
        script
        poke 0x0000, 2
        view_16 0, 2
        poke 0xBFFF, 3
        view_16 0, 3
        poke 0xC123, 2
        view_16 0, 2
        done

        check "Bank 1 is in pages 0 and 3 too", OPENMSX, "agrees with openMSX"
        script
        shows 0x0000, 2
        shows 0x2000, 3
        shows 0xC000, 2
        shows 0xE000, 3
        poke 0x4045, 2
        shows 0x0000, NOTHING
        shows 0xE000, NOTHING
        done
        end_suite
        pad_to 0x6000
