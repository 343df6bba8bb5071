; Tests the harness: a check for each way of ending. Four must fail.

        include "harness/harness.asm"
        suite "Harness outcomes"

        check "Both ends of a range", HARDWARE, "a"
        ld hl,0x100
        expect_range 0x100, 0x8000
        ld hl,0x8000
        expect_range 0x100, 0x8000
        ret

        check "Byte differs", MANUAL, "b"
        ld a,1
        expect 1
        expect 2
        expect 1
        ret

        check "Below the range", DERIVED, "c"
        ld hl,0xFF
        expect_range 0x100, 0x8000
        ret

        check "Above the range", DERIVED, "d"
        ld hl,0x8001
        expect_range 0x100, 0x8000
        ret

        check "No comparison", OPENMSX, "e"
        ret

        check "Skipped", HARDWARE, "f"
        jp skip

        end_suite
        pad_to 0x6000
