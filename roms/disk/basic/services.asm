; Calling the main ROM, whose second half this ROM hides.

; Each `main_NAME` is the main ROM's NAME, but changes IX and IY too.
service_address defl SERVICE_TABLE + SIGNATURE_SIZE
service macro routine
main_ ## routine:
        ld ix,service_address
        jr call_service
service_address defl service_address + SERVICE_SIZE
        endm

        list_services
call_service:
        jp CALBAS

; Z if the main ROM has the table of those routines. Changes AF, BC, DE, HL.
has_basic_services:
        ld hl,SERVICE_TABLE
        ld de,_signature
        ld b,SIGNATURE_SIZE
_next:  call read_main_rom
        ex de,hl
        cp (hl)
        ex de,hl
        ret nz
        inc de
        inc hl
        djnz _next
        ret
_signature:
        service_signature

; A = the byte at HL in the main ROM. Changes F; interrupts off.
read_main_rom:
        push bc
        push de
        ld a,(EXPTBL)
        call RDSLT
        pop de
        pop bc
        ret

; The BIOS's SYNCHR would raise its error in the hidden half, so these take its place.
; Each passes what it names at HL, or raises error 2, and changes only AF and HL.
expect_as:
        ld a,'A'
        call expect_token
        ld a,'S'
        jr expect_token
expect_comma:
        ld a,','
; The character or token A
expect_token:
        cp (hl)
        jr z,next_character
        jp err_syntax

; Error 2 unless the statement ends at HL.
expect_end:
        call current_character
        ret z
        jp err_syntax

; A = the first character from HL that is not blank, or after HL, with Z at a statement's end.
current_character:
        dec hl
next_character:
        inc hl
        ld a,(hl)
        cp ' '
        jr z,next_character
        cp KEY_TAB
        jr z,next_character
        or a
        ret z
        cp ':'
        ret
