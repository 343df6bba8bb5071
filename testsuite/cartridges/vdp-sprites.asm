; Where sprites' pixels fall, found by colliding a one-pixel sprite with them.

        include "harness/harness.asm"
        include "vdp/ports.inc"
        include "vdp/sprites.inc"
        suite "VDP sprite geometry"

; Expects a solid sprite to be a square of that side.
expect_square macro mode, side
        call clear_sprites
        pair 50, 100, 50, 100
        expect_flags mode, STATUS_C
        probe mode, 49 + side, 99 + side, STATUS_C
        probe mode, 50 + side, 99 + side, 0
        probe mode, 49 + side, 100 + side, 0
        probe mode, 49 - (mode and MAGNIFIED), 100, 0
        probe mode, 50, 99 - (mode and MAGNIFIED), 0
        endm

; Five sprites on a line, two of them touching.
raise_both_flags:
        call clear_sprites
        pair 50, 100, 50, 100
        row 2, 3, 50
        ret

; M3, with the table masks that keep sprites from cloning.
select_m3:
        set_register 0, R0_M3
        set_register 3, 0xFF
        set_register 4, 0x03
        ret

        check "Sprites in Graphics I and II", MANUAL, "TI data manual"
        call raise_both_flags
        expect_flags SMALL, STATUS_5S + STATUS_C
        call select_m3
        expect_flags SMALL, STATUS_5S + STATUS_C
        ret

        check "Sprites in multicolour", MANUAL, "TI data manual"
        call raise_both_flags
        expect_flags SMALL + R1_M2, STATUS_5S + STATUS_C
        ret

        check "Sprites in multicolour with M3", HARDWARE, "hap"
        call raise_both_flags
        call select_m3
        expect_flags SMALL + R1_M2, STATUS_5S + STATUS_C
        ret

        check "No collision in text mode", MANUAL, "TI data manual"
        call clear_sprites
        pair 50, 100, 50, 100
        ld a,SMALL + R1_M1
expect_no_collision:
        call show_frame
        and STATUS_C
        expect 0
        ret

        check "None in mixed text, nor in bars", HARDWARE, "hap"
        call clear_sprites
        pair 50, 100, 50, 100
        ld a,SMALL + R1_M1 + R1_M2
        call expect_no_collision
        call select_m3
        ld a,SMALL + R1_M1
        call expect_no_collision
        ld a,SMALL + R1_M1 + R1_M2
        jp expect_no_collision

        check "No sprite flags while blanked", OPENMSX, "MAME and meisei too"
        call raise_both_flags
        ld a,SMALL
        call run_frame
        and STATUS_5S + STATUS_C
        expect 0
        ret

        check "8x8 sprites", MANUAL, "TI data manual"
        expect_square SMALL, 8
        ret

        check "16x16 sprites", MANUAL, "TI data manual"
        expect_square LARGE, 16
        ret

        check "8x8 sprites, magnified", MANUAL, "TI data manual"
        expect_square SMALL + MAGNIFIED, 16
        ret

        check "16x16 sprites, magnified", MANUAL, "TI data manual"
        expect_square LARGE + MAGNIFIED, 32
        ret

        check "Row order and bit order", MANUAL, "TI data manual"
        call clear_sprites
        poke CUSTOM_PATTERN + 2, 0x04
        sprite 0, 50, 100, CUSTOM, WHITE
        probe SMALL, 52, 105, STATUS_C
        probe SMALL, 52, 102, 0
        probe SMALL, 55, 105, 0
        ret

        check "Magnifying doubles each pixel", MANUAL, "TI data manual"
        call clear_sprites
        poke CUSTOM_PATTERN + 2, 0x04
        sprite 0, 50, 100, CUSTOM, WHITE
        probe SMALL + MAGNIFIED, 53, 109, STATUS_C
        probe SMALL + MAGNIFIED, 55, 111, STATUS_C
        probe SMALL + MAGNIFIED, 52, 110, 0
        probe SMALL + MAGNIFIED, 54, 112, 0
        ret

        check "The right half is 16 bytes on", MANUAL, "TI data manual"
        call clear_sprites
        poke CUSTOM_PATTERN + 16 + 1, 0x80
        poke CUSTOM_PATTERN + 8 + 3, 0x80
        sprite 0, 50, 100, CUSTOM, WHITE
        probe LARGE, 51, 108, STATUS_C
        probe LARGE, 61, 100, STATUS_C
        probe LARGE, 59, 100, 0
        ret

        check "16x16 ignores name bits 0-1", OPENMSX, "the data manual asks for multiples of 4"
        call clear_sprites
        sprite 0, 50, 100, DOT + 3, WHITE
        probe LARGE, 50, 100, STATUS_C
        expect_flags SMALL, 0
        ret

        check "Early clock moves 32 pixels left", MANUAL, "TI data manual"
        call clear_sprites
        sprite 0, 50, 100, DOT, EARLY_CLOCK + WHITE
        probe SMALL, 50, 68, STATUS_C
        probe SMALL, 50, 100, 0
        probe LARGE + MAGNIFIED, 50, 68, STATUS_C
        ret

        check "Colour bits 4-6 do nothing", OPENMSX, "the V9938's CC and IC bits"
        call clear_sprites
        sprite 0, 50, 100, DOT, 0x70 + WHITE
        probe SMALL, 50, 100, STATUS_C
        ret

        check "No horizontal wrap", MANUAL, "TI data manual"
        call clear_sprites
        pair 50, 252, 50, 0
        expect_flags SMALL, 0
        sprite 0, 50, 28, SOLID, EARLY_CLOCK + WHITE
        probe SMALL, 50, 255, 0
        probe SMALL, 50, 3, STATUS_C
        ret

        check "Y = 255 starts on the top line", MANUAL, "TI data manual"
        call clear_sprites
        pair 255, 100, 255, 100
        expect_flags SMALL, STATUS_C
        probe SMALL, 6, 100, STATUS_C
        probe SMALL, 7, 100, 0
        probe SMALL, 254, 100, 0
        ret

        check "Sprites slide in from the top", MANUAL, "TI data manual"
        call clear_sprites
        pair 248, 100, 255, 100
        expect_flags SMALL, STATUS_C
        probe SMALL, 0, 100, 0
        pair 225, 100, 0, 100
        expect_flags LARGE + MAGNIFIED, STATUS_C
        probe LARGE + MAGNIFIED, 1, 100, 0
        ret

        check "A 32-line sprite shows at Y = 224", OPENMSX, "Y wraps at 256"
        call clear_sprites
        pair 224, 100, 255, 100
        expect_flags LARGE + MAGNIFIED, STATUS_C
        pair 223, 100, 255, 100
        expect_flags LARGE + MAGNIFIED, 0
        ret

        check "Y = 190 is on the bottom line", MANUAL, "TI data manual"
        call clear_sprites
        pair 190, 100, 190, 100
        expect_flags SMALL, STATUS_C
        ret

        check "Y = 208 ends the table", MANUAL, "TI data manual"
        call clear_sprites
        sprite 0, 50, 100, SOLID, WHITE
        sprite 2, 50, 100, SOLID, WHITE
        probe SMALL, 207, 0, STATUS_C
        probe SMALL, 208, 0, 0
        probe SMALL, 216, 0, STATUS_C
        ret

attribute_table:
        check "R5 places the attributes", MANUAL, "TI data manual"
        call clear_sprites
        ld hl,0x2000
_next:  push hl
        ld de,_table
        ld bc,9
        call copy_to_vram
        add hl,hl
        set_register 5, h
        expect_flags SMALL, STATUS_C
        pop hl
        ld a,END_OF_SPRITES
        call poke_vram
        push hl
        expect_flags SMALL, 0
        pop hl
        srl h
        rr l
        bit 6,l
        jr z,_next
        ret
_table: db 50, 100, SOLID, WHITE, 50, 100, DOT, WHITE, END_OF_SPRITES

pattern_table:
        check "R6 places the patterns", MANUAL, "TI data manual"
        call clear_sprites
        sprite 0, 50, 100, 255, WHITE
        sprite 1, 50, 100, 255, WHITE
        ld hl,255 * 8
_next:  ld a,h
        rrca
        rrca
        rrca
        and 7
        out (VDP_CONTROL),a
        control 0x86
        ld bc,8
        xor a
        call fill_vram
        push hl
        expect_flags SMALL, 0
        pop hl
        ld a,1
        call poke_vram
        push hl
        expect_flags SMALL, STATUS_C
        pop hl
        xor a
        call poke_vram
        ld a,h
        add a,8
        ld h,a
        cp 0x40
        jr c,_next
        ret

        end_suite
        pad_to 0x8000
