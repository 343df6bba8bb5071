; Konami's Sound Cartridge, with this program in its 128 KB of RAM.

MODE            equ 0xBFFE
PLUS            equ 0x20

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        poke MODE, 0
        poke 0x5000, 0
        poke 0x7000, 1
        poke 0x9000, 2
        poke 0xB000, 3
        done

        suite "mapper-scc-plus"
        check "Banks at reset", MANUAL, "msx.org wiki, MegaROM Mappers"
        script_at_reset
        view 0, 1, 2, 3
        done

        check "Four windows switch", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x57FF, 15
        poke 0x7000, 8
        poke 0x9000, 0x15
        poke 0xB000, 7
        poke 0x5800, 1
        view 15, 8, 5, 7
        done

        check "Compatible mode is an SCC", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x9000, 0x3F
        poke 0x9800, 1
        poke 0x9F61, 2
        reads 0x9F00, 1
        reads 0x9861, 2
        reads 0x9880, 0xFF
        poke 0xB000, 0x83
        reads 0xB800, 0xFF
        done

        check "Wave 5 follows wave 4, read only", OPENMSX, "agrees with openMSX"
        script
        poke 0x9000, 0x3F
        poke 0x9862, 3
        poke 0x98A2, 4
        reads 0x98A2, 3
        done

        check "Plus mode has five waves at B800", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke MODE, PLUS
        poke 0xB000, 0x80
        poke 0xB863, 5
        poke 0xB883, 6
        reads 0xB863, 5
        reads 0xBE83, 6
        reads 0xB8A0, 0xFF
        poke 0x9000, 0x3F
        reads 0x9863, 0xFF
        poke MODE + 1, 0
        reads 0x9863, 5
        reads 0x98A3, 6
        done

        check "Bit 7 of B000 shows the SCC+", OPENMSX, "agrees with openMSX"
        script
        poke MODE, PLUS
        poke 0xB000, 0x80
        poke 0xB804, 7
        poke 0xB000, 0x3F
        reads 0xB804, 0xFF
        poke 0xB000, 0x83
        reads 0xB804, 7
        shows 0xA000, 3
        done

        check "Deformation is at C0, less bit 7", OPENMSX, "agrees with openMSX"
        script
        poke 0x9000, 0x3F
        poke 0x98E0, 0x40
        poke 0x98C0, 0x80
        poke 0x9865, 8
        poke 0x98C0, 0x40
        poke 0x9865, 9
        poke 0x98C0, 0
        reads 0x9865, 8
        done

        check "Bit 4 makes every window RAM", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x5000, 4
        poke MODE, 0x10
        poke 0x5000, 9
        poke 0x7000, 10
        poke 0x9000, 11
        poke 0xB000, 12
        view 4, 1, 2, 3
        reads 0x5000, 9
        reads 0x7000, 10
        reads 0x9000, 11
        reads 0xB000, 12
        reads MODE, 0xFF
        done

        check "Bits 0 to 2 make one window RAM", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x5000, 4
        poke MODE, 0x05
        poke 0x4100, 1
        poke 0x6100, 2
        poke 0x8100, 3
        reads 0x4100, 1
        reads 0x6100, 0xFF
        reads 0x8100, 0xFF
        poke MODE, PLUS + 0x06
        poke 0x4100, 4
        poke 0x6100, 5
        poke 0x8100, 6
        poke 0xA100, 7
        reads 0x4100, 1
        reads 0x6100, 5
        reads 0x8100, 6
        reads 0xA100, 0xFF
        done

        check "RAM takes writes from the SCC", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x9000, 0x3F
        poke 0x9806, 1
        poke MODE, 0x10
        poke 0x9806, 2
        reads 0x9806, 1
        poke MODE, 0
        poke 0x9000, 15
        reads 0x9806, 2
        done

        check_open_bus
        end_suite
        pad_to 0x6000
