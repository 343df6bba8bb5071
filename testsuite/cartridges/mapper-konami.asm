; Konami's mapper without the SCC.

SIGNATURE macro
        db "ROM_KON4"
        endm
BANK_SIZE       equ 0x2000
BANK_BITS       equ 0x1F        ; banks past the image are open bus
AT_RESET        equ 0x0123
UNDISTURBED     equ 0x00
OUTSIDE         equ 0x0123
OR_OUTSIDE      equ 0x2301

        include "harness/harness.asm"
        include "mappers/probe.asm"

windows:
        fixed_window 0
        window 0x6000, 0x7FFF, 1
        window 0x8000, 0x9FFF, 2
        window 0xA000, 0xBFFF, 3

        suite "mapper-konami"
        include "mappers/checks.asm"
        end_suite
        include "mappers/image.asm"
