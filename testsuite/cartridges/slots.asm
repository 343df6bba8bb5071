; Primary and expanded slots. Leave the other cartridge slot empty.

        include "harness/harness.asm"
        include "slots/access.asm"
        suite "slots"

; The same place in three pages, so that pages which alias harm only SCRATCH.
IN_PAGE_3       equ SCRATCH + 0x100
IN_PAGE_2       equ IN_PAGE_3 - 0x4000
IN_PAGE_0       equ IN_PAGE_3 - 0xC000

        check "The cartridge ignores writes", MANUAL, "MSX Red Book, chapter 1"
        ld hl,0x4000
        ld (hl),0
        ld a,(hl)
        expect 'A'
        ret

        check "The BIOS ignores writes", MANUAL, "MSX Red Book, chapter 1"
        ld hl,IN_PAGE_0
        ld a,(hl)
        ld e,a
        cpl
        ld (hl),a
        ld a,(hl)
        jp expect_e

        check "A write reaches one slot only", MANUAL, "MSX Red Book, chapter 1"
        call find_cartridge
        ld hl,IN_PAGE_3
        ld (hl),0x5A
        ld a,0xA5
        call poke_slot
        ld a,(hl)
        expect 0x5A
        ret

        check "Each page of RAM is its own", MANUAL, "MSX Red Book, chapter 1"
own_pages:
        ld hl,IN_PAGE_0
        call mark_ram
        ld a,0x11
        call poke_slot
        ld hl,IN_PAGE_2
        ld a,0x22
        call poke_slot
        ld a,0x33
        ld (IN_PAGE_3),a
        call peek_slot
        expect 0x22
        ld hl,IN_PAGE_0
        call peek_slot
        expect 0x11
        ret

        check "Page 0 follows only its own bits", MANUAL, "MSX Red Book, chapter 1"
        ld hl,IN_PAGE_0
        ld e,0x03
        jp expect_independent

        check "Page 2 follows only its own bits", MANUAL, "MSX Red Book, chapter 1"
        ld hl,IN_PAGE_2
        call mark_ram
        call select_in_page_2
        ld e,0x30
        jp expect_independent

        check "Page 3 follows only its own bits", MANUAL, "MSX Red Book, chapter 1"
        ld hl,IN_PAGE_3
        call mark_ram
        ld e,0xC0
        jp expect_independent

        check "An empty slot reads FF", OPENMSX, "agrees with openMSX"
empty:  call find_spare_slot
        ld hl,IN_PAGE_3
        ld a,0x5A
        call poke_slot
        cp 0x5A
        jp z,skip               ; more RAM
        expect 0xFF
        ld hl,IN_PAGE_2
        call peek_slot
        expect 0xFF
        ld hl,IN_PAGE_0
        call peek_slot
        expect 0xFF
        ret

        check "Unexpanded, FFFF is plain memory", MANUAL, "MSX Red Book, chapter 1"
plain_top:
        call find_ram
        bit 7,c
        jp nz,skip
        ld hl,SUBSLOTS
        ld b,(hl)
        ld (hl),0x5A
        ld a,(hl)
        ld (hl),b
        expect 0x5A
        ret

        check "Expanded, FFFF reads inverted", MANUAL, "MSX Red Book, chapter 1"
inverted:
        ld hl,_slot
        jp each_expanded_slot
_slot:  call read_subslots
        ld h,a
        ld l,0
_value: ld a,h                  ; page 1 may hold this code, so it stays
        xor l
        and 0x0C
        xor l
        ld b,a
        ld a,e
        out (PPI_SLOTS),a
        ld a,b
        ld (SUBSLOTS),a
        ld a,(SUBSLOTS)
        ld c,a
        ld a,h
        ld (SUBSLOTS),a
        ld a,d
        out (PPI_SLOTS),a
        push de
        ld a,b
        cpl
        ld e,a
        ld a,c
        call expect_e
        pop de
        dec l
        jr nz,_value
        ret

        check "Each slot has its own FFFF", MANUAL, "MSX Red Book, chapter 1"
own_register:
        ld hl,_slot
        jp each_expanded_slot
_slot:  call read_subslots
        ld l,e                  ; the primary slots that show its register
        ld h,b
_other: ld a,e
        add a,0x40
        cp l
        ret z
        ld e,a
        out (PPI_SLOTS),a
        ld a,(SUBSLOTS)
        ld c,a
        cpl
        xor 0x30                ; in an expanded slot, only page 2 moves
        ld (SUBSLOTS),a
        ld a,l
        out (PPI_SLOTS),a
        ld a,(SUBSLOTS)
        cpl
        ld b,a
        ld a,e
        out (PPI_SLOTS),a
        ld a,c
        cpl
        ld (SUBSLOTS),a
        ld a,d
        out (PPI_SLOTS),a
        push de
        ld a,b
        ld e,h
        call expect_e
        pop de
        jr _other

        check "FFFF picks the subslot of page 3", MANUAL, "MSX Red Book, chapter 1"
        ld hl,IN_PAGE_3
        jp expect_one_subslot

        check "FFFF picks the subslot of page 2", MANUAL, "MSX Red Book, chapter 1"
        ld hl,IN_PAGE_2
        jp expect_one_subslot

        check "FFFF picks the subslot of page 0", MANUAL, "MSX Red Book, chapter 1"
        ld hl,IN_PAGE_0
        jp expect_one_subslot

        end_suite

; Writes 0x5A at HL in the RAM's slot, and sets C to that slot. Skips the check
; if the machine has no RAM in that page.
mark_ram:
        call find_ram
        ld a,0x5A
        call poke_slot
        cp 0x5A
        ret z
        jp skip

; The byte at HL stays the same whatever the pages other than its own, whose
; bits are E, and page 1 select.
expect_independent:
        ld a,e
        or 0x0C
        ld c,a
        ld e,(hl)
        in a,(PPI_SLOTS)
        ld d,a
        ld b,0
_next:  ld a,d
        xor b
        and c
        xor b
        out (PPI_SLOTS),a
        ld a,(hl)
        ex af,af'
        ld a,d
        out (PPI_SLOTS),a
        ex af,af'
        call expect_e
        djnz _next
        ret

; Sets C to an unexpanded slot that holds no BIOS, RAM or cartridge, or skips.
find_spare_slot:
        call find_cartridge
        ld h,c
        call find_ram
        ld l,c
        ld b,3
_next:  ld a,b
        call name_primary
        jp m,_taken
        cp h
        jr z,_taken
        cp l
        ret nz
_taken: djnz _next
        jp skip

; Calls HL with each expanded slot in C, or skips if there is none.
each_expanded_slot:
        ld a,(EXPANDED_SLOTS)
        ld de,(EXPANDED_SLOTS + 1)
        or d
        or e
        ld de,(EXPANDED_SLOTS + 2)
        or d
        jp p,skip
        ld b,4
_next:  push bc
        push hl
        ld a,b
        dec a
        call name_primary
        call m,_call
        pop hl
        pop bc
        djnz _next
        ret
_call:  jp (hl)

; Writes to HL in the three subslots beside the RAM's leave the RAM as it is.
expect_one_subslot:
        call mark_ram
        bit 7,c
        jp z,skip
        ld d,c
        ld b,0x0C
_next:  ld a,d
        xor b
        ld c,a
        ld a,0xA5
        call poke_slot
        ld c,d
        call peek_slot
        expect 0x5A
        ld a,b
        sub 4
        ld b,a
        jr nz,_next
        ret

        pad_to 0x6000
