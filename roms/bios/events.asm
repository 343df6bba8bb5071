; The events that BASIC can trap. The BIOS marks them in TRPTBL, and the
; interpreter takes them between statements.

        page0_section bios_events

TRAP_COUNT      equ 26

; The bits of a trap's status
STATUS_ON       equ %001
STATUS_STOPPED  equ %010
STATUS_PENDING  equ %100
STATUS_DUE      equ STATUS_ON | STATUS_PENDING

; Each trap's place in TRPTBL
KEY_INDEX       equ 0
STOP_INDEX      equ 10
SPRITE_INDEX    equ 11
STRIG_INDEX     equ 12
INTERVAL_INDEX  equ 17

STOP_TRAP       equ TRPTBL + 3 * STOP_INDEX
SPRITE_TRAP     equ TRPTBL + 3 * SPRITE_INDEX
STRIG_TRAPS     equ TRPTBL + 3 * STRIG_INDEX
INTERVAL_TRAP   equ TRPTBL + 3 * INTERVAL_INDEX

; Marks the sprite trap if sprites met in this frame. Changes AF, HL.
mark_collision:
        ld a,(STATFL)
        and %00100000
        ret z
        ld hl,SPRITE_TRAP

; Records an event for the trap at HL, if that is on and has none yet. Unless
; it is also stopped, it is then due. Changes AF.
mark_trap:
        ld a,(hl)
        and STATUS_ON | STATUS_PENDING
        dec a
        ret nz
        set 2,(hl)              ; STATUS_PENDING
        bit 1,(hl)              ; STATUS_STOPPED
        ret nz
        ld a,(ONGSBF)
        inc a
        ld (ONGSBF),a
        ret

; Marks the interval trap, and returns the next interval in HL. Changes AF.
mark_interval:
        ld hl,INTERVAL_TRAP
        call mark_trap
        ld hl,(INTVAL)
        ret

; Marks the trap of each button whose bit of TRGFLG is set in A. Changes AF, BC, DE, HL.
mark_triggers:
        ld c,a
        ld b,5
        ld de,_bits
        ld hl,STRIG_TRAPS
_button:
        ld a,(de)
        and c
        call nz,mark_trap
        inc de
        inc hl
        inc hl
        inc hl
        djnz _button
        ret
_bits:  db 0x01, 0x10, 0x40, 0x20, 0x80

; NZ if the running program has a handler for CTRL-STOP. Changes A, HL.
is_stop_trapped:
        ld a,(STOP_TRAP)
        and STATUS_ON
        ret z
        ld hl,(STOP_TRAP + 1)
        ld a,h
        or l
        ret z

; NZ unless BASIC is in direct mode. Changes A, HL.
is_program_running:
        ld hl,(CURLIN)
        ld a,h
        and l
        inc a
        ret

; CKCNTC: ISCNTC within a statement, which CONT then cannot go on with. Changes AF.
ckcntc:
        ei
        ld a,(BASROM)
        or a
        ret nz
        ld a,(INTFLG)
        or a
        ret z
        push hl
        ld hl,(SAVTXT)
        push hl
        ld hl,0
        ld (SAVTXT),hl
        call iscntc
        pop hl
        ld (SAVTXT),hl
        pop hl
        ret

; ISCNTC: after STOP, pause until it is pressed again. CTRL-STOP ends
; the BASIC program, unless that has trapped it. Changes AF.
iscntc:
        ei
        ld a,(BASROM)
        or a
        ret nz
        ld a,(INTFLG)
        or a
        ret z
        push af
        push bc
        push de
        push hl
        cp STOP_PAUSE
        call z,_pause
        ld hl,INTFLG
        ld a,(hl)
        ld (hl),0
        cp STOP_BREAK
        jr nz,_resume
        call kilbuf
        call is_stop_trapped
        ld hl,break_program
        jr z,enter_basic
        ld hl,STOP_TRAP
        call mark_trap
_resume:
        jp restore_registers
_pause: xor a
        ld (INTFLG),a
        call show_waiting_cursor
_wait:  halt
        ld a,(INTFLG)
        or a
        jr z,_wait
        jp hide_waiting_cursor

; Restarts BASIC if SHIFT, CTRL, GRAPH and CODE are all down. Changes AF.
stop_on_four_keys:
        ld a,(MODIFIERS)
        and %00010111
        ret nz
        ld hl,warm_start

; Jumps to HL in BASIC, which a cartridge may have displaced from page 1.
enter_basic:
        push hl
        ld a,(EXPTBL)
        ld h,0x40
        call enaslt
        ei
        ret
