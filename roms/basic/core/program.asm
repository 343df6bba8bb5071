; The stored program. Each line is a link to the next, its number, its text and a zero.

        section program_lines

; Reads the head of the line at HL: Z at the program's end; otherwise DE = its
; number and HL is at the last byte of the head. Changes AF.
read_line_head:
        ld a,(hl)
        inc hl
        or (hl)
        ret z
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        ret

; HL = the first line whose number is at least DE, or the zero link. Z if it is
; line DE. Changes AF, BC.
find_line:
        ld bc,(TXTTAB)
; The same, from the line at BC.
find_line_from:
        ld h,b
        ld l,c
        ld c,(hl)
        inc hl
        ld b,(hl)
        dec hl
        ld a,b
        or c
        sub 1
        ret c
        push hl
        inc hl
        inc hl
        call follow_link
        rst DCOMPR
        pop hl
        jr c,find_line_from
        ret

; The same, but error 8 if there is no such line.
require_line:
        call find_line
        ret z
        jp err_undefined_line

; HL = the word at HL. Changes A.
follow_link:
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ret

        section program_changes

; Makes line DOT the HL bytes whose text is in KBUF, or deletes it if HL is zero.
; There must be no variables. Changes AF, BC, DE, HL.
replace_line:
        push hl
        ld de,(DOT)
        call find_line
        pop bc
        push hl
        push af
        ld a,b
        or c
        jr z,_old
        ex de,hl
        call open_gap
        ex de,hl
        ld (hl),h               ; any link but zero
        inc hl
        inc hl
        ld de,(DOT)
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ex de,hl
        ld hl,-4
        add hl,bc
        ld b,h
        ld c,l
        ld hl,KBUF
        ldir
        ex de,hl
_old:   pop af
        jr nz,_link
        push hl
        call skip_whole_line
        pop de
        call close_gap
_link:  pop hl
; Rebuilds the links from the line at HL. VARTAB moves with what follows the program,
; which may be a loader's machine code. Changes AF, DE, HL.
finish_change:
        call relink_from
        ld de,(STREND)
        rst DCOMPR
        ret nc
        ld (VARTAB),de
        ret

; DELETE first-last. The last line must exist.
st_delete:
        jp z,err_illegal_call
        call pointers_to_line_numbers
        call read_line_range
        push hl
        call find_line
        pop de
        jp nz,err_illegal_call
        rst DCOMPR
        jp c,err_illegal_call
        call follow_link
        ld bc,(VARTAB)
        ld (STREND),bc
        call close_gap
        ld hl,(TXTTAB)
        call finish_change
        call clear_variables
        jp ready

; Rebuilds every link, and puts VARTAB after the program. Changes AF, DE, HL.
relink:
        ld hl,(TXTTAB)
; The same, from the line at HL.
relink_from:
        ld a,(hl)
        inc hl
        or (hl)
        jr z,end_program_at
        dec hl
        push hl
        call skip_whole_line
        ex de,hl
        pop hl
        ld (hl),e
        inc hl
        ld (hl),d
        ex de,hl
        jr relink_from

; Leaves no lines. Changes AF, HL.
erase_program:
        xor a
        ld (PTRFLG),a
        ld (TRCFLG),a
        ld hl,(TXTTAB)
        ld (hl),a
        inc hl
        ld (hl),a
end_program_at:
        inc hl
        ld (VARTAB),hl
        ret

; Moves HL from one line to the next without trusting the link. Changes AF.
skip_whole_line:
        ld a,4
        call add_hl_a
        call skip_line
        inc hl
        ret

        section line_numbers

; Reads "[first][-[last]]", which must end the statement. HL = the first line in
; that range or after it, and DE = the last number.
read_line_range:
        ld de,0
        call optional_line_number
        push de
        jr nz,_last             ; no number: up to the end
        cp T_MINUS
        jr nz,_end
_last:  ld de,0xFFFF
        ld a,(hl)
        cp T_MINUS
        jr nz,_end
        call next_character
        call optional_line_number
_end:   call expect_end
        ex de,hl
        ex (sp),hl
        ex de,hl
        call find_line
        pop de
        ret

; DE = the line number at HL, or 0 if there is none. Changes AF.
read_line_number:
        ld de,0
; The same, but DE stays if there is none, and NZ says so. A = the next character.
optional_line_number:
        call current_character
        cp '.'
        jr z,_dot
        cp LINE_CODE
        jr z,_read
        cp POINTER_CODE
        ret nz
_read:  inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        cp POINTER_CODE
        call z,number_of_line
        jr _done
_dot:   ld de,(DOT)
_done:  call next_character
        cp a
        ret

; DE = the number of the line that follows address DE. Changes AF.
number_of_line:
        push hl
        ex de,hl
        inc hl
        call read_line_head
        pop hl
        ret
