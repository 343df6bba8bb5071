; The harness of the self-checking cartridges. It runs a list of named checks,
; leaves the results in RAM (results.inc) and shows them on the screen.
;
;           include "harness/harness.asm"
;           suite "example"
;
;           check "VRAM keeps a byte", MANUAL, "TI data manual"
;           ld hl,0x1234
;           ld a,0x5A
;           call poke_vram
;           call peek_vram
;           expect 0x5A
;           ret
;
;           end_suite
;           pad_to 0x8000
;
; Layout. The harness supplies the header and takes under 2 KB from 0x4000. The
; rest is the cartridge's own: any size, any mapper. Only page 1 is selected.
;
; check NAME, SOURCE, CITATION
;   Starts a check; its code follows. NAME has up to 34 characters, CITATION up
;   to 63. SOURCE says where the expected values come from: HARDWARE, MANUAL,
;   DERIVED or OPENMSX. A suite has up to 63 checks. Put a label of your own
;   before a check that has _local labels: the macro does not start a scope.
;
; A check starts with interrupts disabled, in IM 1, with the status register
; just read and the VDP as `default_registers` has it. VRAM and SCRATCH hold
; what the last check left. It may use every register and must never wait
; without a limit. It ends in one of three ways, from any depth of the stack for
; the last two:
;   ret                      passes, provided that it compared something
;   a comparison that fails  fails
;   jp skip                  does not apply to this machine
; The harness then restores the primary slots. Subslots and banks are the
; check's to restore, and the harness must be in place for a comparison.
;
; Comparisons keep every register and flag, and take about 900 T-states.
;   expect VALUE             A is VALUE
;   expect_word VALUE        HL is VALUE
;   expect_range LOW, HIGH   HL is from LOW to HIGH, unsigned
;   call expect_e            A is E
;   call expect_de           HL is DE
;   call expect_de_to_bc     HL is from DE to BC
; The last value compared is recorded for a pass too.
;
; vdp.asm has routines for registers, VRAM, frames and interrupts.

        include "hardware.inc"
        include "harness/results.inc"

SCRATCH         equ 0xE000      ; the checks' own, up to SCRATCH_END
SCRATCH_END     equ 0xEE00
VECTORS         equ 0xEE00      ; 257 bytes for IM 2
current_result  equ 0xEF10
primary_slots   equ 0xEF12
VECTOR_TARGET   equ 0xEFEF      ; a jump to the interrupt handler
STACK_TOP       equ 0xF300

; Each check begins with the address of the one before it.
last_check      defl 0
checks_so_far   defl 0

; Stores a string that ends in 0, and refuses one that overflows its field.
field   macro text, size
field_start defl $
        db text, 0
        if $ - field_start > size
        .error The text is too long
        endif
        endm

suite   macro name
suite_name:
        field name, NAME_SIZE
        endm

check   macro name, source, citation
        dw last_check
last_check      defl $ - 2
checks_so_far   defl checks_so_far + 1
        db source
        field name, NAME_SIZE
        field citation, CITATION_SIZE
        endm

end_suite macro
        if checks_so_far > MAX_CHECKS
        .error The suite has too many checks
        endif
suite_size:
        db checks_so_far
suite_last:
        dw last_check
        endm

pad_to  macro address
        if $ > address
        .error The code does not fit
        endif
        ds address - $, 0xFF
        endm

expect  macro value
        push de
        ld e,value
        call expect_e
        pop de
        endm

expect_word macro value
        push de
        ld de,value
        call expect_de
        pop de
        endm

expect_range macro lowest, highest
        push bc
        push de
        ld de,lowest
        ld bc,highest
        call expect_de_to_bc
        pop de
        pop bc
        endm

        org 0x4000
        db "AB"
        dw run_suite
        ds 12, 0

        include "harness/run.asm"
        include "harness/vdp.asm"
        include "harness/screen.asm"
