; Joysticks, paddles and the touch pad.

        page0_section bios_controllers

; GTSTCK: A = the direction of the cursor keys (A = 0) or of joystick A:
; 0 for none, 1 for up, and clockwise to 8. Changes F, E, HL, and
; returns D = 0, which lets a game index a table after `ld e,a`.
gtstck:
        or a
        jr z,_keys
        dec a
        di
        call read_joystick
        ei
        ld hl,_joystick_directions
        jr _look_up
_keys:  ld a,CURSOR_ROW
        push bc
        call snsmat
        pop bc
        call swap_nibbles
        ld hl,_key_directions
_look_up:
        cpl
        and 0x0F
        ld de,0
        add hl,de               ; keeps the routine's T-states
        ld e,a
        add hl,de
        ld a,(hl)
        or a
        ret
; Opposite directions cancel out.
_joystick_directions:           ; bits 0-3: up, down, left, right
        db 0, 1, 5, 0, 7, 8, 6, 7, 3, 2, 4, 3, 0, 1, 5, 0
_key_directions:                ; left, up, down, right
        db 0, 7, 1, 8, 5, 6, 0, 7, 3, 0, 2, 1, 4, 5, 3, 0

; GTTRIG: A = 0xFF if a button is down, or 0 with Z set. A = 0 asks for the
; space bar, 1 and 2 for each joystick's first button, 3 and 4 for its second.
; Changes BC.
gttrig:
        or a
        jr z,_space
        dec a
        ld b,%00010000
        bit 1,a
        jr z,_read
        ld b,%00100000
_read:  di
        call read_joystick
        ei
        and b
        jr true_if_zero
_space: ld a,CURSOR_ROW
        call snsmat
        and %00000001
; A = 0xFF if it was zero, and otherwise 0 with Z set.
true_if_zero:
        sub 1
        sbc a,a
        or a
        ret

; Selects the port in bit 0 of A, and reads its pins into A, 0 = pressed.
; The switches close to pin 8, which goes low, and the buttons share their pins
; with outputs, which go high. Interrupts must be off. Changes F.
read_joystick:
        rrca
        ld a,PSG_JOY_OUT
        out (PSG_SELECT),a
        in a,(PSG_READ)
        jr c,_port2
        and %10100000
        or %00001111
        jr drive_pins
_port2: and %10010000
        or %01001111

; Writes A to the ports' output pins, then reads the input pins into A.
drive_pins:
        push af
        ld a,PSG_JOY_OUT
        out (PSG_SELECT),a
        pop af
        out (PSG_WRITE),a
; A = the input pins of the selected port.
read_pins:
        ld a,PSG_JOY_IN
        jp rdpsg

; Selects the port in bit 0 of A. Returns the output register in E, and in D a
; mask of that port's pins 6, 7 and 8. Changes AF; interrupts off.
open_port:
        di
        ld d,%00010011
        bit 0,a
        jr z,_select
        ld d,%00101100
_select:
        call read_joystick
        ld a,PSG_JOY_OUT
        call rdpsg
        ld e,a
        ret

PIN_6           equ %00000101   ; in either port
PIN_7           equ %00001010
PIN_8           equ %00110000

; Inverts the pins A of the open port, then reads the input pins into A. Changes F.
toggle_pins:
        and d
        xor e
        ld e,a
        jr drive_pins

; GTPDL: A = the position of paddle A, 1-12, odd numbers being in port 1.
; A pulse on pin 8 is answered by one of up to 3 ms. Changes F, BC, DE.
gtpdl:
        dec a
        ld b,a
        call open_port
        srl b
        inc b
        xor a
        scf
_pin:   rla
        djnz _pin
        ld c,a
        ld a,PIN_8
        call toggle_pins
        ld a,PIN_8
        call toggle_pins
_count: in a,(PSG_READ)
        and c
        jr z,_done
        inc b
        jr nz,_count            ; 12 microseconds a step
        dec b
_done:  ld a,b
        ei
        ret

; GTPAD: A = 0-3 asks the touch pad in port 1, and 4-7 that in port 2, whether
; it is touched (which also measures), for X, for Y, and for its button.
; Changes AF, BC, DE, HL.
gtpad:
        ei
        cp 8
        jr nc,_nothing
        ld c,a
        and 3
        jr z,_measure
        ld hl,PADX
        dec a
        jr z,_stored
        ld hl,PADY
        dec a
        jr z,_stored
        call _open
        ei
        and %00001000
        jp true_if_zero
_stored:
        ld a,(hl)
        ret

_measure:
        call _open
        rrca                    ; pin 1 is low while the pad is touched
        jr c,_nothing
        ld a,PIN_7              ; ask for X
        call _exchange
        ld a,PIN_7              ; ask for Y, receive X
        call _exchange
        ld a,c
        ld (PADX),a
        xor a                   ; receive Y
        call _exchange
        ld a,c
        ld (PADY),a
        ld a,0xFF
        or a
        ei
        ret
_nothing:
        xor a
        ei
        ret
_open:  ld a,c
        rrca
        rrca
        call open_port
        jp read_pins

; The pad's converter is a shift register: pin 6 clocks it, pin 7 feeds it the
; next channel, and pin 3 gives the last result, into C. Raising pin 8 converts.
_exchange:
        call toggle_pins
        ld b,8
_bit:   ld a,PIN_6
        call toggle_pins
        rrca
        rrca
        rrca
        rl c
        ld a,PIN_6
        call toggle_pins
        djnz _bit
        ld a,PIN_8
        call toggle_pins
        ld b,64
_convert:
        djnz _convert           ; 250 microseconds
        ld a,PIN_8
        jp toggle_pins
