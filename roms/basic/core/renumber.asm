; RENUM, and the two forms of a reference to a line: its number or its address.

        section renumber

; RENUM [new][,[old][,step]]
st_renum:
        ld de,10
        push de
        call optional_line_number
        ld (TEMP2),de           ; the first new number
        call skip_comma
        call read_line_number
        ex de,hl
        ex (sp),hl
        ex de,hl
        call skip_comma
        call optional_line_number
        call require_step
        ld (TEMP3),de           ; the step
        pop de
        call find_line
        push hl
        ld de,(TEMP2)
        call find_line
        pop de
        rst DCOMPR
        jp c,err_illegal_call   ; the new numbers would not follow the earlier lines
        ex de,hl
        ld c,0
        call _number_lines
        push hl
        ld b,LINE_CODE
        call convert_references
        pop hl
        ld c,1
        call _number_lines
        call restore_references
        jp ready

; Works out the new numbers from the line at HL, and writes them unless C is 0.
_number_lines:
        push hl
        ld de,(TEMP2)
        or a
_line:  sbc a,a                 ; carry: the numbers have run out
        ld b,a
        ld a,(hl)
        inc hl
        or (hl)
        jr z,_done
        inc b
        jp z,err_illegal_call
        push hl
        inc c
        dec c
        jr z,_step
        inc hl
        ld (hl),e
        inc hl
        ld (hl),d
_step:  ld hl,(TEMP3)
        call step_line_number
        ex de,hl
        pop hl
        dec hl
        call follow_link
        jr _line
_done:  pop hl
        ret

        section references

; Gives back its number to each reference that a jump has made an address.
; Changes AF, BC, DE.
pointers_to_line_numbers:
        ld a,(PTRFLG)
        or a
        ret z
; The same, whatever PTRFLG says.
restore_references:
        ld b,POINTER_CODE
; Changes each reference with code B to the other form.
convert_references:
        push hl
        ld hl,(TXTTAB)
_line:  call read_line_head
        jr z,_done
        ld (TEMP8),de
        inc hl
_statement:
        ld c,0xFF               ; zero after ERROR or RESUME, where 0 names no line
_item:  ld a,(hl)
        cp b
        call z,_convert
        ld a,(hl)
        push af
        call skip_item
        pop af
        or a
        jr z,_line
        cp ':'
        jr z,_statement
        sub T_ERROR
        cp T_RESUME - T_ERROR + 1
        jr nc,_item
        ld c,0
        jr _item
_done:  pop hl
        ld a,b
        sub POINTER_CODE
        ld (PTRFLG),a
        ret

_convert:
        call H_SCNE
        push bc
        push hl
        call read_line_number
        ld a,b
        cp POINTER_CODE
        ld a,LINE_CODE
        jr z,_write
        ld a,c
        or d
        or e
        jr z,_leave
        call find_line
        jr nz,_missing
        dec hl
        ex de,hl
        ld a,POINTER_CODE
_write: pop hl
        pop bc
        jr write_reference
_missing:
        push de
        ld hl,undefined_line_text
        call print_text
        pop hl
        call print_unsigned
        ld hl,(TEMP8)
        call print_in_line
        call new_line
_leave: pop hl
        pop bc
        ret

; Writes code A and the word DE at HL.
write_reference:
        push hl
        ld (hl),a
        inc hl
        ld (hl),e
        inc hl
        ld (hl),d
        pop hl
        ret

undefined_line_text:
        db "Undefined line ", 0
