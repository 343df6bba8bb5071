; Konami's Game Master 2: 128 KB, and 8 KB of SRAM seen 4 KB at a time.

        include "harness/harness.asm"
        include "mappers/script.asm"

        home_script
        poke 0x6000, 1
        poke 0x8000, 2
        poke 0xA000, 3
        done

        suite "mapper-game-master2"
        check "Page 1 at reset", MANUAL, "msx.org wiki, MegaROM Mappers"
        script_at_reset
        shows 0x4000, 0
        shows 0x6000, 1
        done

        check "Registers span 4 KB", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x6FFF, 15
        poke 0x8FFF, 9
        poke 0xAFFF, 4
        poke 0x4000, 5
        poke 0x7000, 5
        poke 0x9000, 5
        poke 0xB000, 5
        view 0, 15, 9, 4
        done

        check "Four bits choose the ROM bank", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x8000, 0xE6
        shows 0x8000, 6
        done

        check "Each half of SRAM shows twice", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0xA000, 0x10
        poke 0xB123, 1
        reads 0xA123, 1
        poke 0xA000, 0x30
        reads 0xB123, 0xFF
        poke 0xB123, 2
        poke 0x6000, 0x10
        poke 0x8000, 0x30
        reads 0x6123, 1
        reads 0x7123, 1
        reads 0x8123, 2
        reads 0x9123, 2
        done

        check "Only B000 to BFFF writes to SRAM", MANUAL, "msx.org wiki, MegaROM Mappers"
        script
        poke 0x6000, 0x10
        poke 0x8000, 0x10
        poke 0x7200, 1
        poke 0x9200, 2
        poke 0xB200, 3
        reads 0x8200, 0xFF
        done

        check_open_bus
        end_suite
        pad_to 0x6000
