; The VDP's two ports: the address, the data latch and the byte toggle.

        include "harness/harness.asm"
        include "vdp/ports.inc"
        suite "VDP ports"

; Stores its own low byte at each of 0x1200-0x12FF, and the complement at
; 0x0700-0x07FF, so that a read tells where the address was.
mark_vram:
        ld hl,0x1200
_next:  ld a,l
        ld h,0x12
        call poke_vram
        cpl
        ld h,0x07
        call poke_vram
        inc l
        jr nz,_next
        ret

; A byte that differs between any two addresses one bit apart.
byte_for_address:
        ld a,h
        add a,a
        add a,h
        add a,l
        inc hl
        bit 6,h
        ret

whole_vram:
        check "All 16 KB hold their data", MANUAL, "TI data manual"
        ld hl,0
        call write_at
_write: call byte_for_address
        out (VDP_DATA),a
        jr z,_write
        ld hl,0
        call read_at
_read:  call byte_for_address
        ld e,a
        in a,(VDP_DATA)
        jr nz,_last
        cp e
        jr z,_read
_last:  jp expect_e

address_bits:
        check "Each address bit is decoded", MANUAL, "TI data manual"
        ld hl,0x2000
        ld b,14
_write: ld a,b
        call poke_vram
        srl h
        rr l
        djnz _write
        poke 0, 0xFF
        ld hl,0x2000
        ld e,14
_read:  call peek_vram
        call expect_e
        srl h
        rr l
        dec e
        jr nz,_read
        ret

        check "Writes advance the address", MANUAL, "TI data manual"
        poke 0x1FFF, 0xA1
        data 0xA2
        expect_vram 0x2000, 0xA2
        expect_vram 0x1FFF, 0xA1
        ret

        check "Reads advance the address", MANUAL, "TI data manual"
        poke 0x1FFF, 0xB1
        poke 0x2000, 0xB2
        expect_vram 0x1FFF, 0xB1
        expect_data 0xB2
        ret

        check "The address wraps at 3FFF", DERIVED, "the data manual's 14-bit address register"
        poke 0x3FFF, 0xC1
        data 0xC2
        expect_vram 0x0000, 0xC2
        expect_vram 0x3FFF, 0xC1
        expect_data 0xC2
        ret

        check "A read set-up fetches ahead", MANUAL, "TI data manual"
        call mark_vram
        control 0x10
        control 0x12
        control 0x80            ; a write set-up fetches nothing
        control 0x52
        expect_data 0x10
        expect_data 0x80
        ret

        check "Write after read set-up is 1 on", OPENMSX, "MAME, meisei and CLK too"
        call mark_vram
        control 0x10
        control 0x12
        data 0xEE
        expect_vram 0x1210, 0x10
        expect_data 0xEE
        ret

        check "Reads and writes share a latch", OPENMSX, "tested on a V9938; MAME, meisei and CLK too"
        call mark_vram
        poke 0x1220, 0xEE
        expect_data 0xEE
        expect_data 0x21
        ret

        check "First byte moves the address", HARDWARE, "hap"
        call mark_vram
        control 0x10
        control 0x52
        control 0x40
        data 0xEE
        in a,(VDP_CONTROL)
        expect_vram 0x1240, 0xEE
        expect_vram 0x1210, 0x10
        ret

        check "Register write moves the address", HARDWARE, "dvik"
        call mark_vram
        control 0x10
        control 0x52
        set_register 7, 0xF4
        data 0xEE
        expect_vram 0x07F4, 0xEE
        expect_vram 0x1210, 0x10
        ret

        check "Register write fetches nothing", OPENMSX, "the latch keeps its byte"
        call mark_vram
        control 0x10
        control 0x12
        set_register 7, 0xF4
        expect_data 0x10
        ret

        check "Status read resets the toggle", MANUAL, "TI data manual"
        call mark_vram
        control 0x55
        in a,(VDP_CONTROL)
        expect_vram 0x1233, 0x33
        ret

        check "Data read resets the toggle", OPENMSX, "MAME, meisei and CLK too"
        call mark_vram
        control 0x55
        call read_data
        expect_vram 0x1233, 0x33
        ret

        check "Data write resets the toggle", OPENMSX, "MAME, meisei and CLK too"
        call mark_vram
        control 0x55
        data 0xEE
        expect_vram 0x1233, 0x33
        ret

        check "The toggle waits for ever", OPENMSX, "a frame passes between the two bytes"
        call mark_vram
        control 0x33
        ld bc,400
        call wait_lines
        control 0x12
        expect_data 0x33
        ret

        check "Status read keeps address, latch", OPENMSX, "a read in the middle of a transfer"
        call mark_vram
        expect_vram 0x1210, 0x10
        in a,(VDP_CONTROL)
        expect_data 0x11
        expect_data 0x12
        ret

        check "Ports ignore address bits 8-15", OPENMSX, "an MSX decodes eight bits of a port address"
        call mark_vram
        ld bc,0xFF00 + VDP_CONTROL
        ld de,0x3312
        out (c),d
        ld b,0x55
        out (c),e
        ld bc,0xAA00 + VDP_DATA
        nop
        nop
        in a,(c)
        expect 0x33
        ret

        end_suite
        pad_to 0x8000
