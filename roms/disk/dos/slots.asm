; The BIOS's slot routines, with its registers, for when page 0 is RAM. They switch pages 0 to 2,
; and leave page 3 alone. They are a part of resident.asm, and so run at dos_resident.

dos_enaslt equ $ + TO_DOS
        call prepare_slot
        out (PPI_SLOTS),a
        ret

dos_rdslt equ $ + TO_DOS
        call prepare_slot
        call RDPRIM
        call put_back_subslots
        ld a,e
        ret

dos_wrslt equ $ + TO_DOS
        call prepare_slot
        call WRPRIM

; Sets the subslot register of slot C, if it has one, to B. Changes AF.
put_back_subslots equ $ + TO_DOS
        bit 7,c
        ret z
        push de
        push hl
        ld e,b
        call write_subslots
        pop hl
        pop de
        ret

dos_callf equ $ + TO_DOS
        take_callf_target

dos_calslt equ $ + TO_DOS
        di
        exx
        ex af,af'
        push iy
        pop af
        push ix
        pop hl
        call prepare_slot
        push bc
        call _call + TO_DOS
        exx
        ex af,af'
        pop bc
        ld a,i                  ; twice, as in switch_page1
        jp pe,_known + TO_DOS
        ld a,i
_known: di
        push af
        call put_back_subslots
        pop af
        jp po,_done + TO_DOS
        ei
_done:  ex af,af'
        exx
        ret
_call:  push de
        exx
        jp CLPRIM

; Selects the subslot of slot A for the page of HL. A = the primary slots that would show it, and
; D = those of now. C = the slot, and B = its subslot register as it was. Interrupts off.
prepare_slot equ $ + TO_DOS
        di
        ld c,a
        push hl
        push de
        ld d,%00110000
        ld a,h
        add a,a
        jr nc,_low
        jp p,_masked + TO_DOS
        ld d,0
        jr _masked
_low:   ld d,%00001100
        jp m,_masked + TO_DOS
        ld d,%00000011
_masked:
        bit 7,c
        jr z,_primary
        call read_subslots
        ld b,a
        ld e,a
        ld a,c
        rrca
        rrca
        call _merge + TO_DOS
        ld e,a
        push de
        call write_subslots
        pop de
_primary:
        in a,(PPI_SLOTS)
        ld e,a
        ld a,c
        call _merge + TO_DOS
        ld h,e
        pop de
        ld d,h
        pop hl
        ret

; A = E, with the low two bits of A in the field that D masks. Changes L.
_merge: and %00000011
        ld l,a
        add a,a
        add a,a
        or l
        ld l,a
        rlca
        rlca
        rlca
        rlca
        or l
        xor e
        and d
        xor e
        ret

; A = the subslot register of slot C, and HL = its copy. Z if that slot is in page 3.
read_subslots equ $ + TO_DOS
        find_subslot_copy
        ld a,(hl)
        ret nz
        ld a,(SUBSLOTS)
        cpl
        ret

; Sets both to E. Changes AF, D, HL.
write_subslots equ $ + TO_DOS
        call read_subslots
        ld (hl),e
        jr nz,_elsewhere
        ld a,e
        ld (SUBSLOTS),a
        ret
_elsewhere:
        cp e
        ret z
        in a,(PPI_SLOTS)
        ld d,a
        ld a,c
        rrca
        rrca
        xor d
        and %11000000
        xor d
        jp SUBSLOT_HELPER
