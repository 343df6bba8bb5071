; The strings of the function keys, and the bottom row that shows them.

        page0_section bios_functionkeys

FUNCTION_KEYS   equ 10
FUNCTION_SIZE   equ 16

; INIFNK: restores the standard strings, by which programs recognise the keys.
; Changes BC, DE, HL.
inifnk:
        push af
        ld hl,FNKSTR
        ld bc,FUNCTION_KEYS * FUNCTION_SIZE
        call clear_memory
        ld de,_strings
_key:   ld a,b
        call function_string
_copy:  ld a,(de)
        ld (hl),a
        inc de
        inc hl
        or a
        jr nz,_copy
        inc b
        ld a,b
        cp FUNCTION_KEYS
        jr nz,_key
        pop af
        ret
_strings:
        db "color ", 0
        db "auto ", 0
        db "goto ", 0
        db "list ", 0
        db "run", RETURN, 0
        db "color 15,4,4", RETURN, 0
        db 'cload"', 0
        db "cont", RETURN, 0
        db "list.", RETURN, UP, UP, 0
        db FORM_FEED, "run", RETURN, 0

; HL = the string of function key A, from 0. Changes AF.
function_string:
        call swap_nibbles
        ld hl,FNKSTR
        jp add_hl_a

; ERAFNK: hides the row. Changes AF, DE.
erafnk:
        call H_ERAF
        ei
        xor a
        ld (CNSDFG),a
        call is_text_mode
        ret nc
        push hl
        push bc
        ld hl,(CRTCNT)
        call erase_row
        pop bc
        pop hl
        ret

; FNKSB: redraws the row if it is shown. Changes AF, BC, DE.
fnksb:
        ei
refresh_function_row:
        ld a,(CNSDFG)
        or a
        ret z

; DSPFNK: shows the row. Changes AF, BC, DE.
dspfnk:
        call H_DSPF
        ei
        ld a,0xFF
        ld (CNSDFG),a
        call is_text_mode
        ret nc
        push hl
        ld hl,(CSRY)
        call last_row
        cp l
        call c,line_feed        ; the cursor was in that row: scroll
        ld hl,(CRTCNT)
        call erase_row

        ld a,(LINLEN)           ; C = the width of a label with its gap
        inc a
        ld c,-1
_divide:
        inc c
        sub 5
        jr nc,_divide
        ld a,(MODIFIERS)
        and 1 shl SHIFT_BIT
        ld (FNKSWI),a
        ld de,FNKSTR
        jr nz,_labels
        ld de,FNKSTR + 5 * FUNCTION_SIZE
_labels:
        ld b,5
_label: call draw_label
        ld a,h
        add a,c
        ld h,a
        ex de,hl
        ld a,FUNCTION_SIZE
        call add_hl_a
        ex de,hl
        djnz _label
        pop hl
        ret

; Draws up to C - 1 characters of the string at DE from position HL. Changes AF.
draw_label:
        push bc
        push de
        push hl
_character:
        dec c
        jr z,_done
        jp m,_done
_fetch: ld a,(de)
        inc de
        or a
        jr z,_done
        call cnvchr
        jr nc,_fetch
        jr nz,_draw
        cp ' '
        jr c,_skip
_draw:  call write_cell
_skip:  inc h
        jr _character
_done:  pop hl
        pop de
        pop bc
        ret

; Redraws the row if SHIFT has changed since it was drawn. Changes AF.
follow_shift:
        ld a,(CNSDFG)
        or a
        ret z
        push bc
        push de
        ld a,(FNKSWI)
        ld b,a
        ld a,(MODIFIERS)
        xor b
        rrca
        call c,dspfnk
        pop de
        pop bc
        ret
