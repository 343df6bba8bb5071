; 8 KB banks, each switched from its own window, in a ROM of 128 KB.

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        poke 0x4000, 0
        poke 0x6000, 1
        poke 0x8000, 2
        poke 0xA000, 3
        done

        suite "mapper-generic8"
        check "Page 1 at reset", OPENMSX, "agrees with openMSX"
        script_at_reset
        shows 0x4000, 0
        shows 0x6000, 1
        done

        check "Each window is its register", OPENMSX, "agrees with openMSX"
        script
        poke 0x4000, 4
        poke 0x6000, 5
        poke 0x8000, 6
        poke 0xA000, 7
        view 4, 5, 6, 7
        poke 0x5FFF, 15
        poke 0x7FFF, 14
        poke 0x9FFF, 13
        poke 0xBFFF, 12
        view 15, 14, 13, 12
        done

        check "Surplus bank bits are dropped", OPENMSX, "agrees with openMSX"
        script
        poke 0x8000, 0xF5
        shows 0x8000, 5
        done

        check_open_bus
        end_suite
        pad_to 0x6000
