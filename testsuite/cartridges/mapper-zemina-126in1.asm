; Zemina's 126-in-1, in a ROM of 512 KB.

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        poke 0x4000, 0
        poke 0x4001, 1
        done

        suite "mapper-zemina-126in1"
        check "Banks at reset", OPENMSX, "agrees with openMSX"
        script_at_reset
        view_16 0, 1
        done

        check "4000 and 4001 are the registers", OPENMSX, "agrees with openMSX"
        script
        poke 0x4000, 31
        poke 0x4001, 0xE7
        view_16 31, 7
        done

        check "There is no other register", OPENMSX, "agrees with openMSX"
        script
        poke 0x4002, 9
        poke 0x6000, 9
        poke 0x8001, 9
        view_16 0, 1
        done

        check_open_bus
        end_suite
        pad_to 0x6000
