; Namco's 16 KB, with A15 where A13 would be.

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        done

        suite "mapper-namco16"
        check "Each half fills 32 KB", DERIVED, "the layout of the 32 KB dumps"
        script_at_reset
        view 0, 0, 1, 1
        shows 0x0000, 0
        shows 0x2000, 0
        shows 0xC000, 1
        shows 0xE000, 1
        done

        check "Writes switch nothing", DERIVED, "the board has only a ROM"
        script
        poke 0x6000, 1
        poke 0x8000, 0
        view 0, 0, 1, 1
        done
        end_suite
        pad_to 0x6000
