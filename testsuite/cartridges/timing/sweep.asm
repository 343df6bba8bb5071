; Tries a pair of VRAM writes at each of the 228 T-states of a line.
;
; The pairs are 67 T-states apart, which shares no factor with 228, so a sweep
; takes 67 lines and fits in the border at 60 Hz. The address is set only once:
; VRAM ends up with a record of which writes arrived.

PAIR_PERIOD     equ 67
RECORD          equ 0x0800
FIRST           equ 0xA5
SECOND          equ 0x3C

; Defines a routine that sweeps from time HL with `gap` T-states within each
; pair, and returns as `read_record` does.
sweep_with_gap macro gap
        call prepare_writes
        ld b,LINE
        start_before STROBE_C
        local pair
pair:   out (c),d
        idle gap - 12
        out (VDP_DATA),a
        idle PAIR_PERIOD - 28 - gap
        djnz pair
        jp read_record
        endm

; Clears the record and points the VDP at it. Sets C to the data port, D to FIRST
; and A to SECOND.
prepare_writes:
        push hl
        ld hl,RECORD
        ld bc,2 * LINE
        xor a
        call fill_vram
        call write_at
        pop hl
        ld c,VDP_DATA
        ld d,FIRST
        ld a,SECOND
        ret

; Sets HL to the number of pairs that lost their first byte, and DE to a signature
; of which they were: the digits 1 for lost and 0 for kept, read in base 3, modulo
; 65,536. Fails the check if any other byte is missing.
read_record:
        ld hl,RECORD
        call read_at
        ld bc,LINE * 256
        ld hl,0
_pair:  ld d,h
        ld e,l
        add hl,hl
        add hl,de
        in a,(VDP_DATA)
        cp FIRST
        jr z,_kept
        inc hl
        inc c
        jr _second
_kept:  nop
        in a,(VDP_DATA)
_second:
        cp SECOND
        jr nz,_broken
        djnz _pair
        ex de,hl
        ld h,b
        ld l,c
        ret
_broken:
        expect SECOND           ; does not return

sweep_12: sweep_with_gap 12
sweep_19: sweep_with_gap 19
sweep_22: sweep_with_gap 22
sweep_25: sweep_with_gap 25
sweep_27: sweep_with_gap 27
sweep_29: sweep_with_gap 29
