; The frame flag, the /INT line and the register numbers.

        include "harness/harness.asm"
        include "vdp/ports.inc"
        include "vdp/sprites.inc"
        suite "VDP status and registers"

; Lets a frame end without reading the status.
raise_f:
        ld bc,330
        jp wait_lines

; Returns in A how many interrupts, up to three, come in a few instructions.
; Nothing acknowledges them.
count_interrupts:
        ld hl,_handler
        call set_interrupt_handler
        xor a
        ei
        nop
        nop
        nop
        di
        ret
_handler:
        inc a
        cp 3
        ret z
        ei
        ret

expect_interrupt macro count
        call count_interrupts
        expect count
        endm

; Returns early in the bottom border, with F set.
fresh_f:
        call wait_frame
        jr raise_f

expect_f macro value
        in a,(VDP_CONTROL)
        and STATUS_F
        expect value
        endm

        check "F is set while blanked", MANUAL, "TI data manual"
        call fresh_f
        expect_f STATUS_F
        ret

every_mode:
        check "F is set in every mode", MANUAL, "TI data manual"
        call _both
        set_register 0, R0_M3
_both:  ld d,R1_16K
_next:  ld a,d
        call show_frame
        and STATUS_F
        expect STATUS_F
        ld a,d
        add a,R1_M2
        ld d,a
        and R1_M1 + R1_M2
        jr nz,_next
        ret

        check "A read clears F", MANUAL, "TI data manual"
        call fresh_f
        expect_f STATUS_F
        expect_f 0
        ret

        check "F stays until it is read", MANUAL, "TI data manual"
        call fresh_f
        ld bc,130               ; into the next picture at either frame rate
        call wait_lines
        call read_data
        data 0
        set_register 1, R1_16K
        expect_f STATUS_F
        ret

        check "No interrupt without IE", MANUAL, "TI data manual"
        call fresh_f
        expect_interrupt 0
        ret

        check "No interrupt without F", MANUAL, "TI data manual"
        call wait_frame
        set_register 1, R1_16K + R1_IE
        expect_interrupt 0
        ret

        check "/INT is a level", MANUAL, "TI data manual"
        set_register 1, R1_16K + R1_IE
        call fresh_f
        expect_interrupt 3
        expect_f STATUS_F
        ret

        check "A status read releases /INT", MANUAL, "TI data manual"
        set_register 1, R1_16K + R1_IE
        call fresh_f
        expect_f STATUS_F
        expect_interrupt 0
        ret

        check "Setting IE late raises /INT", DERIVED, "Zanac and Andonis depend on it"
        call fresh_f
        set_register 1, R1_16K + R1_IE
        expect_interrupt 3
        ret

        check "Clearing IE drops /INT, keeps F", MANUAL, "TI data manual"
        set_register 1, R1_16K + R1_IE
        call fresh_f
        set_register 1, R1_16K
        expect_interrupt 0
        expect_f STATUS_F
        ret

        check "5S and C do not interrupt", MANUAL, "TI data manual"
        call clear_sprites
        pair 255, 100, 255, 100
        row 2, 3, 255
        ld a,SMALL + R1_DISPLAY + R1_IE
        call start_frame
        ld bc,150
        call wait_lines
        expect_interrupt 0
        in a,(VDP_CONTROL)
        expect STATUS_5S + STATUS_C + 4
        ret

; Expects second byte B to write R1, going by IE.
expect_r1_alias:
        call reset_vdp
        control R1_16K + R1_IE
        control b
        call fresh_f
        expect_interrupt 3
        ret

        check "Register writes ignore bit 6", HARDWARE, "SNOW26's flashes, seen only on MSX1"
        ld b,0xC1
        jr expect_r1_alias

mirrors:
        check "Registers 8-63 mirror 0-7", OPENMSX, "MAME, meisei and CLK too"
        ld b,0x89
_next:  push bc
        call expect_r1_alias
        pop af
        add a,8
        ld b,a
        cp 0xC1
        jr nz,_next
        ret

others:
        check "No other register reaches IE", MANUAL, "TI data manual"
        ld b,6
_next:  control R1_16K + R1_IE
        ld a,b
        add a,0x81
        call write_control
        djnz _next
        set_register 0, R1_16K + R1_IE
        call fresh_f
        expect_interrupt 0
        ret

        check "R0 bits 2-7 do nothing", OPENMSX, "the V9938's mode and interrupt bits"
        call clear_sprites
        pair 50, 100, 50, 100
        row 2, 3, 50
        set_register 0, 0xFC
        expect_status SMALL, STATUS_5S + STATUS_C + 4
        expect_interrupt 0
        ret

        check "R1 bit 2 does nothing", OPENMSX, "reserved in the data manual"
        call clear_sprites
        pair 50, 100, 57, 107
        expect_flags SMALL + 4, STATUS_C
        probe SMALL + 4, 58, 107, 0
        ret

        check "R5 ignores bit 7", OPENMSX, "seven bits in the data manual"
        call clear_sprites
        pair 50, 100, 50, 100
        set_register 5, 0x80 + SPRITES / 0x80
        expect_flags SMALL, STATUS_C
        ret

        check "R6 ignores bits 3-7", OPENMSX, "three bits in the data manual"
        call clear_sprites
        pair 50, 100, 50, 100
        set_register 6, 0xF8 + SPRITE_PATTERNS / 0x800
        expect_flags SMALL, STATUS_C
        probe SMALL, 49, 100, 0
        ret

        end_suite
        pad_to 0x8000
