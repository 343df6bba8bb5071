; Memory, ports, the clock and machine code.

        section memory_and_ports

fn_peek:
        call force_address
        ld a,(hl)
        jp return_byte

st_poke:
        call eval_address_and_byte
        ld (bc),a
        ret

fn_inp:
        call force_address
        ld b,h
        ld c,l
        in a,(c)
        jp return_byte

st_out:
        call eval_address_and_byte
        out (c),a
        ret

; WAIT port,mask[,inversion]
st_wait:
        call eval_address_and_byte
        push bc
        push af
        ld e,0
        call current_character
        call nz,eval_next_byte
        pop af
        ld d,a
        pop bc
_poll:  call ckcntc
        in a,(c)
        xor e
        and d
        jr z,_poll
        ret

; Evaluates "address,byte" into BC and A.
eval_address_and_byte:
        call FRMQNT
        push de
        call eval_next_byte
        pop bc
        ret

st_time:
        call expect_equal
        call FRMQNT
        ld (JIFFY),de
        ret

        section usr

; DEF USR[n] = address, at USR
st_def_usr:
        call next_character
        call usr_entry
        push de
        call expect_equal
        call FRMQNT
        ex (sp),hl
        ld (hl),e
        inc hl
        ld (hl),d
        pop hl
        ret

; USR[n](argument). The routine gets the type in A, DAC in HL, and a string's
; descriptor in DE. Under its return address is the text pointer.
fn_usr:
        call usr_entry
        push de
        call eval_parenthesised
        ex (sp),hl
        call follow_link
        ld de,usr_return
        push de
        push hl
        ld a,(VALTYP)
        ld de,(DAC + 2)
        ld hl,DAC
        ret

; DE = the entry of USRTAB for the digit at HL, or the first if there is none. A is at HL.
usr_entry:
        ld de,USRTAB
        sub DIGIT_CODE
        cp 10
        ret nc
        add a,a
        ex de,hl
        call add_hl_a
        ex de,hl
        jp next_character

        fixed_section usr_return, 0x3297
; Where USR's machine code returns, with the text pointer under the return address.
usr_return:
        pop hl
        ret
