; A level's code: its bytes and their check in hexadecimal, to write down and type back in.

CODE_DIGITS     equ 2 * (LEVEL_SIZE + 2)
CODE_GROUP      equ 6

; Changes AF, BC, DE, HL.
print_own_code:
        ld hl, level
        ld bc, LEVEL_SIZE
        call append_check
        ld a, CODE_DIGITS
        ld (code_length), a

; Prints code_length digits, and dashes for the rest.  Changes AF, BC, DE, HL.
print_code:
        ld de, name_copy + CODE_ROW * SCREEN_COLUMNS + 1
        ld bc, CODE_GROUP * 256
_digit: ld a, (code_length)
        scf
        sbc a, c
        ld a, '-'
        jr c, _print
        call code_byte
        call z, swap_nibbles
        and 0x0F
        add a, '0'
        cp '9' + 1
        jr c, _print
        add a, 'A' - '9' - 1
_print: sub TEXT_OFFSET
        ld (de), a
        inc de
        djnz _next
        inc de
        ld b, CODE_GROUP
_next:  inc c
        ld a, c
        cp CODE_DIGITS
        jr c, _digit
        ret

; In: C = a digit's number.  Out: HL = its byte, A = what that holds, Z for the high half.
code_byte:
        ld a, c
        srl a
        ld hl, level
        call art_entry
        bit 0, c
        ret

type_code:
        ld hl, page_code_help
        call show_help
        ld hl, text_type_code
        call show_notice
        xor a
        ld (code_length), a
        ld a, SCENE_LEVEL_CODE
        ld (scene), a
_tick:  call print_code
        call next_tick
        call typed_key
        cp KEY_ESC
        jp z, show_level_list
        call take_key
        jr nz, _tick
        call is_sound_code
        jp c, edit_new_level
        ld hl, text_wrong_code
        call refuse
        jr _tick

; In: A = key.  Out: Z if that was the code's last digit.  Changes A, BC, HL.
take_key:
        ld hl, code_length
        ld c, (hl)
        cp KEY_BACKSPACE
        jr z, _back
        cp 10
        jr c, _digit
        sub KEY_A
        cp KEY_F + 1 - KEY_A
        jr nc, _ignore
        add a, 10
_digit: ld b, a
        ld a, c
        cp CODE_DIGITS
        jr z, _ignore
        inc (hl)
        call code_byte
        jr nz, _low
        ld a, b
        call swap_nibbles
_low:   and 0xF0
        or b
        ld (hl), a
        ld a, c
        cp CODE_DIGITS - 1
        ret
_back:  dec c
        jp m, _ignore
        ld (hl), c
_ignore:
        or 0xFF
        ret

; Out: carry if the check is right, and the start and disc are on the board.
; Changes A, BC, DE, HL.
is_sound_code:
        ld hl, level
        ld bc, LEVEL_SIZE + 2
        call find_check
        ret nz
        ld a, (start_place)
        call cell_of
        call is_place
        ret nc
        call box_bit
        and (hl)
        ret z
        ld a, (disc_place)
        add a, 1                ; NO_PLACE
        ret c
        dec a
        call cell_of
        call box_bit
        and (hl)
        ret nz
        jp is_place

text_type_code:  db "TYPE A LEVEL'S CODE", 0
text_wrong_code: db "THAT CODE HAS A MISTAKE", 0
page_code_help:  db HELP_ROW, "0-9 A-F  BS:ERASE  ESC:CANCEL", 0, 0
