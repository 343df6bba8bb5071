; ON KEY, STOP, SPRITE, STRIG and INTERVAL. bios/events.asm marks events in TRPTBL,
; and they are taken here between statements.

        section trap_handlers

; After ON: returns if no trap's word is at HL. Otherwise names the handlers,
; and returns from the caller.
try_on_trap:
        call H_ONGO
        ld bc,10 * 256 + KEY_INDEX      ; B = how many there are of this kind
        cp T_KEY
        jr z,_word
        ld bc,1 * 256 + STOP_INDEX
        cp T_STOP
        jr z,_word
        inc c
        cp T_SPRITE
        jr z,_word
        inc a
        ret nz
        push hl
        inc hl
        ld a,(hl)
        cp F_INT
        jr nz,_strig
        call next_character
        cp 'E'
        jr z,_interval
_expression:
        pop hl
        ret
_interval:
        pop af
        call expect_erval
        call expect_equal
        call FRMQNT
        ld a,d
        or e
        jp z,err_illegal_call
        ld (INTVAL),de
        ld (INTCNT),de
        ld bc,1 * 256 + INTERVAL_INDEX
        jr _list
_strig: cp F_STRIG
        jr nz,_expression
        call next_character
        cp T_GOSUB
        jr nz,_expression
        pop af
        ld bc,5 * 256 + STRIG_INDEX
        dec hl
_word:  call next_character
_list:  pop af
        call expect_character
        db T_GOSUB
_line:  push bc
        call read_handler
        pop bc
        push hl
        call trap_entry
        inc hl
        ld (hl),e
        inc hl
        ld (hl),d
        pop hl
        inc c
        dec b
        ret z
        call skip_comma
        jr nz,_line
        ret

; Passes the rest of INTERVAL, whose tokens are INT, "ER" and VAL. Changes AF.
expect_erval:
        call expect_character
        db 'E'
        call expect_character
        db 'R'
        call expect_character
        db T_FUNCTION
        call expect_character
        db F_VAL
        ret

; HL = the entry of trap C. Changes AF.
trap_entry:
        ld a,c
        add a,a
        add a,c
        ld hl,TRPTBL
        jp add_hl_a

        section trap_switches

st_key:
        cp '('
        jr z,_trap
        call current_character
        jp st_key_text
_trap:  call eval_byte_argument
        dec a
        cp 10
        jp nc,err_illegal_call
        ld c,a
        jr switch_event_trap

st_strig:
        call eval_byte_argument
        cp 5
        jp nc,err_illegal_call
        add a,STRIG_INDEX
        ld c,a
        jr switch_event_trap

st_interval:
        call expect_erval
        ld c,INTERVAL_INDEX
        jr switch_lasting_trap

switch_stop_trap:
        ld c,STOP_INDEX
switch_lasting_trap:
        ld d,0xFF
        jr switch_trap

st_sprite:
        cp '$'
        jp z,st_sprite_pattern
        ld c,SPRITE_INDEX

; As below, for the traps that STOP turns off unless their handler is running.
switch_event_trap:
        ld d,0
; Acts on the ON, OFF or STOP at HL for trap C. D is the mask of the status that
; STOP keeps. The next statement runs before any trap, so that a handler may end with
; SPRITE ON:RETURN.
switch_trap:
        ld b,(hl)
        push hl
        call trap_entry
        di
        ld a,(hl)
        and STATUS_PENDING
        inc a
        ld e,a
        ld a,b
        cp T_ON
        jr z,_set
        ld e,0
        cp T_OFF
        jr z,_set
        cp T_STOP
        jp nz,err_syntax
        ld e,(hl)
        bit 1,e
        jr nz,_set
        ld a,e
        or STATUS_STOPPED
        and d
        ld e,a
_set:   ld a,e
        call set_trap_status
        ld a,c
        cp STOP_INDEX
        jr nc,_done
        ld hl,FNKFLG
        ld b,0
        add hl,bc
        ld a,e
        and STATUS_ON
        ld (hl),a
_done:  pop hl
        call next_character
        ld (SAVTXT),hl
        pop af
        jp next_statement

        section trap_events

; Lets the trap whose entry is at HL fire again, unless it was turned off. Changes AF.
end_trap_handler:
        di
        ld a,(hl)
        and STATUS_DUE

; Gives the entry at HL status A, and keeps ONGSBF the count of those that are
; due. Interrupts are off before and on after. Changes AF.
set_trap_status:
        push bc
        ld b,(hl)
        ld (hl),a
        push hl
        ld hl,ONGSBF
        cp STATUS_DUE
        jr nz,_old
        inc (hl)
_old:   ld a,b
        cp STATUS_DUE
        jr nz,_done
        dec (hl)
_done:  pop hl
        pop bc
        ei
        ret

; Runs the handler of the first trap that is due, or returns. Keeps HL.
take_trap:
        ld a,(ONEFLG)
        or a
        ret nz
        call is_direct
        ret z
        push hl
        ld hl,TRPTBL
        ld b,TRAP_COUNT
_entry: ld a,(hl)
        cp STATUS_DUE
        jr z,_due
        inc hl
        inc hl
        inc hl
        djnz _entry
_none:  pop hl
        ret
_due:   ld b,h
        ld c,l
        inc hl
        call follow_link
        ex de,hl
        ld h,b
        ld l,c
        ld a,d
        or a
        ld a,STATUS_ON
        di
        jr nz,_handle
        call set_trap_status    ; it has no handler
        jr _none
_handle:
        or STATUS_STOPPED
        call set_trap_status
        pop hl
        dec de
        jp call_subroutine
