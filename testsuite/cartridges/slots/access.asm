; Reaches any slot without the BIOS, from code in page 1. A slot is named as the
; BIOS names it: bit 7 expanded, bits 3-2 subslot, bits 1-0 primary slot.

EXPANDED_SLOTS  equ 0xFCC1      ; the BIOS's EXPTBL: bit 7 of a byte for each

; Writes B to a subslot register, with DE as plan_page_3 left it. Changes A.
store_subslots macro
        ld a,e
        out (PPI_SLOTS),a
        ld a,b
        ld (SUBSLOTS),a
        ld a,d
        out (PPI_SLOTS),a
        endm

; Sets C to the slot that is selected at address HL. Changes AF, B and DE.
find_slot:
        in a,(PPI_SLOTS)
        call _field
        call name_primary
        ret p
        call read_subslots
        call _field
        add a,a
        add a,a
        or c
        ld c,a
        ret
_field: bit 7,h
        jr z,_low
        rrca
        rrca
        rrca
        rrca
_low:   bit 6,h
        jr z,_mask
        rrca
        rrca
_mask:  and 3
        ret

; Sets C to subslot 0 of primary slot A, and the sign flag if it is expanded.
name_primary:
        ld c,a
        add a,low EXPANDED_SLOTS
        ld e,a
        ld d,high EXPANDED_SLOTS
        ld a,(de)
        and 0x80
        or c
        ld c,a
        ret

; Sets D to the primary slots as they are, and E and A to the same with slot C
; in page 3.
plan_page_3:
        in a,(PPI_SLOTS)
        ld d,a
        ld a,c
        rrca
        rrca
        xor d
        and 0xC0
        xor d
        ld e,a
        ret

; Sets A to the subslots selected in slot C. Leaves DE as plan_page_3 does.
read_subslots:
        call plan_page_3
        out (PPI_SLOTS),a
        ld a,(SUBSLOTS)
        cpl
        ld b,a
        ld a,d
        out (PPI_SLOTS),a
        ld a,b
        ret

; Repeats the low two bits of A in all four fields.
spread: and 3
        push bc
        ld b,a
        add a,a
        add a,a
        or b
        ld b,a
        rlca
        rlca
        rlca
        rlca
        or b
        pop bc
        ret

; Read A from HL in slot C, or write A there and read it back. HL is not in
; page 1. They change AF, IX, IY and the shadow registers.
peek_slot:
        or a
        jr access_slot
poke_slot:
        scf
access_slot:
        ex af,af'
        push hl
        push bc
        exx
        pop bc
        pop hl
        call plan_page_3
        push de
        pop ix
        ld a,h
        rlca
        rlca
        and 3
        inc a
        ld b,a
        ld a,0xC0
_mask:  rlca
        rlca
        djnz _mask
        ld b,a                  ; the page's two bits
        ld a,c
        call spread
        ld d,a
        ld a,c
        rrca
        rrca
        call spread
        ld e,a
        bit 7,c                 ; from here on there may be no stack
        jr z,_primary
        ld a,ixl
        out (PPI_SLOTS),a
        ld a,(SUBSLOTS)
        cpl
        ld iyl,a
        xor e
        and b
        xor iyl
        ld (SUBSLOTS),a
_primary:
        ld a,ixh
        xor d
        and b
        xor ixh
        out (PPI_SLOTS),a
        ex af,af'
        jr nc,_read
        ld (hl),a
_read:  ld e,(hl)
        bit 7,c
        jr z,_home
        ld a,ixl
        out (PPI_SLOTS),a
        ld a,iyl
        ld (SUBSLOTS),a
_home:  ld a,ixh
        out (PPI_SLOTS),a
        ld a,e
        exx
        ret

; Set C to the slot of the cartridge, or of the RAM. They change AF, B and DE.
find_cartridge:
        push hl
        ld h,0x40
        jr find_and_pop
find_ram:
        push hl
        ld h,0xC0
find_and_pop:
        call find_slot
        pop hl
        ret

; Selects slot C in page 2. Changes AF, B and DE.
select_in_page_2:
        bit 7,c
        jr z,_primary
        call read_subslots
        ld a,c
        rlca
        rlca
        xor b
        and 0x30
        xor b
        ld b,a
        store_subslots
_primary:
        in a,(PPI_SLOTS)
        ld d,a
        ld a,c
        call spread
        xor d
        and 0x30
        xor d
        out (PPI_SLOTS),a
        ret
