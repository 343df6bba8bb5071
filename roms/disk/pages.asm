; Slots, and the memory that this ROM hides.

; A = the ID of the slot that this ROM is in.
own_slot:
        ld b,1
; The same for the slot in page B, from 1 to 3.
slot_in_page:
        in a,(PPI_SLOTS)
        call _field
        ld c,a
        ld hl,EXPTBL
        call add_a_to_hl
        bit 7,(hl)
        ld a,c
        ret z
        ld de,SLTTBL - EXPTBL
        add hl,de
        ld a,(hl)
        call _field
        rlca
        rlca
        or c
        or 0x80
        ret
_field: push bc
_shift: rrca
        rrca
        djnz _shift
        pop bc
        and %00000011
        ret

; Puts the BIOS in page 0 and RAM in page 2. Interrupts on.
rom_page0:
        ld a,(EXPTBL)
        call select_page0
        call ram_page2
        ei
        ret

; Puts RAM in page 2. Interrupts off.
ram_page2:
        ld a,(RAM_SLOTS + 2)
        ld h,0x80
        jp ENASLT

; Puts slot A in page 0, with no help from what is there now. Interrupts off.
select_page0:
        di
        ld c,a
        and %00000011
        ld b,a
        in a,(PPI_SLOTS)
        and %11111100
        or b
        ld d,a
        bit 7,c
        jr z,_primary
        ld a,b
        ld hl,SLTTBL
        call add_a_to_hl
        ld a,b
        rrca
        rrca
        xor d
        and %11000000
        xor d
        out (PPI_SLOTS),a       ; the subslot register is in page 3, and so the stack is away
        rrc c
        rrc c
        ld a,(SUBSLOTS)
        cpl
        xor c
        and %11111100
        xor c
        ld (SUBSLOTS),a
        ld e,a
        ld a,d
        out (PPI_SLOTS),a
        ld (hl),e
        ret
_primary:
        out (PPI_SLOTS),a
        ret

; LDIR, for which page 1 is RAM. BC is not zero. Changes AF; interrupts off.
copy_memory:
        ld a,(RAM_SLOTS + 1)
        or a
        jp p,copy_with_ram
        push hl
        ld hl,RAM_SLOTS + 3
        cp (hl)
        jr nz,_copy
        ld a,(SUBSLOTS)         ; loaders set it with a POKE, which leaves its copy stale
        cpl
        jr _compare
_copy:  and %00000011
        ld hl,SLTTBL
        call add_a_to_hl
        ld a,(hl)
_compare:
        ld hl,RAM_SLOTS + 1
        xor (hl)
        pop hl
        and %00001100
        jp z,copy_with_ram
        push af                 ; the caller's page 1 may be another subslot of the RAM's slot
        call copy_with_ram
        pop bc
        ld a,(RAM_SLOTS + 1)
        xor b
        call visit_slot
        ld bc,0
        ret

; A = the byte at HL, for which page 1 is RAM. Changes F; interrupts on.
load_byte:
        push de
        push hl
        ld de,one_byte
        jr copy_one_byte

; Stores A at HL likewise. Changes F.
store_byte:
        push de
        push hl
        ld (one_byte),a
        ld de,one_byte
        ex de,hl
copy_one_byte:
        push bc
        ld bc,1
        call copy_memory
        pop bc
        pop hl
        pop de
        ld a,(one_byte)
        ei
        ret

; Calls the BIOS entry in the word after the call, whatever is in page 0. AF, BC, DE and
; HL pass both ways, and the other registers are kept. Interrupts on.
call_bios:
        ex (sp),ix
        inc ix
        inc ix
        push iy
        push ix
        select_and_push_alternates
        ld l,(ix - 2)
        ld h,(ix - 1)
        push hl
        pop ix
        ex af,af'
        exx
        ld iy,(EXPTBL - 1)
        call CALSLT
        pop_alternates
        pop ix
        pop iy
        ex (sp),ix
        ei
        ret
