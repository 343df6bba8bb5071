; Macros that several files use. Code that runs in RAM cannot call this ROM, so it shares these.

; Calls a BIOS entry as call_bios describes.
bios    macro routine
        call call_bios
        dw routine
        endm

; HL = the SLTTBL byte of slot C, with Z if its primary slot is in page 3. Changes A.
find_subslot_copy macro
        ld a,c
        and %00000011
        add a,low SLTTBL
        ld l,a
        ld h,high SLTTBL
        in a,(PPI_SLOTS)
        rlca
        rlca
        xor c
        and %00000011
        endm

; Selects the alternate registers and pushes them, to keep them across a slot call.
select_and_push_alternates macro
        exx
        ex af,af'
        push af
        push bc
        push de
        push hl
        endm

; Restores them, with the main registers selected before and after.
pop_alternates macro
        exx
        ex af,af'
        pop hl
        pop de
        pop bc
        pop af
        ex af,af'
        exx
        endm
