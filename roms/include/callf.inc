; The first half of CALLF, which both the BIOS and DOS have. The second is CALSLT.

; Takes the slot ID that follows the call into the high byte of IY and the address
; into IX, and moves the return address past them. Changes DE' and HL'.
take_callf_target macro
        exx
        pop hl
        ld d,(hl)
        inc hl
        push de
        pop iy
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        push de
        pop ix
        push hl
        exx
        endm
