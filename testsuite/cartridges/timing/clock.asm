; Runs code at an exact T-state of the frame, at 50 or 60 Hz.
;
; The clock is set by the interrupt alone, never by polling F, so it works with
; or without the races between the two. Time is counted in T-states from two
; lines above the picture. The first instruction boundary at which the interrupt
; can be taken is, by definition, 34 T-states into line 192. The time of a port
; access is that of its strobe.
;
; It needs a frame of exactly 262 or 313 lines, an MSX's one wait state per
; opcode fetch, and none in the interrupt acknowledge. A machine with a second
; crystal for the VDP has no exact times, and `start_clock` skips the check.
; Figures in comments are T-states.

LINE            equ 228
LINE_0          equ 2 * LINE
FRAME_END       equ LINE_0 + 192 * LINE + 34

; From the start of an instruction to its strobe.
STROBE_N        equ 9           ; IN A,(n) and OUT (n),A
STROBE_C        equ 11          ; IN r,(C) and OUT (C),r

; R1 while the clock runs, before the display and mode bits.
R1_CLOCK        equ R1_16K + R1_IE

DELAY_COST      equ 217
ENTRY_COST      equ 46          ; IM 2, the harness's jump and `on_interrupt`
; `wait` ends this much early, which leaves its callers time for their own code.
WAIT_CREDIT     equ 485
WAIT_COST       equ 81 + 2 * DELAY_COST

border_60_hz    equ (262 - 192) * LINE - LINE_0 - 34 - WAIT_COST - WAIT_CREDIT
border_50_hz    equ border_60_hz + (313 - 262) * LINE

border_delay    equ SCRATCH     ; one of the two above
trial           equ SCRATCH + 2 ; what `find_edge` tries

; Spends 0, 5, 7, 8, 10 or 12 and more T-states, but not 5n + 1. Changes HL.
idle    macro length
idle_left defl length
        if idle_left mod 5 = 3
        ld l,0
idle_left defl idle_left - 8
        endif
        rept (idle_left mod 5) / 2
        inc hl
idle_left defl idle_left - 7
        endm
        if idle_left mod 5 != 0 || idle_left > 1000
        .error No such delay
        endif
        ds idle_left / 5, 0
        endm

; Goes on `lead` T-states before time HL. Changes HL and the flags.
start_before macro lead
        push de
        ld de,0 - (lead)
        add hl,de
        pop de
        call wait_until
        endm

; Sets HL to the first of the 512 times from `earliest` at which `routine` sets
; the carry flag. The routine takes a time in HL.
first_time macro routine, earliest
        ld de,routine
        ld hl,earliest
        call find_edge
        endm

; Takes HL + DELAY_COST T-states with its call. Changes AF and HL.
delay:  push bc
        push de
        ld a,l
        rra
        jr nc,_two              ; 13, or 8 + 6
        ret nc
_two:   rra
        jr nc,_four             ; 13, or 8 + 7
        inc de
_four:  rra
        jr nc,_again
        inc de
_again: jr nc,_eight
        inc de
_eight: rra
        jp nc,_sixteen
        ld c,0
_sixteen:
        rra
        jp nc,_rest
        ld c,0
        ld c,0
_rest:  ld de,-32
_loop:  add hl,de               ; 32
        inc bc
        jr c,_loop
        pop de
        pop bc
        ret

; If it were called at the interrupt, it would return at HL - WAIT_CREDIT of the
; next frame. Clears the status flags in the top border.
wait:   push hl
        ld hl,(border_delay)
        call delay
        in a,(VDP_CONTROL)
        pop hl
        call delay
        ret

; An interrupt sets the carry flag and leaves interrupts disabled.
on_interrupt:
        scf
        ret

; Returns at time HL of a later frame, with interrupts disabled and the status
; last read in the top border. Changes HL and the flags.
;
; HALT wakes 0 to 4 T-states late. From there /INT is sampled once a frame, first
; too early and then one T-state later each time, until it is low.
wait_until:
        push af
        push bc
        push de
        push hl
        rept 2                  ; the first interrupt may be already waiting
        in a,(VDP_CONTROL)
        ei
        halt
        endm
        ld b,8                  ; 19
        ld hl,FRAME_END + WAIT_CREDIT - ENTRY_COST - 19 - 26 - 5
_sample:
        call wait
        ld hl,FRAME_END + WAIT_CREDIT - 27 - 26 + 1     ; 26
        or a
        ei
        nop
        di                      ; 27 round the loop, 18 out of it
        jr c,_in_step
        djnz _sample
_in_step:
        pop hl                  ; 34
        ld de,WAIT_CREDIT - ENTRY_COST - 18 - 34 - 44
        add hl,de
        call wait
        pop de                  ; 44
        pop bc
        pop af
        ret

; Sets the carry flag if an instruction that ends at time HL is interrupted.
is_interrupted:
        start_before 15
        or a
        ei
        nop
        di
        ret

; Sets the carry flag if /INT is low.
sample_interrupt:
        or a
        ei
        nop
        di
        ret

; Enables the interrupt and finds the frame rate. Skips the check if interrupts
; do not come, since HALT would then hang.
find_frame_rate:
        ld hl,on_interrupt
        call set_interrupt_handler
        set_register 1, R1_CLOCK
        ld bc,2 * 313
        call wait_lines
        call sample_interrupt
        jp nc,skip
        rept 2
        in a,(VDP_CONTROL)
        ei
        halt
        endm
        in a,(VDP_CONTROL)
        ld bc,288               ; between the two frame lengths
        call wait_lines
        call sample_interrupt
        ld hl,border_60_hz
        jr c,_found
        ld hl,border_50_hz
_found: ld (border_delay),hl
        ret

; Begins a timed check, or skips it if the machine does not keep time.
start_clock:
        call find_frame_rate
        ld hl,FRAME_END - 1
        call is_interrupted
        jp c,skip
        ld hl,FRAME_END
        call is_interrupted
        jp nc,skip
        ret

; The binary search behind `first_time`. Fails the check if the edge is at or
; beyond either end of the range.
find_edge:
        ld (trial),de
        push hl
        ld bc,256
_halve: push hl
        add hl,bc
        push bc
        call _try
        pop bc
        pop hl
        jr c,_next
        add hl,bc
_next:  srl b
        rr c
        jr nc,_halve
        inc hl
        pop de
        push hl
        call subtract
        expect_range 2, 511
        pop hl
        ret
_try:   ld ix,(trial)
        jp (ix)

; HL = HL - DE.
subtract:
        or a
        sbc hl,de
        ret

; Reads the status register into A at time HL.
status_at:
        start_before STROBE_N
        in a,(VDP_CONTROL)
        ret

; Fails the check unless the carry flag is set, or clear.
expect_carry:
        sbc a,a
        and 1
        expect 1
        ret
expect_no_carry:
        sbc a,a
        and 1
        expect 0
        ret
