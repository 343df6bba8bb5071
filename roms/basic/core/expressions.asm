; Expressions: operands joined by operators.

; The bits of a comparison, which are also the codes of its operators.
IS_GREATER      equ %001
IS_EQUAL        equ %010
IS_LESS         equ %100
FIRST_OPERATOR  equ 8           ; the code of "+"

COMPARISON_LEVEL equ 7
NOT_LEVEL       equ 6
NEGATION_LEVEL  equ 12

; FRMEVL after an equals sign, and after an opening parenthesis.
        fixed_section expressions, 0x4C5F
FRMEQL: jp eval_after_equal
FRMPRN: rst SYNCHR
        db '('
; Evaluates the expression at HL into DAC.
FRMEVL:
        ld d,0
; The same, stopping at an operator whose level is not above D.
evaluate_above:
        push de
        call check_stack
        call H_FRME
        call operand
_operator:
        pop de
        call H_NTPL
        call read_operator
        ret nc
        ld a,d
        cp b
        ret nc
        push de
_join:  call next_character
        ld a,c
        cp FIRST_OPERATOR
        jr nc,_right
        ld e,c                  ; a comparison may have several characters
        call read_operator
        ld b,COMPARISON_LEVEL
        ld a,c
        ld c,e
        jr nc,_right
        cp FIRST_OPERATOR
        jr nc,_right
        xor e
        ld c,a
        and e
        cp e
        jr z,_join
        jp err_syntax
_right: call push_value
        push bc
        ld d,b
        call evaluate_above
        pop bc
        ld b,c
        call pop_left
        push hl
        call apply_operator
        pop hl
        jr _operator

; Carry if an operator is at HL; then B is its level and C its code. Changes AF.
read_operator:
        ld a,(hl)
        sub T_GREATER
        cp T_INT_DIVIDE - T_GREATER + 1
        ret nc
        push hl
        ld hl,_levels
        ld c,a
        ld b,0
        add hl,bc
        ld b,(hl)
        pop hl
        add a,FIRST_OPERATOR - (T_PLUS - T_GREATER)
        cp FIRST_OPERATOR
        jr nc,_code
        ld a,c
        add a,a
        jr nz,_code
        inc a
_code:  ld c,a
        scf
        ret
_levels:
        db COMPARISON_LEVEL, COMPARISON_LEVEL, COMPARISON_LEVEL
        db 8, 8, 11, 11, 13     ; + - * / ^
        db 5, 4, 3, 2, 1        ; AND OR XOR EQV IMP
        db 9, 10                ; MOD and the backslash

; DAC = ARG, of type C, combined with DAC by the operator with code B. Changes HL.
apply_operator:
        ld a,b
        sub FIRST_OPERATOR
        jr c,_compare
        jr nz,_numbers
        bit 0,c                 ; only a string's type is odd
        jp nz,join_strings
_numbers:
        ld hl,_routines
        add a,a
        call add_hl_a
        call follow_link
        jp (hl)
_compare:
        push bc
        call _order
        pop bc
        ld c,IS_EQUAL
        or a
        jr z,_test
        ld c,IS_LESS
        jp m,_test
        ld c,IS_GREATER
_test:  ld a,b
        and c
        jr z,_result
        ld a,-1
_result:
        jp return_signed_byte
_order: bit 0,c
        jp nz,compare_strings
        jp op_compare
_routines:
        dw op_add, op_subtract, op_multiply, op_divide, op_power
        dw op_and, op_or, op_xor, op_eqv, op_imp, op_mod, op_int_divide

; Evaluates an integer into DE, with the flags of D. The first passes a character.
        fixed_section byte_arguments, 0x520E
GETINT: rst CHRGTR
GETIN2: call eval_integer
        ld a,d
        or a
        ret

; GETBYT after a comma, and after any character.
        pad_to 0x5216
eval_next_byte:
        call expect_comma
        jr GETBYT
GTBYTC: rst CHRGTR
; Evaluates a number from 0 to 255 into A and E, with D = 0. The flags are
; CHRGTR's for what follows.
GETBYT:
        call FRMEVL
; The same for the number in DAC.
CONINT:
        call byte_value
        call current_character
        ld a,e
        ret

; The same for "(expression)".
eval_byte_argument:
        call eval_parenthesised
        jr CONINT

; A = E = DAC, which must be from 0 to 255, and D = 0. Keeps HL.
byte_value:
        call integer_value
        ld a,d
        or a
        ld a,e
        ret z
        jp err_illegal_call

; Evaluates an integer into DE.
eval_integer:
        call FRMEVL
; DE = DAC as an integer. Keeps HL.
integer_value:
        push hl
        call FRCINT
        ex de,hl
        pop hl
        ret

; Evaluates an integer that is not negative into DE.
eval_count:
        call eval_integer
        bit 7,d
        ret z
        jp err_illegal_call

; Evaluates a number from -32768 to 65535 into DE.
        fixed_section address_arguments, 0x542F
FRMQNT:
        call FRMEVL
        push hl
        call FRQINT
        ex de,hl
        pop hl
        ret

; HL = DAC, from -32768 to 65535.
FRQINT: call H_FRQI
        jp force_address

; Evaluates "=expression" into DAC.
eval_after_equal:
        call expect_equal
        jp FRMEVL

; Evaluates "(expression)" into DAC.
eval_parenthesised:
        call expect_open
; Evaluates "expression)" into DAC.
eval_and_close:
        call FRMEVL
        jp expect_close

; Evaluates an expression into DAC as the type that VALTYP has now. Keeps DE.
eval_same_type:
        push de
        ld a,(VALTYP)
        push af
        call FRMEVL
        pop af
        call convert_to
        pop de
        ret
