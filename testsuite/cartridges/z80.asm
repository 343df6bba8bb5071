; The Z80 as an MSX sees it: the wait in each opcode fetch, timed against the
; frame, and the flags that only hidden state explains.

        include "harness/harness.asm"
        suite "z80"

HALF_FRAME_60   equ 114 * 262   ; halves, as the assembler counts in 16 bits
HALF_FRAME_50   equ 114 * 313
LOOP_STATES     equ 28          ; of end_loop
HANDLER_STATES  equ 120         ; from the first interrupt back to the loop
FLAGS_5_3       equ 0x28
FLAG_PV         equ 0x04
OPCODE_RET      equ 0xC9

passes          equ SCRATCH     ; of a loop, from one interrupt to the next
at_50_hertz     equ SCRATCH + 2
operand         equ SCRATCH + 3
BITS_13_AND_11  equ 0xE800      ; two places in SCRATCH for a block instruction
BIT_13_ONLY     equ 0xE100

; The instructions between these two take so many T-states. They must keep HL.
start_loop macro
        call start_counting
loop_start defl $
        endm

close_loop macro
        inc hl
        bit 5,h
        jp z,loop_start
        di
        endm

end_loop macro states
        close_loop
        ld de,1 + 2 * ((HALF_FRAME_60 - HANDLER_STATES / 2) / (LOOP_STATES + states))
        ld bc,1 + 2 * ((HALF_FRAME_50 - HANDLER_STATES / 2) / (LOOP_STATES + states))
        call expect_passes
        endm

; Flags 5 and 3 are as in the value. Changes AF and BC.
expect_flags macro value
        call hidden_flags
        expect value
        endm

        check "A frame holds the right loop count", DERIVED, "Z80 manual's timings, one wait in each M1, 228 T a line"
        start_loop
        close_loop
        ld hl,(passes)
        ld de,HALF_FRAME_60 / LOOP_STATES + HALF_FRAME_50 / LOOP_STATES
        or a
        sbc hl,de
        sbc a,a
        inc a
        ld (at_50_hertz),a
        start_loop
        end_loop 0
        ret

        check "An opcode fetch has one wait", DERIVED, "Z80 manual's timings, one wait in each M1"
        start_loop
        nop
        end_loop 5
        ret

        check "Memory and ports have no wait", DERIVED, "Z80 manual's timings, one wait in each M1"
        start_loop
        ld a,(operand)
        ld (operand),a
        end_loop 28
        start_loop
        in a,(PPI_OUTPUTS)
        out (PPI_OUTPUTS),a
        end_loop 24
        ret

        check "A prefix has a wait of its own", DERIVED, "Z80 manual's timings, one wait in each M1"
        start_loop
        rlc b
        neg
        inc ix
        end_loop 32
        start_loop
        db 0xDD, 0xFD, 0xDD
        nop
        end_loop 20
        ret

        check "DD CB has two waits, not three", DERIVED, "Z80 netlist simulation by Weissflog, one wait in each M1"
        ld ix,operand
        start_loop
        bit 0,(ix+0)
        end_loop 22
        ret

        check "An undefined ED pair takes 10 T", DERIVED, "Z80 netlist simulation by Weissflog, one wait in each M1"
        start_loop
        db 0xED, 0x00
        end_loop 10
        start_loop
        db 0xED, 0xA4
        end_loop 10
        ret

        check "EI lets one more instruction run", MANUAL, "Zilog Z80 CPU user manual, EI"
        call raise_interrupt
        xor a
        ei
        inc a
        inc a
        di
        ld a,d
        expect 1
        ret

        check "LD A,I loses P/V to an interrupt", HARDWARE, "NMOS parts, as reported in redcode/Z80"
        call raise_interrupt
        ei
        ld a,i
        di
        ld a,e
        and FLAG_PV
        expect 0
        ret

        check "BIT n,(HL) shows MEMPTR", HARDWARE, "boo_boo's MEMPTR tests"
        ld hl,operand
        ld a,(0x27FF)
        bit 0,(hl)
        expect_flags FLAGS_5_3
        ld a,(0x3FFF)
        bit 0,(hl)
        expect_flags 0
        ret

        check "SCF and CCF keep idle flags 5, 3", HARDWARE, "Patrik Rak's z80ccf, on Zilog parts"
        call skip_on_nec
        xor a
        cp FLAGS_5_3
        nop
        scf
        expect_flags FLAGS_5_3
        xor a
        cp FLAGS_5_3
        nop
        ccf
        expect_flags FLAGS_5_3
        ret

        check "SCF and CCF drop fresh flags (Q)", HARDWARE, "Patrik Rak's z80ccf, on Zilog parts"
        call skip_on_nec
        xor a
        cp FLAGS_5_3
        scf
        expect_flags 0
        xor a
        cp FLAGS_5_3
        ccf
        expect_flags 0
        ret

; A block instruction that writes RET over itself stops between two passes, as
; if interrupted, and hands back the flags of that moment.
        check "A repeating LDIR shows its address", HARDWARE, "Tests by Banks and others, as reported in redcode/Z80"
        ld de,BITS_13_AND_11
        ld a,0x100 - OPCODE_RET         ; a last pass would clear both flags
        call stop_ldir
        expect_flags FLAGS_5_3
        ld de,BIT_13_ONLY
        ld a,0x10A - OPCODE_RET         ; and here set both
        call stop_ldir
        expect_flags 0x20
        ret

        check "A repeating INIR alters H and P/V", HARDWARE, "Tests by Banks and others, as reported in redcode/Z80"
        xor a
        out (PSG_SELECT),a
        ld a,OPCODE_RET
        out (PSG_WRITE),a
        ld hl,0xB2ED
        ld (BITS_13_AND_11),hl
        ld (BITS_13_AND_11 + 2),a
        ld hl,BITS_13_AND_11
        ld bc,0x1300 + PSG_READ
        call BITS_13_AND_11
        push af
        pop hl
        ld a,l
        expect 0x2F                     ; a last pass would give 0x13
        ret

        end_suite

; Has the next interrupt zero HL, and the one after it store HL in `passes` and
; end the loop. With no interrupts the loop ends by itself, at 0x2000.
start_counting:
        ld hl,_first
        call set_interrupt_handler
        in a,(VDP_CONTROL)
        set_register 1, R1_16K + R1_IE
        ld hl,0
        ld (passes),hl
        ei
        ret
_first: push af
        in a,(VDP_CONTROL)
        ld hl,_second
        ld (VECTOR_TARGET + 1),hl
        ld hl,0
        pop af
        ei
        ret
_second:
        ld (passes),hl
        ld h,0x20
        ret

; `passes` is within 2 of DE at 60 Hz, or of BC at 50 Hz. One T-state more or
; less in the loop would move it by 15 at least.
expect_passes:
        ld a,(at_50_hertz)
        or a
        jr z,_compare
        ld d,b
        ld e,c
_compare:
        ld b,d
        ld c,e
        dec de
        dec de
        inc bc
        inc bc
        ld hl,(passes)
        jp expect_de_to_bc

; Returns with /INT low. Taking the interrupt copies AF to DE, which is 0xFFFF
; until then.
raise_interrupt:
        ld hl,_handler
        call set_interrupt_handler
        set_register 1, R1_16K + R1_IE
        ld bc,320
        call wait_lines
        ld de,0xFFFF
        ret
_handler:
        push af
        pop de
        ret

; Sets A to flags 5 and 3, with Z if both are clear. Changes BC.
hidden_flags:
        push af
        pop bc
        ld a,c
        and FLAGS_5_3
        ret

; NEC's Z80, common in MSX1s, has another rule for SCF and CCF: neither flag is
; set unless A has that bit.
skip_on_nec:
        ld bc,0x00FF
        push bc
        pop af
        scf
        call hidden_flags
        ret nz
        jp skip

; Runs one pass of an LDIR at DE, with A as given.
stop_ldir:
        push de
        ld hl,_code
        ld bc,3
        ldir
        pop de
        ld hl,_ret
        ld c,2
        push de
        ret
_code:  ldir
_ret:   ret

        pad_to 0x6000
