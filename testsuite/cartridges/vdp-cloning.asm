; Sprite cloning. With M3 set, the table masks of R3 and R4 also spoil the
; comparison of Y with the line for sprites 8-31. hap worked out the rules on a
; real machine. Clones fade as a chip without a heat sink warms up: test it cold.

        include "harness/harness.asm"
        include "vdp/ports.inc"
        include "vdp/sprites.inc"
        suite "VDP sprite cloning"

masks   macro r3, r4
        ld de,256 * (r3) + r4
        call select_masks
        endm

select_masks:
        set_register 0, R0_M3
        set_register 3, d
        set_register 4, e
        ret

; Whether sprite 8 at `y` is found by the scan on `line`, going by 5S.
; Sprites 0-3 fill the eight lines up to it.
expect_on_line macro y, line, flags
        ld de,256 * (y) + line
        call find_on_line
        expect flags
        endm

; Sets A to the 5S bit of a frame with sprite 8 at Y = D, and four others on line E.
find_on_line:
        push de
        call clear_sprites
        pop de
        ld hl,SPRITES + 4 * 8
        ld a,d
        call poke_vram
        ld a,e
        sub 7
        ld b,a
        ld c,4
        ld hl,SPRITES
        call put_row
        ld a,SMALL
        call show_frame
        and STATUS_5S
        ret

; A T6950 has no 4K mode and no clones. A chip that has a 4K mode is TI's, and
; must have both.
need_cloning:
        call probe_4k_mode
        ret nz
        masks 0xFF, 0
        ld de,256 * 10 + 74
        call find_on_line
        jp z,skip
        ret

        check "None with R4 bits 0-1 set", HARDWARE, "hap"
        masks 0x9F, 3
        expect_on_line 10, 10, STATUS_5S
        expect_on_line 10, 74, 0
        expect_on_line 10, 138, 0
        ret

        check "None without M3", HARDWARE, "hap"
        masks 0x9F, 0
        set_register 0, 0
        expect_on_line 10, 74, 0
        expect_on_line 10, 138, 0
        ret

        check "None of sprites 0-7", HARDWARE, "hap"
        call clear_sprites
        masks 0xFF, 0
        row 0, 3, 74
        row 3, 5, 10
        row 3, 1, 74
        expect_flags SMALL, 0
        ret

        check "None on lines 0-63", HARDWARE, "hap"
        masks 0x9F, 0
        expect_on_line 20, 20, STATUS_5S
        expect_on_line 84, 20, 0
        expect_on_line 148, 20, 0
        ret

        check "Middle third: 64 lines down", HARDWARE, "hap"
        call need_cloning
        masks 0xFF, 2
        expect_on_line 10, 74, STATUS_5S
        expect_on_line 10, 73, 0
        expect_on_line 10, 88, STATUS_5S
        expect_on_line 10, 89, 0
        ret

        check "Middle third: the original stays", HARDWARE, "hap"
        masks 0xFF, 2
        expect_on_line 100, 100, STATUS_5S
        masks 0xDF, 2
        expect_on_line 100, 100, STATUS_5S
        ret

        check "Middle third: R3 bit 5 masks Y", HARDWARE, "hap"
        call need_cloning
        masks 0xFF, 2
        expect_on_line 60, 71, STATUS_5S
        masks 0xDF, 2
        expect_on_line 60, 71, 0
        ret

        check "Middle third obeys R4 bit 0", HARDWARE, "hap"
        call need_cloning
        masks 0xFF, 1
        expect_on_line 10, 74, 0
        masks 0xFF, 0
        expect_on_line 10, 74, STATUS_5S
        ret

        check "Bottom third: 128 lines down", HARDWARE, "hap"
        call need_cloning
        masks 0xBF, 1
        expect_on_line 10, 138, STATUS_5S
        expect_on_line 10, 137, 0
        expect_on_line 10, 152, STATUS_5S
        expect_on_line 10, 153, 0
        ret

        check "Bottom third: R3 bit 6 keeps Y", HARDWARE, "hap"
        call need_cloning
        masks 0xFF, 1
        expect_on_line 150, 150, STATUS_5S
        masks 0xBF, 1
        expect_on_line 150, 150, 0
        ret

        check "Bottom third obeys R4 bit 1", HARDWARE, "hap"
        call need_cloning
        masks 0xFF, 2
        expect_on_line 10, 138, 0
        masks 0xFF, 0
        expect_on_line 10, 138, STATUS_5S
        ret

        check "Top line: R4 sets Y bit 6", HARDWARE, "hap"
        call need_cloning
        masks 0xFF, 2
        expect_on_line 190, 255, STATUS_5S
        expect_on_line 126, 255, 0
        ret

        check "Top line: R4 sets Y bit 7", HARDWARE, "hap"
        call need_cloning
        masks 0xFF, 1
        expect_on_line 126, 255, STATUS_5S
        expect_on_line 62, 255, 0
        masks 0xFF, 0
        expect_on_line 62, 255, STATUS_5S
        ret

        check "Top line: R3 bit 6 makes it 127", HARDWARE, "hap"
        call need_cloning
        masks 0xBF, 1
        expect_on_line 126, 255, STATUS_5S
        expect_on_line 254, 255, 0
        masks 0xBF, 0
        expect_on_line 62, 255, STATUS_5S
        ret

        check "Sprites 8 and 31 give their number", HARDWARE, "hap"
        call need_cloning
        call clear_sprites
        masks 0xFF, 0
        row 0, 4, 74
        row 31, 1, 10
        expect_status SMALL, STATUS_5S + 31
        row 8, 1, 10
        expect_status SMALL, STATUS_5S + 8
        ret

        check "Clones collide, row for row", HARDWARE, "hap"
        call need_cloning
        call clear_sprites
        masks 0xFF, 0
        poke CUSTOM_PATTERN + 3, 0x80
        sprite 8, 10, 100, CUSTOM, WHITE
        probe SMALL, 77, 100, STATUS_C
        probe SMALL, 76, 100, 0
        probe SMALL, 141, 100, STATUS_C
        probe SMALL, 142, 100, 0
        ret

        check "Clones take the sprite size", HARDWARE, "hap"
        call need_cloning
        call clear_sprites
        masks 0xFF, 0
        sprite 8, 10, 100, SOLID, WHITE
        probe LARGE + MAGNIFIED, 105, 131, STATUS_C
        probe LARGE + MAGNIFIED, 106, 131, 0
        ret

        check "Clones in multicolour with M3", HARDWARE, "hap"
        call need_cloning
        call clear_sprites
        masks 0xFF, 0
        sprite 8, 10, 100, SOLID, WHITE
        probe SMALL + R1_M2, 74, 100, STATUS_C
        ret

        end_suite
        pad_to 0x8000
