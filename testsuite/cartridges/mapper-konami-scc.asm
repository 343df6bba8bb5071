; Konami's mapper with the SCC sound chip.

SIGNATURE macro
        db "ROM_KON5"
        endm
BANK_SIZE       equ 0x2000
BANK_BITS       equ BANKS - 1
AT_RESET        equ 0x0123
UNDISTURBED     equ 0xFF
OUTSIDE         equ 0x2301
OR_OUTSIDE      equ OUTSIDE

        include "harness/harness.asm"
        include "mappers/probe.asm"

windows:
        window 0x5000, 0x57FF, 0
        window 0x7000, 0x77FF, 1
        window 0x9000, 0x97FF, 2
        window 0xB000, 0xB7FF, 3

        suite "mapper-konami-scc"
        include "mappers/checks.asm"
        include "mappers/scc.asm"
        end_suite
        include "mappers/image.asm"
