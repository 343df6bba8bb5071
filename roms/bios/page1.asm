; 0x4000-0x7FFF, where other machines have BASIC. A call to it slides along DI
; instructions to the notice that BASIC is needed.

DI_OPCODE       equ 0xF3

        ds 0x7FA0 - $, DI_OPCODE
        jp needs_basic

; Calls IX with subslot D of slot 0 in page 0 and with primary slots E. Enters
; and returns in CALSLT's alternate set, with D still naming slot 0.
call_from_page1:
        ld a,d
        rrca
        rrca
        and %00000011
        ld c,a
        ld b,%11111100
        call change_subslots_from_page1
        call _call
        di
        exx
        ex af,af'
        ld d,0
        ld bc,0xFC00
        jr change_subslots_from_page1
_call:  in a,(PPI_SLOTS)
        push af
        ld a,e
        exx
        jp CLPRIM

change_subslots_from_page1:
        subslot_switch

        ds 0x7FFD - $, DI_OPCODE
        jp needs_basic
