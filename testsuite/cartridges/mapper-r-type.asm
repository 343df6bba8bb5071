; Irem's board: 384 KB in two chips, with the last bank fixed in page 1.

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        poke 0x7000, 0
        done

        suite "mapper-r-type"
        check "Page 1 at reset", MANUAL, "msx.org wiki, MegaROM Mappers"
        script_at_reset
        shows 0x4000, 46
        shows 0x6000, 47
        done

        check "All of page 1 is the register", OPENMSX, "agrees with openMSX"
        script
        poke 0x4000, 1
        view_16 0x17, 1
        poke 0x7FFF, 0x0E
        view_16 0x17, 0x0E
        poke 0x8000, 2
        poke 0x3FFF, 2
        view_16 0x17, 0x0E
        done

        check "Bit 4 hides bit 3", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x7000, 0x12
        view_16 0x17, 0x12
        poke 0x7000, 0x1D
        view_16 0x17, 0x15
        done

        check "Five bits count", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x7000, 0xE9
        view_16 0x17, 9
        done

        check_open_bus
        end_suite
        pad_to 0x6000
