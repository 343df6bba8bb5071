; Reading, writing and calling other slots.
;
; A slot ID is E000SSPP: expanded, subslot, primary slot. Two things can vanish
; in a switch: this code with page 0, and the stack with page 3. So page 0 is
; switched from RAM, and nothing touches the stack while page 3 is away.

        page0_section bios_slots

; RSLREG: A = the primary slot register.
rslreg:
        in a,(PPI_SLOTS)
        ret

; WSLREG: sets it to A.
wslreg:
        out (PPI_SLOTS),a
        ret

; Moves a byte between E and address HL of slot A. Changes AF, BC, D.
slot_access macro target, source, ram_routine
        local primary, expanded, in_page3, behind_bios
        di
        ld d,a
        or a
        jp m,expanded
primary:
        call primary_slots
        bit 7,h
        jp z,ram_routine
        out (PPI_SLOTS),a
        ld target,source
        ld a,d
        out (PPI_SLOTS),a
        ret

expanded:
        call is_behind_bios
        jr z,behind_bios
        ld a,h
        cp 0xC0
        jr nc,in_page3
        call select_subslot
        ld b,d
        push bc
        call primary
        pop bc
        ld d,b
        jp restore_subslots

in_page3:
        call subslot_bits
        push bc
        call primary_slots
        pop bc
        out (PPI_SLOTS),a
        ld a,(SUBSLOTS)
        cpl
        ld b,a
        and %00111111
        or c
        ld (SUBSLOTS),a
        ld target,source
        ld a,b
        ld (SUBSLOTS),a
        ld a,d
        out (PPI_SLOTS),a
        ret

behind_bios:
        ld bc,ram_routine
        jp access_behind_bios
        endm

; RDSLT: A = the byte at HL in slot A. Changes F, BC, DE; interrupts off.
rdslt:
        call read_slot
        ld a,e
        ret
; The same, with the byte in E.
read_slot:
        slot_access e, (hl), RDPRIM

; WRSLT: writes E to HL in slot A. Changes AF, BC, D; interrupts off.
wrslt:
        slot_access (hl), e, WRPRIM

; ENASLT: puts slot A in the page of HL, other than page 0.
; Changes AF, BC, DE; interrupts off.
enaslt:
        di
        ld d,a
        ld a,h
        cp 0xC0
        jr nc,_page3
        bit 7,d
        call nz,select_subslot
        call primary_slots
        out (PPI_SLOTS),a
        ret

_page3: call subslot_bits
        ld b,d
        push bc
        call primary_slots
        pop bc
        pop de                  ; carry the return address to the new stack
        out (PPI_SLOTS),a
        bit 7,b
        jr z,_moved
        ld a,(SUBSLOTS)
        cpl
        and %00111111
        or c
        ld (SUBSLOTS),a
_moved: push de
        bit 7,b
        ret z
        ld d,b
        jp record_subslots

; CALLF: CALSLT to the slot ID and address that follow the call. Changes IX, IY too.
callf:
        take_callf_target

; CALSLT: calls IX in the slot whose ID is the high byte of IY. AF, BC, DE and
; HL pass both ways, so the work is done in the alternate set, which changes.
; Interrupts are off unless the routine turns them on.
calslt:
        di
        exx
        ex af,af'
        push iy
        pop de
        push ix
        pop hl
        ld a,h
        cp 0xC0
        jr nc,call_page3
        bit 7,d
        jr z,_primary
        call is_behind_bios
        jr z,call_behind_bios
        call select_subslot
        ld e,c
        push de
        call _primary
        exx
        ex af,af'
        pop de
        ld c,e
        ld a,i                  ; P/V = interrupts are on; ask twice, as it reads
        jp pe,_known            ; as off when one is taken at that very moment
        ld a,i
_known: di
        push af
        call restore_subslots
        pop af
        jp po,leave_alternates
        ei
        jr leave_alternates
_primary:
        call primary_slots
        push de
        exx
        jp CLPRIM

; The stack goes with page 3, so the way back is pushed after the switch.
call_page3:
        in a,(PPI_SLOTS)
        rlca
        rlca
        and %00000011
        ld c,a
        ld hl,EXPTBL
        call add_hl_a
        ld a,(SUBSLOTS)
        cpl
        rrca
        rrca
        rrca
        rrca
        and %00001100
        or (hl)
        or c
        ld l,a                  ; the slot ID of page 3
        ld h,0xC0
        ld a,d
        call enaslt
        push hl
        call _call
        exx
        ex af,af'
        pop hl
        ld a,l
        call enaslt
        jr leave_alternates
_call:  ex af,af'
        exx
        jp (ix)

; Page 0 of the BIOS's own primary slot cannot be switched from RAM, because
; its subslot register takes the place of that RAM. Page 1 of the BIOS does it.
call_behind_bios:
        ld bc,0xF300
        call change_subslots
        in a,(PPI_SLOTS)
        ld b,a
        push bc
        ld e,a
        and 0xF3
        out (PPI_SLOTS),a
        call call_from_page1
        pop bc
        ld a,b
        out (PPI_SLOTS),a
        call restore_subslots
leave_alternates:
        ex af,af'
        exx
        ret

; Runs RDPRIM or WRPRIM, given in BC, with slot D in page 0. Changes AF, BC, D.
access_behind_bios:
        push ix
        push bc
        pop ix
        ld b,d
        in a,(PPI_SLOTS)
        ld d,a
        ex af,af'
        push af
        ld a,b
        exx
        push bc
        push de
        push hl
        ld d,a
        call call_behind_bios
        exx
        pop hl
        pop de
        pop bc
        exx
        pop af
        ex af,af'
        pop ix
        ret

; Z if address HL of the expanded slot D is in page 0 of slot 0-1, 0-2 or 0-3.
; Changes AF.
is_behind_bios:
        ld a,d
        and %00001100
        sub 1
        ret c
        ld a,h
        and 0xC0
        ret nz
        ld a,d
        and %00000011
        ret

; A = the primary slot register as it would be with slot D in the page of HL,
; and D = the register as it is. Changes F, BC.
primary_slots:
        ld a,d
        call page_bits
        in a,(PPI_SLOTS)
        ld d,a
        and b
        or c
        ret

; C = the subslot of slot ID D, shifted to the bits for the page of HL, and
; B = a mask of the other pages. Changes AF.
subslot_bits:
        ld a,d
        rrca
        rrca
; The same for the low two bits of A.
page_bits:
        and %00000011
        ld b,%11111100
        bit 6,h
        jr z,_even
        rlca
        rlca
        ld b,%11110011
_even:  ld c,a
        bit 7,h
        ret z
        rlca
        rlca
        rlca
        rlca
        ld c,a
        ld a,b
        rlca
        rlca
        rlca
        rlca
        ld b,a
        ret

; Sets the subslot register of slot D, and its copy in SLTTBL, to (old and B)
; or C. Returns the old value in C. Changes AF, B. Page 1 has this code too.
subslot_switch macro
        push hl
        push de
        ld a,d
        and %00000011
        ld hl,SLTTBL
        add a,l
        ld l,a
        ld a,d
        rrca
        rrca
        and %11000000
        ld d,a
        in a,(PPI_SLOTS)
        ld e,a
        and %00111111
        or d
        out (PPI_SLOTS),a       ; the register is in page 3 of its slot
        ld a,(SUBSLOTS)
        cpl
        ld d,a
        and b
        or c
        ld (SUBSLOTS),a
        ld b,a
        ld a,e
        out (PPI_SLOTS),a
        ld (hl),b
        ld c,d
        pop de
        pop hl
        ret
        endm

; Copies the subslot register of slot D to SLTTBL. Changes AF, BC.
record_subslots:
        ld bc,0xFF00
        jr change_subslots

; Sets the subslot register of slot D to C. Changes AF, BC.
restore_subslots:
        ld b,0
        jr change_subslots

; Selects the subslot of D for the page of HL; C = the old register. Changes AF, B.
select_subslot:
        call subslot_bits
change_subslots:
        subslot_switch
