; What the mapper checks use: the table of windows, a model that predicts
; the view from it, and a probe that switches banks from RAM.

        include "slots/access.asm"

TAG             equ 0x000F      ; in each block; a reserved 0 of the header in the first
BANKS           equ 0x8000 / BANK_SIZE
WINDOWS         equ 0x8000 / BANK_SIZE
WINDOW_SIZE     equ 3

; A window whose register answers from FIRST to LAST, and its bank at reset.
window  macro first, last, bank
        db high first, high last, bank
        endm

fixed_window macro bank
        db 0, 0, bank
        endm

; Selects the cartridge in page 2, and copies the probe to RAM.
prepare:
        call find_cartridge
        call select_in_page_2
        ld hl,probe
        ld de,SCRATCH
        ld bc,probe_end - probe
        ldir
        ld hl,windows
        ld c,WINDOWS * WINDOW_SIZE
        ldir
        ret

; Writes B values, from C up, to the register of each window.
expect_banks:
        push bc
        call prepare
        pop bc
_value: ld ix,windows
        ld e,WINDOWS
_window:
        ld h,(ix+0)
        ld l,0
        ld a,h
        or a
        call nz,expect_write
        inc ix
        inc ix
        inc ix
        dec e
        jr nz,_window
        inc c
        djnz _value
        ret

; From the banks at reset, writing C to HL gives the view that the table implies.
expect_write:
        push de
        push hl
        call predict_view
        call try_write
        call expect_de
        pop hl
        pop de
        ret

; Sets DE to the view after C is written to HL.
predict_view:
        push bc
        push hl
        ld d,h
        ld hl,0
        ld iy,windows
        ld b,WINDOWS
_next:  ld e,(iy+2)
        ld a,d
        cp (iy+0)
        jr c,_bank
        ld a,(iy+1)
        cp d
        jr c,_bank
        ld e,c
_bank:  ld a,e
        call add_bank
        inc iy
        inc iy
        inc iy
        djnz _next
        ex de,hl
        pop hl
        pop bc
        ret

; Adds the digits of bank A to the view in HL.
add_bank:
        and BANK_BITS
        cp BANKS
        jr c,_present
        ld a,0xFF
_present:
        if BANK_SIZE = 0x4000
        add a,a
        push af
        call add_digit
        pop af
        inc a
        endif
        jp add_digit

; The probe. It runs at SCRATCH, with a copy of the table behind it.
probe:
; Writes C to HL, sets HL to the view and puts the banks back.
probe_write:
        ld (hl),c
        push hl
        call read_view
        ex (sp),hl
        ld (hl),0               ; brings the code back if a fixed window moved
        pop hl
probe_reset:
        push bc
        push de
        push hl
        ld hl,probe_end + IN_RAM
        ld b,WINDOWS
_next:  ld d,(hl)
        ld e,0
        inc hl
        inc hl
        ld a,d
        or a
        ld a,(hl)
        inc hl
        jr z,_fixed
        ld (de),a
_fixed: djnz _next
        pop hl
        pop de
        pop bc
        ret

; Sets HL to the view.
probe_view:
        ld a,(0x4000 + TAG)
        call add_digit
        ld a,(0x6000 + TAG)
        call add_digit
        ld a,(0x8000 + TAG)
        call add_digit
        ld a,(0xA000 + TAG)
; Shifts the low digit of A into HL.
probe_digit:
        add hl,hl
        add hl,hl
        add hl,hl
        add hl,hl
        and 0x0F
        or l
        ld l,a
        ret
probe_end:

IN_RAM          equ SCRATCH - probe
try_write       equ probe_write + IN_RAM
reset_banks     equ probe_reset + IN_RAM
read_view       equ probe_view + IN_RAM
add_digit       equ probe_digit + IN_RAM
