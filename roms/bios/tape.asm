; The tape recorder. A 0 is one long cycle, and a 1 is two short ones. A byte is
; a 0, eight bits from the lowest, and two 1s. A leader of short cycles comes
; before each block, and tells the reader the speed.

TAPE_LOW        equ 0x0A        ; commands for PPI_CONTROL
TAPE_HIGH       equ 0x0B

        page0_section bios_tape_output

; STMOTR: stops the motor (A = 0), starts it (1) or does the opposite of what it
; is doing (0xFF). Changes AF.
stmotr:
        or a
        jp p,_set
        in a,(PPI_OUTPUTS)
        and %00010000           ; set while the motor is off
_set:   ld a,MOTOR_OFF
        jr z,_send
        ld a,MOTOR_ON
_send:  out (PPI_CONTROL),a
        ret

; TAPOOF: lets the tape run on, then TAPIOF.
tapoof:
        call let_tape_run

; TAPIOF: stops the motor and turns interrupts on.
tapiof:
        push af
        ld a,MOTOR_OFF
        out (PPI_CONTROL),a
        pop af
        ei
        ret

; Waits for 0.55 seconds.
let_tape_run:
        push af
        push bc
        ld bc,0
_wait:  dec bc
        ld a,b
        or c
        jr nz,_wait
        pop bc
        pop af
        ret

; Starts the motor and turns interrupts off.
start_tape:
        di
        push af
        ld a,MOTOR_ON
        out (PPI_CONTROL),a
        pop af
        ret

; TAPOON: starts the tape and writes a leader, four times as long unless A is
; zero. Carry if CTRL-STOP is down at its end. Changes AF, BC, HL; interrupts off.
tapoon:
        call start_tape
        call let_tape_run
        or a
        ld a,(HEADER)
        jr z,_length
        add a,a
        add a,a
_length:
        ld b,a
        ld c,0
_cycle: call write_short_cycle
        dec bc
        ld a,b
        or c
        jr nz,_cycle
        jp breakx

; TAPOUT: writes the byte A. Carry if CTRL-STOP is down. Changes AF, B, HL.
tapout:
        ld b,11
        or a
_bit:   call write_bit
        scf
        rra
        djnz _bit
        jp breakx

; Writes the carry flag. Changes HL.
write_bit:
        ld hl,(CSLOW)
        jr nc,write_cycle
        call write_short_cycle
        ex (sp),hl              ; as long as the loop in tapout takes
        ex (sp),hl
; Writes one short cycle. Changes HL.
write_short_cycle:
        ld hl,(CSHIGH)

; Writes a cycle: low for L units of 16 T-states, then high for H. The time
; between two calls adds to the first half, so the standard L is the smaller.
write_cycle:
        push af
_low:   dec l
        jp nz,_low
        ld a,TAPE_HIGH
        out (PPI_CONTROL),a
_high:  dec h
        jp nz,_high
        ld a,TAPE_LOW
        out (PPI_CONTROL),a
        pop af
        ret

        page0_section bios_tape_input

LEADER_CYCLES   equ 1111        ; so many even cycles in a row are not data
SLOWEST_CYCLE   equ 96          ; of a leader, in the reader's units of 41 T-states

; TAPION: starts the tape, waits for a leader, and sets WINWID and LOWLIM from
; it. Carry if CTRL-STOP came first. Changes AF, BC, DE, HL; interrupts off.
tapion:
        call start_tape
_search:
        call breakx
        ret c
        call read_pins
        ld e,a
        call time_cycle         ; only finds an edge
        call time_cycle
        ld a,c
        cp SLOWEST_CYCLE
        jr nc,_search

; In a leader the cycles that follow are within a quarter of that one, from B up
; to B + D. Those of a byte never are, as its start bit is twice as long.
        srl c
        ld d,c
        srl c
        scf
        sbc a,c
        ld b,a
        inc d
        inc d
        inc d
        ld hl,LEADER_CYCLES
_even:  call time_cycle
        ld a,c
        sub b
        cp d
        jr nc,_search
        dec hl
        ld a,h
        or l
        jr nz,_even

        ld b,a
        ld d,a
_sum:   call time_cycle         ; 256 of them, so H is the mean
        add hl,bc
        dec d
        jr nz,_sum
        sla l
        ld a,h
        adc a,1                 ; this loop misses a unit more than the standard allows for
        ld (WINWID),a
        ld b,a
        srl b
        add a,b
        sub 2
        ld (LOWLIM),a
        or a
        ret

; TAPIN: A = the next byte, or carry if CTRL-STOP is down. Either polarity reads
; alike. The end of a block reads as one 0xFF, and some tapes that are a byte
; short depend on that. Changes F, BC, DE, L.
tapin:
        ld bc,(LOWLIM)          ; and WINWID
        ld l,c
        ld a,b
        scf
        adc a,c
        rra
        ld b,a
_listen:
        call breakx
        ret c
        call read_pins
        ld e,a
        ld c,0
        call time_half_cycle
        inc c
        jr z,_listen
        ld c,0                  ; that was only a part of one

; A byte has begun when two half-cycles in a row come to B or more: the last of
; the stop bits and the first of the start bit. Their sum is free of any skew.
_edge:  ld d,c
        ld c,0
        call time_half_cycle
        inc c
        ld a,0xFF
        ret z
        ld a,d
        add a,c
        jr c,_begun
        cp b
        jr c,_edge
_begun: call time_half_cycle

        ld b,8
_bit:   call time_cycle
        ld a,c
        cp l
        rr d
        bit 7,d
        call nz,time_cycle
        djnz _bit
        ld a,d
        or a
        ret

; C = the time to the second edge from now, in units of 41 T-states and at most
; 255. Bit 7 of E follows the input, whose PSG register must be selected.
; Changes A, and clears carry.
time_cycle:
        ld c,0
        call time_half_cycle

; Adds to C the time to the next edge, likewise.
time_half_cycle:
        inc c
        jr z,_too_long
        in a,(PSG_READ)
        xor e
        jp p,time_half_cycle
        xor e
        ld e,a
        ret
_too_long:
        dec c
        ret
