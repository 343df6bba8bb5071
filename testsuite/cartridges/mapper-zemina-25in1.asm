; Zemina's 25-in-1: 512 KB, counted down from one register.

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        poke 0x0000, 0x3F
        done

        suite "mapper-zemina-25in1"
        check "Banks at reset", OPENMSX, "agrees with openMSX"
        script_at_reset
        view 0x3F, 0x3E, 0x3D, 0x3C
        done

        check "Address 0 sets four banks", OPENMSX, "agrees with openMSX"
        script
        poke 0x0000, 0x13
        view 0x13, 0x12, 0x11, 0x10
        poke 0x0000, 1
        view 1, 0, 0x3F, 0x3E
        done

        check "There is no other register", OPENMSX, "agrees with openMSX"
        script
        poke 0x0001, 5
        poke 0x4000, 5
        poke 0x8000, 5
        view 0x3F, 0x3E, 0x3D, 0x3C
        done

        check "Page 0 is fixed, page 3 repeats 1", OPENMSX, "agrees with openMSX"
        script
        shows 0xC000, 0x3F
        shows 0xE000, 0x3E
        poke 0x0000, 7
        shows 0x0000, 0x3F
        shows 0x2000, 0x3F
        done
        end_suite
        pad_to 0x6000
