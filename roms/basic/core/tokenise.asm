; Turning a typed line into tokens. Throughout, HL reads the text, DE writes
; KBUF, and C says what a digit begins.

DIGITS_NUMBER   equ 0
DIGITS_LINE     equ 1
DIGITS_NAME     equ 2           ; nothing: it is part of a name
TOKENISED_LIMIT equ 315         ; with the final zero

        section tokenise

; Tokenises the text at HL into KBUF, followed by a zero link. Returns DE after
; the line's zero. Changes AF, BC, HL.
tokenise:
        call H_CRUN
        ld de,KBUF
        ld c,DIGITS_NUMBER
_item:  ld a,(hl)
        or a
        jr z,_end
        call tokenise_item
        jr _item
_end:   call put_code
        ld (de),a
        inc de
        ld (de),a
        dec de
        ret

; Tokenises what begins with character A at HL.
tokenise_item:
        call upper_case
        call is_letter
        jp nc,tokenise_word
        cp '.'
        jr z,_point
        call is_digit
        jr nc,_other
        bit 1,c
        jp z,tokenise_number
        jr copy_code
_point: inc hl
        ld a,(hl)
        dec hl
        call is_digit
        jr nc,copy_capital
        ld a,c
        or a
        jp z,tokenise_constant
        jr copy_capital
_other: inc hl
        cp ' '
        jr z,put_code
        cp TAB
        jr z,put_code
        cp LINE_FEED
        jr z,put_code
        cp GRAPHIC_PREFIX       ; only strings, remarks and DATA keep the rest
        jr z,_graphic
        cp ' '
        ret c
        cp DELETE
        ret nc
        res 1,c
        cp '&'
        jp z,tokenise_radix
        cp ':'
        jr z,put_token
        push hl
        push bc
        ld hl,symbols
        ld bc,SYMBOLS_SIZE
        cpir
        jr nz,_symbol
        ld a,(hl)
_symbol:
        pop bc
        pop hl
        cp T_PRINT
        jr z,put_token
        cp T_APOSTROPHE
        jr nz,put_and_copy
        ld a,':'
        call put_code
        ld a,T_REM
        call put_code
        ld a,T_APOSTROPHE
        call put_code
        ld a,T_REM
        jr copy_verbatim
_graphic:
        ld a,(hl)
        or a
        ret z
        inc hl
        ret

; Copies a character in capitals. Changes AF.
copy_capital:
        ld a,(hl)
        call upper_case
; Appends A in place of the character at HL, and moves past that. Changes F.
copy_code:
        inc hl
; Appends A. Changes F.
put_code:
        ld (de),a
        inc de
        push hl
        ld hl,-(KBUF + TOKENISED_LIMIT + 1)
        add hl,de
        pop hl
        ret nc
        jp err_line_overflow

tokenise_word:
        call H_CRUS
        call match_keyword
        jr z,_keyword
        call H_NOTR
        ld c,DIGITS_NAME
        jr copy_capital
_keyword:
        call H_ISRE
        or a
        jp m,put_token
        ld c,DIGITS_NUMBER
        or 0x80
        ld b,T_FUNCTION
put_pair:                       ; B, then A
        push af
        ld a,b
        call put_code
        pop af
        jr put_code

; Appends token A, which settles what digits mean after it.
put_token:
        call H_NTFN
        push hl
        ld hl,line_tokens
        ld bc,LINE_TOKEN_COUNT
        cpir
        pop hl
        ld bc,':' * 256 + DIGITS_NUMBER
        jr nz,put_and_copy
        inc c
        cp T_ELSE
        jr z,put_pair

; Appends A, and the text after it that is not tokenised.
put_and_copy:
        call put_code
        cp T_CALL
        jr z,_name
        cp '_'
        jr nz,copy_verbatim
_name:  call ends_call_name
        ret z
        call copy_capital
        jr _name

copy_verbatim:
        push hl
        call skip_rest_of_item
        ld b,l
        pop hl
_copy:  ld a,l
        cp b
        ret z
        ld a,(hl)
        call copy_code
        jr _copy

        section tokenise_numbers

; After "&": hexadecimal and octal become constants, and binary stays text.
tokenise_radix:
        ld a,(hl)
        call upper_case
        ld b,HEX_CODE
        cp 'H'
        jr z,_constant
        ld b,OCTAL_CODE
        cp 'O'
        ld a,'&'
        jp nz,put_code
_constant:
        dec hl
        call read_constant
        ld a,b
        jr put_integer

tokenise_number:
        bit 0,c
        jr z,tokenise_constant
        push de
        call parse_line_number
        ld (DAC + 2),de
        pop de
        ld a,LINE_CODE
put_integer:                    ; after the code in A
        push hl
        ld b,2
put_integer_bytes:
        ld hl,DAC + 2
put_value:                      ; code A and B bytes from HL; then takes HL from the stack
        call put_code
        ld a,(hl)
        inc hl
        dec b
        jp p,put_value
        pop hl
        ret

tokenise_constant:
        call read_constant
        push hl
        ld a,(VALTYP)
        ld b,a
        ld hl,DAC
        rrca
        add a,SINGLE_CODE - 2
        cp INTEGER_CODE
        jr nz,put_value
        ld hl,(DAC + 2)
        inc h
        dec h
        jr nz,put_integer_bytes
        dec b
        ld a,l
        cp 10
        ld a,BYTE_CODE
        jr nc,put_integer_bytes
        dec b
        ld a,l
        add a,DIGIT_CODE
        jr put_value

; Reads the number at HL into DAC, leaving the blanks after it. Changes AF.
read_constant:
        push de
        push bc
        ld a,(hl)
        call FIN
        pop bc
        pop de
_back:  dec hl
        ld a,(hl)
        cp ' ' + 1
        jr c,_back
        inc hl
        ret

        section match_keyword

; Z if a reserved word is at HL, which is at a letter. Then A is its entry's
; token and HL is after it. Changes B.
match_keyword:
        inc hl
        ld a,(hl)
        dec hl
        call upper_case
        call is_letter
        sbc a,a
        ret nz                  ; every word begins with two letters
        push de
        ld a,(hl)
        and %00011111
        ex de,hl
        ld hl,keywords
        push bc
_group: push af
        xor a
        ld b,h
        cpir
        pop af
        dec a
        jr nz,_group
        pop bc
_word:  ld a,(hl)
        sub 1
        jr c,_done
        push de
_letter:
        inc de
        ld a,(de)
        or a
        jp m,_skip
        call upper_case
        xor (hl)
        cp LAST
        jr z,_found
        or a
        jr nz,_skip
        inc hl
        jr _letter
_skip:  call skip_keyword
        pop de
        jr _word
_found: inc hl
        ld a,(hl)
        inc de
        pop hl
_done:  ex de,hl
        pop de
        ret

; Moves HL from within an entry of `keywords` to the next; A = its token. Changes F.
skip_keyword:
        bit 7,(hl)
        inc hl
        jr z,skip_keyword
        ld a,(hl)
        inc hl
        ret

        section parse_line_number

; DE = the digits at HL, as many as make a line number. HL ends just after the
; last of them. Changes AF.
parse_line_number:
        ld de,0
_digit: push hl
        call current_character
        jr nc,_done
        ld a,e
        sub low (LINE_NUMBERS / 10)
        ld a,d
        sbc a,high (LINE_NUMBERS / 10)
        jr nc,_done
        ld a,(hl)
        sub '0'
        inc hl
        ex (sp),hl
        ld h,d
        ld l,e
        add hl,hl
        add hl,hl
        add hl,de
        add hl,hl
        call add_hl_a
        ex de,hl
        pop hl
        jr _digit
_done:  pop hl
        ret
