; The part of CALSLT that runs while page 0 is being switched.

        fixed_section page1_slots, 0x7FA3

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

; As change_subslots, which page 0 takes away with it.
change_subslots_from_page1:
        subslot_switch
