; Reading tokenised text. The routines here change only AF and HL.

; Where machine code finds CHRGTR in the interpreter.
        fixed_section parsing, 0x4666
CHRGT1:
        jp chrgtr

; SYNCHR, with `next_character` in place of CHRGTR.
expect_character:
        ld a,(hl)
        ex (sp),hl
        cp (hl)
        inc hl
        ex (sp),hl
        jp z,next_character
        jp err_syntax

; `next_character` for the character at HL itself.
current_character:
        dec hl
        jp next_character

; These four pass the character that they name, or raise error 2.
expect_comma:
        call expect_character
        db ','
        ret
expect_open:
        call expect_character
        db '('
        ret
expect_close:
        call expect_character
        db ')'
        ret
expect_equal:
        call expect_character
        db T_EQUAL
        ret

; Error 2 unless the statement ends at HL.
expect_end:
        call current_character
        ret z
        jp err_syntax

; Z at the statement's end. Otherwise passes a comma, with carry if another follows.
skip_comma:
        call current_character
        ret z
        call expect_comma
        xor ','
        cp 1
        ld a,(hl)
        inc h                   ; clears Z
        dec h
        ret

; No carry if A is a capital letter. Keeps A.
is_letter:
        cp 'Z' + 1
        ccf
        ret c
        cp 'A'
        ret

; Carry if A is a digit. Keeps A.
is_digit:
        cp '0'
        ccf
        ret nc
        cp '9' + 1
        ret

        page0_section upper_case

; A in capitals. Changes only AF.
upper_case:
        cp 'z' + 1
        ret nc
        cp 'a'
        ret c
        sub 'a' - 'A'
        ret

        section skipping

; Moves HL to the zero at the end of the line.
st_else:
skip_line:
        ld a,(hl)
        or a
        ret z
        call skip_item
        jr skip_line

; Moves HL to the colon or zero at the end of the statement.
skip_statement:
        call ends_statement
        ret z
        call skip_item
        jr skip_statement

; Moves HL past a character, a token or a constant, and past the rest of a
; string, remark or DATA statement that it begins.
skip_item:
        ld a,(hl)
        inc hl
; The same when HL has passed its first byte, A.
skip_rest_of_item:
        cp ' '
        jr c,skip_constant
        cp '"'
        jr z,skip_string
        cp T_DATA
        ret c
        jr z,st_data
        cp T_REM
        jr z,st_rem
        inc a
        ret nz
        inc hl                  ; a function's second byte
        ret

st_rem:
        ld a,(hl)
        or a
        ret z
        inc hl
        jr st_rem

st_data:
        call ends_statement
        ret z
        inc hl
        cp '"'
        call z,skip_string
        jr st_data

; Moves HL past a string's closing quote, or to the end of the line.
skip_string:
        ld a,(hl)
        or a
        ret z
        inc hl
        cp '"'
        jr nz,skip_string
        ret

; Moves HL past the value of a constant, if A is the code of one.
skip_constant:
        sub OCTAL_CODE
        ret c
        cp BYTE_CODE - OCTAL_CODE
        jr c,_word
        jr z,_byte
        sub INTEGER_CODE - OCTAL_CODE
        ret c
        jr z,_word
        inc a
        add a,a
        jp add_hl_a
_word:  inc hl
_byte:  inc hl
        ret

; A = the character at HL, with Z if it ends the name after CALL.
ends_call_name:
        ld a,(hl)
        cp '('
        ret z
; The same for a statement.
ends_statement:
        ld a,(hl)
        or a
        ret z
        cp ':'
        ret
