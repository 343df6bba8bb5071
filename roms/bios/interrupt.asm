; The interrupt handlers.

        page0_section bios_interrupt

SCAN_INTERVAL   equ 3           ; frames between two scans of the keyboard

; NMI: nothing in an MSX raises it.
nmi:
        call H_NMI
        retn

; KEYINT: keeps every register, and only on the stack, because games let
; interrupts nest. Games also unwind that stack themselves, so its layout is
; fixed, and nothing else is on it when the two hooks are called.
;
; While no key is down and no music plays, each path adds an odd number to R.
; An even one would freeze the low bit for games that take it as a coin toss.
; A round of SCAN_INTERVAL such frames takes the T-states and the steps of R that
; it took in release 0.1.0. Start-up makes up for a part of a round.
keyint:
        push hl
        push de
        push bc
        push af
        exx
        ex af,af'
        push hl
        push de
        push bc
        push af
        push iy
        push ix
        call H_KEYI
        in a,(VDP_CONTROL)
        or a
        jp p,leave_interrupt    ; not the VDP, or the hook has dealt with it

        ld (STATFL),a
        call H_TIMI
        di                      ; the hook may have turned them on
        ld a,(SPRITE_TRAP)
        rrca
        call c,mark_collision
        ld hl,(INTCNT)
        dec hl
        ld a,h
        or l
        call z,mark_interval
        ld (INTCNT),hl
        ld hl,(JIFFY)
        inc hl
        ld (JIFFY),hl

; Padding. A frame without a scan then takes 120 T-states and 12 steps of R more
; than in release 0.1.0. That is four whole turns of the loop in call_init, so a
; second cartridge's INIT starts at the same moment as it did.
        push af
        pop af
        nop
        nop

        ld a,(MUSICF)
        or a
        call nz,play_music
        ld hl,SCNCNT
        dec (hl)
        jp nz,leave_interrupt

        ld (hl),SCAN_INTERVAL
        call scan_keyboard
        jr nz,_triggers         ; keys repeat no faster than the program reads
        inc c
        call nz,repeat_keys

; Updates TRGFLG, and leaves the joystick ports as they were.
_triggers:
        ld a,PSG_JOY_OUT
        out (PSG_SELECT),a
        in a,(PSG_READ)
        ld e,a
        and %10010000
        or %01001111            ; port 2, as read_joystick selects it
        out (PSG_WRITE),a
        ld a,PSG_JOY_IN
        out (PSG_SELECT),a
        in a,(PSG_READ)
        and %00110000
        rlca
        rlca
        ld b,a
        ld a,e
        and %10000000
        or %00001111            ; port 1
        call drive_pins
        and %00110000
        or b
        ld b,a
        ld a,PSG_JOY_OUT
        out (PSG_SELECT),a
        ld a,e
        out (PSG_WRITE),a
        ld a,(NEWKEY + CURSOR_ROW)
        and %00000001
        or b
        ld hl,TRGFLG
        ld b,(hl)
        ld (hl),a
        cpl
        and b
        call nz,mark_triggers
        jp leave_interrupt

; Hacker jumps to this address, and Star Force into the middle of the routine.
        fixed_section leave_interrupt, 0x0D02
leave_interrupt:
        pop ix
        pop iy
        pop af
        pop bc
        pop de
        pop hl
        ex af,af'
        exx
        pop af
        pop bc
        pop de
        pop hl
        ei
        ret
