; PRINT, and text output in general.

ZONE_WIDTH      equ 14          ; the columns that a comma moves by
PRINTER_WIDTH   equ 255
PRINTER_LAST_ZONE equ 238

        section print

st_lprint:
        ld a,1
        ld (PRTFLG),a
        jr print_items
st_print:
        call select_output_file
print_items:
        call current_character
        jr nz,_item
        call new_line
        jr end_output

_comma: call H_COMP
        call output_limits
        jr nz,_zone
        cp c
        jr c,_zone
        call new_line
        jr _separator
_zone:  sub ZONE_WIDTH
        jr nc,_zone
        neg
        jr _spaces

_move:  push af
        inc hl
        call GETBYT
        ld a,(hl)
        cp ')'
        jp nz,err_syntax
        pop af
        cp T_SPC
        ld a,e
        jr z,_spaces
        push de
        call output_column
        pop de
        ld d,a
        ld a,e
        sub d
        jr c,_separator
_spaces:
        sub 1
        jr c,_separator
        push af
        call print_space
        pop af
        jr _spaces

_separator:
        call next_character
        jr z,end_output
_item:  call H_PRTF
        cp ';'
        jr z,_separator
        cp ','
        jr z,_comma
        cp T_TAB
        jr z,_move
        cp T_SPC
        jr z,_move
        cp T_USING
        jr z,_using
        call FRMEVL
        push hl
        call print_value
        pop hl
        jr print_items
_using: call print_using

; Sends output back to the screen. Changes AF.
end_output:
        call H_FINP
        xor a
        ld (PRTFLG),a
        ld (PTRFIL),a
        ld (PTRFIL + 1),a
        ret

        section print_values

; A = the column of the current output. NZ for a file. Otherwise B = the width of a row, and
; C = the column from which a comma begins the next. Keeps DE, HL.
output_limits:
        ld bc,PRINTER_WIDTH * 256 + PRINTER_LAST_ZONE
        ld a,(PRTFLG)
        or a
        jr nz,_column
        ld bc,(CLMLST)
        ld a,(LINLEN)
        ld b,a
_column:
        call isflio
        push af
        call output_column
        ex (sp),hl
        ld h,a
        ex (sp),hl
        pop af
        ret

; Prints DAC. A number that would not fit on the row starts the next. Changes HL.
print_value:
        rst GETYPR
        jr z,print_string
        call FOUT
        call output_limits
        jr nz,_print
        neg
        add a,b                 ; the columns that are left
        push af
        ld c,0
        call measure_text
        ex de,hl
        pop af
        cp b
        call c,fresh_line
_print: call print_text
; Prints a space. Changes only A.
print_space:
        ld a,' '
        rst OUTDO
        ret

; Prints the string in DAC. Keeps HL.
print_string:
        call string_value
        ret z
_next:  ld a,(de)
        rst OUTDO
        inc de
        djnz _next
        ret

; Ends a line that the printer has begun. Changes AF.
flush_printer:
        ld a,1
        ld (PRTFLG),a
        call fresh_line
        jp end_output

fn_lpos:
        ld a,(LPTPOS)
        jp return_byte

        section text_output

; Prints HL in decimal. Changes AF, BC, DE, HL.
print_unsigned:
        call format_unsigned
; Prints the text at HL, up to a zero. Changes AF, HL.
print_text:
        ld a,(hl)
        or a
        ret z
        rst OUTDO
        inc hl
        jr print_text

; Prints the text at HL, whose last character is marked. Changes AF, HL.
print_word:
        ld a,(hl)
        and LAST - 1
        rst OUTDO
        cp (hl)
        inc hl
        jr z,print_word
        ret

; Starts a new line unless the output is at the start of one. Changes AF.
fresh_line:
        push hl
        call output_column
        pop hl
        or a
        ret z
; Prints CR and LF. Changes AF.
new_line:
        call H_CRDO
        ld a,RETURN
        rst OUTDO
        ld a,LINE_FEED
        rst OUTDO
        ret
