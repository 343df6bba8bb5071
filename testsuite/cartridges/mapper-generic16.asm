; 16 KB banks, each switched from its own window, in a ROM of 128 KB.

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        poke 0x4000, 0
        poke 0x8000, 1
        done

        suite "mapper-generic16"
        check "Page 1 at reset", OPENMSX, "agrees with openMSX"
        script_at_reset
        shows 0x4000, 0
        shows 0x6000, 1
        done

        check "Each window is its register", OPENMSX, "agrees with openMSX"
        script
        poke 0x4000, 4
        poke 0x8000, 6
        view_16 4, 6
        poke 0x7FFF, 7
        poke 0xBFFF, 2
        view_16 7, 2
        done

        check "Surplus bank bits are dropped", OPENMSX, "agrees with openMSX"
        script
        poke 0x8000, 0xFD
        view_16 0, 5
        done

        check_open_bus
        end_suite
        pad_to 0x6000
