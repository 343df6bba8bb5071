; When the CPU gets its turn at VRAM, and what becomes of an access that is too soon.
;
; A write is lost when the next comes before its slot. So the times at which a
; pair loses a byte mark both ends of every long gap between slots, and moving
; one of those slots changes the sweep's signature. Slots with close neighbours
; on both sides cannot be told apart by any Z80 code.

        include "harness/harness.asm"
        include "timing/clock.asm"
        include "timing/sweep.asm"
        include "vdp/ports.inc"
        suite "VDP access timing"

PICTURE         equ LINE_0 + 10 * LINE
BORDER          equ LINE_0 + 193 * LINE
ROW_TIME        equ LINE_0 + 100 * LINE
; Just too late for the slot at pixel clock 119. The next is at 151.
AFTER_A_SLOT    equ ROW_TIME + 78

GRAPHICS        equ R1_CLOCK + R1_DISPLAY
MULTICOLOUR     equ GRAPHICS + R1_M2
TEXT            equ GRAPHICS + R1_M1
BARS            equ TEXT + R1_M2

; The graphics slots of TI's timing chart, with a latency of 7 pixels, give these.
; So does openMSX.
SIGNATURE_12    equ 0x9605
SIGNATURE_19    equ 0x3493
; T-states into a line at which openMSX takes up the mode and blanking.
LATCH           equ 24

old_r1          equ SCRATCH + 4
new_r1          equ SCRATCH + 5
latch_trial     equ SCRATCH + 6

start_in macro r0, r1
        call start_clock
        set_register 0, r0
        set_register 1, r1
        endm

expect_no_loss macro sweep, start
        ld hl,start
        call sweep
        expect_word 0
        endm

expect_loss macro sweep
        ld hl,PICTURE
        call sweep
        expect_range 1, LINE - 1
        endm

expect_signature macro sweep, start, signature
        ld hl,start
        call sweep
        ex de,hl
        expect_word signature
        endm

; A trial for `first_time`: changes R1 from `old_r1` to `new_r1` at time HL, and
; sets the carry flag if a burst of writes 80 to 140 T-states later loses a byte.
loses_after_change:
        ld a,(old_r1)
        out (VDP_CONTROL),a
        ld a,0x81
        out (VDP_CONTROL),a
        call prepare_writes
        ld a,(new_r1)
        ld de,0x81 * 256 + FIRST
        ld c,VDP_CONTROL
        start_before 12 + STROBE_C
        out (VDP_CONTROL),a
        out (c),d
        ; The register write has overwritten the address.
        ld a,low RECORD
        out (VDP_CONTROL),a
        ld a,0x40 + RECORD / 256
        out (VDP_CONTROL),a
        ld a,e
        idle 23
        rept 6
        out (VDP_DATA),a
        endm
        ld hl,RECORD + 5
        call peek_vram
        cp FIRST
        ret
keeps_after_change:
        call loses_after_change
        ccf
        ret

; Sets HL to 100 plus the first T-state of a line at which a change of R1 from E
; to D is too late for that line. The trial is in BC.
time_latch:
        ld (old_r1),de
        ld (latch_trial),bc
        call start_clock
        first_time try_latch, ROW_TIME - 100
        ld de,ROW_TIME - 100
        jp subtract

; After T-state 60 the burst would leave the picture, so that counts as too late.
try_latch:
        ex de,hl
        ld hl,ROW_TIME + 60
        call subtract
        ret c
        ex de,hl
        ld ix,(latch_trial)
        jp (ix)

        check "Graphics I keeps writes at 29 T", HARDWARE, "VATT on a Casio PV-7; TI data manual"
        start_in 0, GRAPHICS
        expect_no_loss sweep_29, PICTURE
        ret

        check "Graphics I loses writes at 22 T", HARDWARE, "VATT on a Casio PV-7"
        start_in 0, GRAPHICS
        expect_loss sweep_22
        ret

        check "Graphics II keeps writes at 27 T", HARDWARE, "Wouter Vermaelen"
        start_in R0_M3, GRAPHICS
        expect_no_loss sweep_27, PICTURE
        ret

        check "Graphics II loses writes at 25 T", HARDWARE, "Wouter Vermaelen"
        start_in R0_M3, GRAPHICS
        expect_loss sweep_25
        ret

        check "Graphics I slot positions", OPENMSX, "agrees with openMSX"
        start_in 0, GRAPHICS
        expect_signature sweep_12, PICTURE, SIGNATURE_12
        expect_signature sweep_19, PICTURE, SIGNATURE_19
        ret

        check "Graphics II slot positions", OPENMSX, "agrees with openMSX"
        start_in R0_M3, GRAPHICS
        expect_signature sweep_12, PICTURE, SIGNATURE_12
        expect_signature sweep_19, PICTURE, SIGNATURE_19
        ret

        check "Multicolour keeps writes at 29 T", HARDWARE, "VATT on a Casio PV-7"
        start_in 0, MULTICOLOUR
        expect_no_loss sweep_29, PICTURE
        ret

        check "Multicolour loses writes at 22 T", HARDWARE, "VATT on a Casio PV-7"
        start_in 0, MULTICOLOUR
        expect_loss sweep_22
        ret

; The chart leaves long gaps only around sync: 24 to 41 of the pairs lose a byte,
; for a latency of 6 to 11 pixels, against half of them in the graphics modes.
        check "99xxA multicolour has extra slots", DERIVED, "TI data manual; not measured on this chip"
        call probe_4k_mode
        jp z,skip
        start_in 0, MULTICOLOUR
        ld hl,PICTURE
        call sweep_12
        expect_range 24, 41
        ret

        check "91xx multicolour is as graphics", HARDWARE, "VATT on the TMS9118 of a Casio PV-7"
        call probe_4k_mode
        jp nz,skip
        start_in 0, MULTICOLOUR
        ld hl,PICTURE
        call sweep_12
        expect_range 90, 140
        ret

        check "Text keeps writes at 12 T", HARDWARE, "VATT on a Casio PV-7"
        start_in 0, TEXT
        expect_no_loss sweep_12, PICTURE
        ret

        check "Bars keep writes at 12 T", DERIVED, "not measured: hap found that bars have the layout of text"
        start_in 0, BARS
        expect_no_loss sweep_12, PICTURE
        ret

        check "Blanking keeps writes at 12 T", HARDWARE, "VATT on a Casio PV-7"
        start_in R0_M3, R1_CLOCK
        expect_no_loss sweep_12, PICTURE
        ret

        check "Border lines keep writes at 12 T", MANUAL, "TI data manual and timing chart"
        start_in R0_M3, GRAPHICS
        expect_no_loss sweep_12, BORDER
        ret

        check "A lost write moves the rest down", OPENMSX, "agrees with openMSX"
        start_in 0, GRAPHICS
        ld hl,AFTER_A_SLOT
        call prepare_writes
        start_before STROBE_C
        out (c),d
        out (VDP_DATA),a
        idle 40
        ld a,0x77
        out (VDP_DATA),a
        ld hl,RECORD
        call peek_vram
        expect SECOND
        in a,(VDP_DATA)
        expect 0x77
        in a,(VDP_DATA)
        expect 0
        ret

        check "An early read repeats the last", OPENMSX, "agrees with openMSX"
early_read:
        start_in 0, GRAPHICS
        ld hl,RECORD + 3
_count: ld a,l
        call poke_vram
        dec l
        jr nz,_count
        inc l
        call read_at
        ld c,VDP_DATA
        ld hl,AFTER_A_SLOT
        start_before STROBE_C
        in d,(c)
        in a,(VDP_DATA)
        expect 1
        ld a,d
        expect 1
        in a,(VDP_DATA)
        expect 2
        ret

        check "A new address takes pending write", OPENMSX, "agrees with openMSX"
        start_in 0, GRAPHICS
        ld hl,AFTER_A_SLOT
        call prepare_writes
        start_before STROBE_C
        out (c),d
        out (VDP_CONTROL),a
        idle 40
        in a,(VDP_CONTROL)
        ld hl,RECORD + SECOND
        call peek_vram
        expect FIRST
        ld hl,RECORD
        call peek_vram
        expect 0
        ret

        check "Blanking waits for the next line", OPENMSX, "agrees with openMSX"
        ld de,R1_CLOCK * 256 + GRAPHICS
        ld bc,loses_after_change
        call time_latch
        expect_word 100 + LATCH
        ret

        check "Display on waits for the next line", OPENMSX, "agrees with openMSX"
        ld de,GRAPHICS * 256 + R1_CLOCK
        ld bc,keeps_after_change
        call time_latch
        expect_word 100 + LATCH
        ret

        check "A mode waits for the next line", OPENMSX, "agrees with openMSX"
        ld de,TEXT * 256 + GRAPHICS
        ld bc,loses_after_change
        call time_latch
        expect_word 100 + LATCH
        ret

        end_suite
        pad_to 0x8000
