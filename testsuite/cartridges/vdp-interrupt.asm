; The frame flag F and the interrupt, to the T-state.

        include "harness/harness.asm"
        include "timing/clock.asm"
        suite "VDP frame and interrupt timing"

NEAR_FRAME_END  equ FRAME_END - 256

; Trials for `first_time`.
shows_frame_flag:
        call status_at
        rlca
        ret
clears_frame_flag:
        call status_at
        ld bc,2
        call wait_lines
        in a,(VDP_CONTROL)
        cpl
        rlca
        ret

; Reads the status into A at time HL, with interrupts enabled from the end of
; that instruction, 3 T-states later. Sets the carry flag if one comes in the
; next 40 T-states.
read_and_listen:
        start_before 10 + STROBE_N
        or a
        ei
        in a,(VDP_CONTROL)
        idle 40
        di
        ret

; Returns with F set and IE clear.
hold_frame_flag:
        call start_clock
        ld hl,FRAME_END - LINE
        call wait_until
        set_register 1, R1_16K
        ld bc,3
        jp wait_lines

; The value found is 256 plus the T-states by which the frame is too long.
        check "Frame is 262 or 313 lines of 228 T", HARDWARE, "71,364 T on a VG-8020/40; TI data manual; one crystal only"
        call find_frame_rate
        first_time is_interrupted, NEAR_FRAME_END
        ld de,NEAR_FRAME_END
        call subtract
        expect_word 256
        ret

; Here and below, the value found is 256 for F and the interrupt together.
        check "F shows within 4 T of interrupt", HARDWARE, "Pedro Gimeno's vdptest: 3 T before, in one of several phases"
        call start_clock
        first_time shows_frame_flag, NEAR_FRAME_END
        ld de,NEAR_FRAME_END
        call subtract
        expect_range 256 - 4, 256 + 1
        ret

        check "F shows as the interrupt is taken", OPENMSX, "agrees with openMSX"
        call start_clock
        first_time shows_frame_flag, NEAR_FRAME_END
        ld de,NEAR_FRAME_END
        call subtract
        expect_word 256
        ret

        check "A read 1-3 T before F loses it", HARDWARE, "Pedro Gimeno's vdptest: 2 T, in one of several phases"
        call start_clock
        first_time clears_frame_flag, NEAR_FRAME_END
        push hl
        first_time shows_frame_flag, NEAR_FRAME_END
        pop de
        call subtract
        expect_range 1, 3
        ret

        check "A lost F raises no interrupt", HARDWARE, "Pedro Gimeno's vdptest"
        call start_clock
        first_time shows_frame_flag, NEAR_FRAME_END
        dec hl
        call read_and_listen
        jp expect_no_carry

        check "An earlier read keeps interrupt", HARDWARE, "Pedro Gimeno's vdptest"
        call start_clock
        ld hl,FRAME_END - 10
        call read_and_listen
        jp expect_carry

        check "Reading F as it rises cancels /INT", HARDWARE, "Pedro Gimeno's vdptest; hap"
        call start_clock
        first_time shows_frame_flag, NEAR_FRAME_END
        call read_and_listen
        jp expect_no_carry

        check "/INT outlasts the read of F", DERIVED, "Pedro Gimeno's 3-5 T release; the Z80's sampling point"
        call start_clock
        ld hl,FRAME_END + 50
        call read_and_listen
        call expect_carry
        in a,(VDP_CONTROL)
        and STATUS_F
        expect 0
        ret

        check "/INT is gone 13 T after the read", HARDWARE, "Pedro Gimeno: released in 3-5 T"
        call start_clock
        ld hl,FRAME_END + 50
        start_before 5 + STROBE_N
        or a
        in a,(VDP_CONTROL)
        ei
        nop
        di
        jp expect_no_carry

        check "/INT stays low until F is read", MANUAL, "TI data manual"
        call start_clock
        ld hl,FRAME_END + 50 * LINE
        call is_interrupted
        call expect_carry
        call sample_interrupt
        jp expect_carry

        check "Setting IE with F set raises /INT", HARDWARE, "Zanac and Andonis depend on it"
        call hold_frame_flag
        call sample_interrupt
        call expect_no_carry
        set_register 1, R1_CLOCK
        call sample_interrupt
        jp expect_carry

        check "IE interrupts its own OUT", OPENMSX, "agrees with openMSX"
        call hold_frame_flag
        ld a,R1_CLOCK
        out (VDP_CONTROL),a
        ld a,0x81
        or a
        ei
        out (VDP_CONTROL),a
        di
        jp expect_carry

        check "Clearing IE drops /INT and keeps F", MANUAL, "TI data manual"
        call start_clock
        ld hl,FRAME_END + 50
        call is_interrupted
        call expect_carry
        set_register 1, R1_16K
        call sample_interrupt
        call expect_no_carry
        in a,(VDP_CONTROL)
        and STATUS_F
        expect STATUS_F
        ret

        end_suite
        pad_to 0x8000
