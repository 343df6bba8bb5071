; DATE, TIME, MODE, CLS and VERIFY. Each is entered with HL at its arguments, and Z if it has none.

; DATE [year-month-day]
date_command:
        jr nz,_set
        call get_date
        jr print_date
_set:   call require_number
        push de
        call next_byte
        ld b,a
        call next_byte
        ld c,a
        call require_end
        pop hl
        ld d,b
        ld e,c
        call set_date
        jr require_accepted

; Prints the year HL, the month D and the day E. Changes IX too.
print_date:
        push de
        call print_decimal
        pop de
        ld c,'-'
; Prints D and E as two digits, each after the character C. Changes IX too.
print_two_fields:
        ld b,d
        call _field
        ld b,e
_field: push bc
        push de
        ld a,c
        call print_char
        ld a,b
        call print_two_digits
        pop de
        pop bc
        ret

; TIME [hours:minutes[:seconds]]
time_command:
        jr nz,_set
        ld a,(time_of_day + 3)
        call print_two_digits
        ld de,(time_of_day + 1)
        ld c,':'
        jr print_two_fields
_set:   call require_byte
        ld b,a
        call next_byte
        ld c,a
        call skip_blanks
        call nz,next_byte
        ld d,a
        call require_end
        ld e,a
        ld h,b
        ld l,c
        call set_time
; Ends the command unless A is zero. Changes F.
require_accepted:
        or a
        ret z
        jp invalid_parameter

; A = the number below 256 that follows one separator at HL. Keeps BC.
next_byte:
        ld a,(hl)
        or a
        jp z,invalid_parameter
        inc hl
; The same without the separator.
require_byte:
        call require_number
        ld a,d
        call require_accepted
        ld a,e
        ret

; DE = the number at HL, or the command ends. Keeps BC.
require_number:
        call parse_decimal
        ret nc
        jp invalid_parameter

; MODE width
mode_command:
        call require_byte
        dec a
        cp 40
        jp nc,invalid_parameter
        inc a
        cp 32 + 1
        jr nc,_wide
        ld (LINL32),a
        bios INIT32
        ret
_wide:  ld (LINL40),a
        bios INITXT
        ret

; CLS
cls_command:
        ld a,0x0C
        jp print_char

; VERIFY ON or OFF
verify_command:
        call to_upper
        cp 'O'
        jp nz,invalid_parameter
        inc hl
        ld a,(hl)
        call to_upper
        sub 'F'
        jr z,_set
        cp 'N' - 'F'
        jp nz,invalid_parameter
_set:   ld (verifying),a
        ret
