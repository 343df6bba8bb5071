; Zemina's 80-in-1, in a ROM of 512 KB.

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        poke 0x4000, 0
        poke 0x4001, 1
        poke 0x4002, 2
        poke 0x4003, 3
        done

        suite "mapper-zemina-80in1"
        check "Banks at reset", OPENMSX, "agrees with openMSX"
        script_at_reset
        view 0, 1, 2, 3
        done

        check "4000 to 4003 are the registers", OPENMSX, "agrees with openMSX"
        script
        poke 0x4000, 63
        poke 0x4001, 20
        poke 0x4002, 0xC7
        poke 0x4003, 8
        view 63, 20, 7, 8
        done

        check "There is no other register", OPENMSX, "agrees with openMSX"
        script
        poke 0x4004, 9
        poke 0x6000, 9
        poke 0x8002, 9
        view 0, 1, 2, 3
        done

        check_open_bus
        end_suite
        pad_to 0x6000
