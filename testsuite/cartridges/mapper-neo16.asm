; NEO-16, in a ROM of 258 banks.

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        poke 0x5000, 0
        poke 0x5001, 0
        poke 0x6000, 0
        poke 0x6001, 0
        poke 0x7000, 0
        poke 0x7001, 0
        done

        suite "mapper-neo16"
        check "Page 1 at reset", MANUAL, "MSXgl wiki, NEO mapper"
        script_at_reset
        shows 0x4000, 0
        shows 0x6000, 1
        done

        check "Three windows switch", MANUAL, "MSXgl wiki, NEO mapper"
        script
        poke 0x5000, 1
        poke 0x6000, 3
        poke 0x77FE, 255
        poke 0x6800, 9
        poke 0x7800, 9
        shows 0x0000, 2
        shows 0x2000, 3
        view_16 3, 255
        done

        check "Odd addresses hold the high bits", MANUAL, "MSXgl wiki, NEO mapper"
        script
        poke 0x7001, 0xF1
        view_16 0, 256
        poke 0x7000, 1
        view_16 0, 257
        poke 0x77FF, 0
        view_16 0, 1
        done

        check "Registers repeat in every page", MANUAL, "MSXgl wiki, NEO mapper"
        script
        poke 0x3000, 1
        view_16 0, 1
        poke 0xB000, 2
        view_16 0, 2
        poke 0xF000, 3
        view_16 0, 3
        done

        check "Page 3 is open bus", MANUAL, "MSXgl wiki, NEO mapper"
        script
        shows 0xC000, NOTHING
        shows 0xE000, NOTHING
        done
        end_suite
        pad_to 0x6000
