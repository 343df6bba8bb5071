; The checks that every mapper shares. A mapper's cartridge describes it:
;
;   SIGNATURE       a macro with the eight characters that name the mapper
;   BANK_SIZE       0x2000 or 0x4000
;   BANK_BITS       the bits of a bank number that count, in an image of BANKS banks
;   AT_RESET        the view from 0x4000 to 0xBFFF at reset
;   UNDISTURBED     the digits of page 2 that a BIOS's search for RAM leaves alone
;   OUTSIDE         the view of pages 0 and 3 at reset
;   OR_OUTSIDE      the same on other boards of the type
;   windows         a `window` line for each window, from 0x4000 up
;
; and includes this file between `suite` and `end_suite`, and image.asm last.
;
; The image is four blocks of 8 KB, each tagged with its number. A view is the
; tags seen in four windows of 8 KB, a hexadecimal digit each: F is open bus.

        check "Banks at reset", MANUAL, "msx.org wiki, MegaROM Mappers"
        call prepare
        call read_view
        ld a,l
        and UNDISTURBED
        ld l,a
        expect_word AT_RESET and (0xFF00 + UNDISTURBED)
        ret

        check "Pages 0 and 3", MANUAL, "msx.org wiki, MegaROM Mappers, or later openMSX releases"
outside:
        call prepare
        call reset_banks
        call find_cartridge
        ld de,0
        ld hl,TAG
        call _pair
        ld hl,0xC000 + TAG
        call _pair
        ld hl,OR_OUTSIDE
        or a
        sbc hl,de
        ex de,hl
        ld de,OR_OUTSIDE
        jp z,expect_de
        expect_word OUTSIDE
        ret
_pair:  call _tag
        set 5,h
_tag:   call peek_slot
        ex de,hl
        call add_digit
        ex de,hl
        ret

        check "Each window shows each bank", MANUAL, "msx.org wiki, MegaROM Mappers"
        ld bc,BANKS * 256
        jp expect_banks

        check "Surplus bank bits are dropped", OPENMSX, "agrees with openMSX"
        ld bc,256 * (256 - BANKS) + BANKS
        jp expect_banks

; Writes 0 and 1 to the first and the last byte of every 256, so a failure at
; comparison N is at 0x4000 + 256 * ((N - 1) / 4).
        check "Registers span their addresses", MANUAL, "msx.org wiki, MegaROM Mappers"
spans:  call prepare
        ld hl,0x4000
_next:  call _both
        dec l
        call _both
        inc hl
        ld a,h
        cp 0xC0
        jr nz,_next
        ret
_both:  ld c,0
        call expect_write
        inc c
        jp expect_write

        check "Pages 0 and 3 hold no registers", OPENMSX, "agrees with openMSX"
no_registers:
        call prepare
        call find_cartridge
        ld hl,0xC000
_next:  ld a,1
        call poke_slot
        push hl
        call read_view
        expect_word AT_RESET
        pop hl
        ld a,h
        add a,8
        ld h,a
        cp 0x40
        jr nz,_next
        ret

        check "The ROM ignores writes", MANUAL, "msx.org wiki, MegaROM Mappers"
read_only:
        call prepare
        ld hl,0x4000 + TAG
_next:  ld c,(hl)
        inc c
        push hl
        call try_write
        call read_view
        expect_word AT_RESET
        pop hl
        ld a,h
        add a,0x20
        ld h,a
        cp 0xC0
        jr nz,_next
        ret
