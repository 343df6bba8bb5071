; The rules of the fifth-sprite and collision flags.

        include "harness/harness.asm"
        include "vdp/ports.inc"
        include "vdp/sprites.inc"
        suite "VDP fifth sprite and collision"

        check "Four on a line do not set 5S", MANUAL, "TI data manual"
        call clear_sprites
        row 0, 4, 50
        row 4, 4, 58
        expect_flags SMALL, 0
        ret

        check "One shared line sets 5S", MANUAL, "TI data manual"
        call clear_sprites
        row 0, 4, 50
        row 4, 1, 57
        expect_status SMALL, STATUS_5S + 4
        ret

every_number:
        check "The number is the fifth sprite's", MANUAL, "TI data manual"
        call clear_sprites
        row 0, 4, 50
        ld d,31
_next:  ld a,d
        add a,a
        add a,a
        ld l,a
        ld h,high SPRITES
        ld a,50
        call poke_vram
        ld a,SMALL
        call show_frame
        and STATUS_5S + STATUS_NUMBER
        ld e,d
        set 6,e
        call expect_e
        dec d
        dec d
        dec d
        ld a,d
        cp 4
        jr nc,_next
        ret

        check "The first line's number is kept", MANUAL, "TI data manual"
        call clear_sprites
        row 0, 5, 100
        row 10, 5, 50
        row 20, 5, 150
        expect_status SMALL, STATUS_5S + 14
        ret

        check "Only Y counts towards five", MANUAL, "TI data manual"
        call clear_sprites
        sprite 0, 50, 0, SOLID, 0
        sprite 1, 50, 50, EMPTY, WHITE
        sprite 2, 50, 0, SOLID, EARLY_CLOCK + WHITE
        sprite 3, 50, 255, SOLID, WHITE
        sprite 4, 50, 0, EMPTY, EARLY_CLOCK
        expect_status SMALL, STATUS_5S + 4
        ret

        check "Size counts towards five", MANUAL, "TI data manual"
        call clear_sprites
        row 0, 4, 50
        row 4, 1, 65
        expect_flags SMALL, 0
        expect_flags LARGE, STATUS_5S
        row 4, 1, 81
        expect_flags LARGE, 0
        expect_flags LARGE + MAGNIFIED, STATUS_5S
        ret

        check "No fifth sprite after Y = 208", MANUAL, "TI data manual"
        call clear_sprites
        row 0, 8, 50
        row 4, 1, END_OF_SPRITES
        expect_flags SMALL, 0
        ret

        check "The number rests on the Y = 208", HARDWARE, "hap"
        call clear_sprites
        row 19, 1, END_OF_SPRITES
        call status_below_picture
        expect 19
        row 6, 1, END_OF_SPRITES
        call status_below_picture
        expect 6
        ret

; Polls through a frame, and returns the next status, which has no flags.
status_below_picture:
        ld a,SMALL + R1_DISPLAY
        call start_frame
        call wait_frame
        ld bc,4
        call wait_lines
        in a,(VDP_CONTROL)
        ret

        check "With no Y = 208 it rests on 31", OPENMSX, "MAME and meisei too"
        call clear_sprites
        call status_below_picture
        expect 31
        ret

        check "5S is not set while F is", HARDWARE, "Dragon Quest II depends on it"
        call clear_sprites
        row 0, 5, 50
        call frame_with_f_set
        and STATUS_F + STATUS_5S
        expect STATUS_F
        ret

; Shows a frame that starts with F already set, and returns its status.
frame_with_f_set:
        call wait_frame
        ld bc,320
        call wait_lines
        ld e,SMALL
        set_register 1, SMALL + R1_DISPLAY
        jp finish_frame

        check "C is set while F is", MANUAL, "TI data manual"
        call clear_sprites
        pair 100, 100, 100, 100
        call frame_with_f_set
        and STATUS_F + STATUS_C
        expect STATUS_F + STATUS_C
        ret

; Shows a frame, and returns the status on about line 25 (PAL) or 76 (NTSC).
status_in_picture:
        ld a,SMALL + R1_DISPLAY
        call start_frame
        ld bc,142
        call wait_lines
        in a,(VDP_CONTROL)
        ret

        check "A read clears 5S and C", MANUAL, "TI data manual"
        call clear_sprites
        pair 0, 100, 0, 100
        row 2, 3, 0
        call status_in_picture
        expect STATUS_5S + STATUS_C + 4
        in a,(VDP_CONTROL)
        and STATUS_5S + STATUS_C
        expect 0
        ret

        check "After a read both can rise again", MANUAL, "TI data manual"
        call clear_sprites
        row 0, 5, 0
        sprite 10, 150, 100, SOLID, WHITE
        sprite 11, 150, 100, SOLID, WHITE
        row 12, 3, 150
        call status_in_picture
        expect STATUS_5S + 4
        call finish_frame
        expect STATUS_F + STATUS_5S + STATUS_C + 14
        ret

        check "5S and C outlast their sprites", MANUAL, "TI data manual"
        call clear_sprites
        pair 100, 100, 100, 100
        row 2, 3, 100
        ld a,SMALL + R1_DISPLAY
        call start_frame
        ld bc,330
        call wait_lines
        poke SPRITES, END_OF_SPRITES
        call finish_frame
        expect STATUS_F + STATUS_5S + STATUS_C + 4
        ret

        check "Only set pixels collide", MANUAL, "TI data manual"
        call clear_sprites
        poke CUSTOM_PATTERN, 0xAA
        sprite 0, 50, 100, CUSTOM, WHITE
        sprite 1, 50, 101, CUSTOM, WHITE
        expect_flags SMALL, 0
        sprite 1, 50, 106, CUSTOM, WHITE
        expect_flags SMALL, STATUS_C
        ret

        check "Colour 0 collides", HARDWARE, "reported from real MSX1s"
        call clear_sprites
        sprite 0, 50, 100, SOLID, 0
        probe SMALL, 50, 100, STATUS_C
        sprite 1, 50, 100, DOT, 0
        expect_flags SMALL, STATUS_C
        ret

        check "Any two of the four collide", MANUAL, "TI data manual"
        call clear_sprites
        row 0, 3, 50
        sprite 31, 50, 100, DOT, WHITE
        expect_flags SMALL, 0
        sprite 0, 50, 100, DOT, WHITE
        expect_flags SMALL, STATUS_C
        row 0, 1, 50
        sprite 2, 50, 100, DOT, WHITE
        expect_flags SMALL, STATUS_C
        ret

        check "The fifth sprite cannot collide", OPENMSX, "MAME and meisei too"
        call clear_sprites
        row 0, 3, 50
        sprite 3, 50, 100, SOLID, WHITE
        sprite 4, 50, 100, SOLID, WHITE
        sprite 5, 50, 100, SOLID, WHITE
        expect_flags SMALL, STATUS_5S
        ret

        check "No collision in the left border", OPENMSX, "MAME and meisei too"
        call clear_sprites
        sprite 0, 50, 28, SOLID, EARLY_CLOCK + WHITE
        sprite 1, 50, 31, DOT, EARLY_CLOCK + WHITE
        expect_flags SMALL, 0
        probe SMALL, 50, 0, STATUS_C
        ret

        check "No collision in the right border", OPENMSX, "MAME and meisei too"
        call clear_sprites
        poke CUSTOM_PATTERN, 0x40
        sprite 0, 50, 255, SOLID, WHITE
        sprite 1, 50, 255, CUSTOM, WHITE
        expect_flags SMALL, 0
        probe SMALL, 50, 255, STATUS_C
        ret

        check "No flags above or below", OPENMSX, "MAME and meisei too"
        call clear_sprites
        pair 247, 100, 254, 100
        row 2, 4, 247
        expect_flags SMALL, 0
        pair 192, 100, 192, 100
        row 2, 4, 192
        expect_flags SMALL, 0
        ret

        check "Line 191 scans for line 192", OPENMSX, "MAME and meisei differ; not measured"
        call clear_sprites
        row 0, 5, 191
        expect_flags SMALL, STATUS_5S
        ret

        end_suite
        pad_to 0x8000
