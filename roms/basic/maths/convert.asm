; Converting between the types, and whole parts. A string is error 13.

        page0_section number_type
; GETYPR for a number: M for an integer, NC for a double. Changes only AF.
number_type:
        rst GETYPR
        ret nz
        jp err_type_mismatch

        section convert_to
; Converts DAC to the type A. For 3 it only checks that DAC is a string. Keeps HL.
convert_to:
        push hl
        call _convert
        pop hl
        ret
_convert:
        cp 4
        jp z,FRCSNG
        jp nc,FRCDBL
        rra
        jp nc,FRCINT
        rst GETYPR
        ret z
        jp err_type_mismatch

        fixed_section force_integer, 0x2F8A
; FRCINT: cuts DAC to an integer, which is in HL too, or raises error 6.
FRCINT:
fn_cint:
        call number_type
        ld hl,(DAC + 2)
        ret m
        call float_to_integer
        jr nc,MAKINT
        jp err_overflow
; MAKINT: DAC = the integer HL. It is unpublished, but USR routines end with it.
MAKINT: jp return_integer

        page0_section float_to_integer
; HL = the whole part of the float in DAC, or carry if that is no integer. Keeps DAC.
float_to_integer:
        call whole_magnitude
        ret c
        ld a,h
        or l
        ret z
        ld a,(DAC)
        or a
        call m,negate_hl
        xor h
        rla
        ret

        page0_section whole_magnitude
; HL = the whole part of the float in DAC without its sign, or carry if that is over 65535. Keeps DAC.
whole_magnitude:
        ld hl,0
        ld a,(DAC)
        and 0x7F
        sub EXPONENT_BIAS + 1
        ccf
        ret nc
        inc a
        ld b,a
        ld c,h
_digit: ld d,h
        ld e,l
        ld a,h
        cp 6554 / 256 + 1
        ccf
        ret c
        add hl,hl
        add hl,hl
        add hl,de
        add hl,hl
        ret c
        ld a,c
        inc c
        call digit_of_dac
        ld e,a
        ld d,0
        add hl,de
        ret c
        djnz _digit
        ret

        page0_section force_address
; HL = DAC, which may be from -32768 to 65535, or error 6. From 32768 on, a fraction rounds up,
; because the original subtracts 65536 before it cuts.
force_address:
        call number_type
        jp m,FRCINT
        ld a,(DAC)
        cp EXPONENT_BIAS + 5
        jp nz,FRCINT
        call whole_magnitude
        jp c,err_overflow
        bit 7,h
        ret z
        push hl
        call FIXER
        pop hl
        ret z
        inc hl
        ret

        fixed_section force_single, 0x2FB2
; FRCSNG: rounds DAC to a single.
FRCSNG:
fn_csng:
        call number_type
        jp m,integer_to_single
        ret c
        ld a,4
        ld (VALTYP),a
        ld hl,DAC + 4
        ld b,3
        call SIGN
        ret z
        jp round_at

; Converts the integer in DAC to a single.
integer_to_single:
        ld hl,(DAC + 2)
        ld a,h
        call absolute_hl
; DAC = the single whose magnitude is HL, and whose sign is bit 7 of A.
unsigned_to_single:
        and 0x80
        or EXPONENT_BIAS + 6
        ld c,a
        ld de,0
        ld a,h
        or l
        jr z,_zero
        push bc
        ld bc,16 * 256
_bit:   add hl,hl               ; doubles the decimal number CDE and adds the bit
        ld a,e
        adc a,a
        daa
        ld e,a
        ld a,d
        adc a,a
        daa
        ld d,a
        rl c
        djnz _bit
        ld a,c
        pop bc
        ex de,hl
_leading_zero:
        dec c
        ld b,4
_shift: add hl,hl
        rla
        djnz _shift
        cp 0x10
        jr c,_leading_zero
        ld e,h
        ld d,l
        db SKIP_BYTE
_zero:  ld c,a
        ld b,a
        ld a,4
        ld (VALTYP),a
        jp MOVFR

        fixed_section force_double, 0x303A
; FRCDBL: converts DAC to a double. Keeps ARG.
FRCDBL:
fn_cdbl:
        call number_type
        ret nc
        call m,integer_to_single
        call extend_single
; Makes VALTYP say double. Changes only A.
set_double_type:
        ld a,DOUBLE_SIZE
        jp set_type

        page0_section extend_single
; Zeroes the digits of DAC that a single lacks. Changes only HL.
extend_single:
        ld hl,0
        ld (DAC + 4),hl
        ld (DAC + 6),hl
        ret

        page0_section integers_to_doubles
; DAC = DE and ARG = HL, as doubles.
integers_to_doubles:
        push de
        call _convert
        call MAF
        pop hl
_convert:
        call return_integer
        jp FRCDBL

        fixed_section fix, 0x30BE
; FIXER: takes the fraction off DAC, keeping its type. For a float, as `truncate`.
FIXER:
fn_fix: call number_type
        ret m
        call c,extend_single
        jp truncate

        fixed_section floor, 0x30CF
; INT: rounds DAC down. A negative fraction gives the integer -1, any other negative number that
; changes gives a double, and the rest keep their type, as in the original.
INT:
fn_int: rst GETYPR
        ret m
        call FIXER
        ret z
        ld a,(ARG)
        or a
        ret p
        call SIGN
        dec a
        jp c,_less_one
        jp return_signed_byte
_less_one:
        call set_double_type
        call calculate
        db MINUS + ONE, DONE
        ret

; Takes the fraction off the double in DAC. Z if there was none. ARG = the number as it was.
truncate:
        call MAF
        ld hl,DAC
        ld a,(hl)
        and 0x7F
        ret z
        sub EXPONENT_BIAS + 1
        jr c,_clear
        inc a
        cp DOUBLE_DIGITS
        jr nc,_compare
        call digit_address
        jr nc,_clear
        ld a,(hl)
        and 0xF0
        ld (hl),a
        inc hl
_clear: call clear_dac_from
_compare:
        jp compare_with_arg
