; ASCII's mapper with banks of 16 KB.

SIGNATURE macro
        db "ROM_AS16"
        endm
BANK_SIZE       equ 0x4000
BANK_BITS       equ BANKS - 1
AT_RESET        equ 0x0101
UNDISTURBED     equ 0xFF
OUTSIDE         equ 0xFFFF
OR_OUTSIDE      equ 0x0101

        include "harness/harness.asm"
        include "mappers/probe.asm"

windows:
        window 0x6000, 0x67FF, 0
        window 0x7000, 0x77FF, 0

        suite "mapper-ascii16"
        include "mappers/checks.asm"
        end_suite
        include "mappers/image.asm"
