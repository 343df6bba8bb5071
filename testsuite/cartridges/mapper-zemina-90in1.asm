; Zemina's 90-in-1: 1 MB, switched through a port.

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        output 0x77, 0
        done

        suite "mapper-zemina-90in1"
        check "Banks at reset", OPENMSX, "agrees with openMSX"
        script_at_reset
        view_16 0, 0
        done

        check "Modes 0 and 1 show a bank twice", OPENMSX, "agrees with openMSX"
        script
        output 0x77, 0x3F
        view_16 63, 63
        output 0x77, 0x45
        view_16 5, 5
        done

        check "Mode 2 shows a pair of banks", OPENMSX, "agrees with openMSX"
        script
        output 0x77, 0x86
        view_16 6, 7
        output 0x77, 0x89
        view_16 8, 9
        done

        check "Mode 3 swaps the halves of page 2", OPENMSX, "agrees with openMSX"
        script
        output 0x77, 0xC5
        view 10, 11, 11, 10
        done

        check "There is no other register", OPENMSX, "agrees with openMSX"
        script
        output 0x76, 5
        poke 0x4077, 5
        view_16 0, 0
        done

        check_open_bus
        end_suite
        pad_to 0x6000
