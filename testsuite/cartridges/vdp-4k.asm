; R1 bit 7. On a TMS99xxA, clearing it moves address bits 6-11 up one place and
; bit 12 down to 6. Other chips ignore it, and skip most of these checks.

        include "harness/harness.asm"
        include "vdp/ports.inc"
        include "vdp/sprites.inc"
        suite "VDP 4K and 16K modes"

; Skips the check unless the chip has a 4K mode.
need_4k_mode:
        call probe_4k_mode
        jp z,skip
        ret

; Pairs: an address in 4K mode, and the same byte's in 16K mode.
moved_bits:
        dw 0x0040, 0x0080, 0x0080, 0x0100, 0x0100, 0x0200, 0x0200, 0x0400
        dw 0x0400, 0x0800, 0x0800, 0x1000, 0x1000, 0x0040
MOVED_BITS equ 7

; Writes a different byte through each of B table entries from IX, with R1 = C.
write_entries:
        call select_r1
_next:  call take_entry
        ld a,b
        call poke_vram
        djnz _next
        ret

; Expects to read the same bytes.
expect_entries:
        call select_r1
_next:  call take_entry
        call peek_vram
        ld e,b
        call expect_e
        djnz _next
        ret

; Sets HL to the address at IX, and moves IX to the next pair. Changes DE.
take_entry:
        ld l,(ix+0)
        ld h,(ix+1)
        ld de,4
        add ix,de
        ret

select_r1:
        set_register 1, c
        ret

clear_vram:
        ld hl,0
        ld bc,0x4000
        xor a
        jp fill_vram

fixed_bits:
        check "Address bits 0-5 and 13 stay", HARDWARE, "hap"
        call clear_vram
        ld ix,_addresses
        ld bc,0x0700
        call write_entries
        ld ix,_addresses + 2
        ld bc,0x0700 + R1_16K
        jp expect_entries
_addresses:
        dw 1, 1, 2, 2, 4, 4, 8, 8, 0x10, 0x10, 0x20, 0x20, 0x2000, 0x2000

        check "4K mode reaches all of VRAM", HARDWARE, "hap"
        call clear_vram
        ld ix,moved_bits
        ld bc,MOVED_BITS * 256
        call write_entries
        ld ix,moved_bits
        ld bc,MOVED_BITS * 256
        jp expect_entries

        check "4K writes move bits 6-12", HARDWARE, "hap"
        call need_4k_mode
        call clear_vram
        ld ix,moved_bits
        ld bc,MOVED_BITS * 256
        call write_entries
        ld ix,moved_bits + 2
        ld bc,MOVED_BITS * 256 + R1_16K
        jp expect_entries

        check "4K reads move bits 6-12", HARDWARE, "hap"
        call need_4k_mode
        call clear_vram
        ld ix,moved_bits + 2
        ld bc,MOVED_BITS * 256 + R1_16K
        call write_entries
        ld ix,moved_bits
        ld bc,MOVED_BITS * 256
        jp expect_entries

        check "The address counts, then moves", DERIVED, "hap's bit order"
        call need_4k_mode
        poke 0x0080, 0
        set_register 1, 0
        poke 0x003F, 0xA1
        data 0xA2
        set_register 1, R1_16K
        expect_vram 0x003F, 0xA1
        expect_vram 0x0080, 0xA2
        ret

        check "Sprites are fetched in 4K order", HARDWARE, "hap: the display's accesses move too"
        call need_4k_mode
        call clear_vram
        poke SPRITES, END_OF_SPRITES
        set_register 1, 0
        call clear_sprites
        pair 50, 100, 50, 100
        expect_flags 0, STATUS_C
        ret

        check "16K tables are lost in 4K mode", HARDWARE, "hap: the display's accesses move too"
        call need_4k_mode
        call clear_vram
        set_register 1, 0
        poke SPRITES, END_OF_SPRITES
        set_register 1, R1_16K
        call clear_sprites
        pair 50, 100, 50, 100
        expect_flags R1_16K, STATUS_C
        expect_flags 0, 0
        ret

        end_suite
        pad_to 0x8000
