; Words and numbers, written into name_copy. A string ends with a zero.

MESSAGE_ROWS    equ 3           ; the text, and a blank row above and below
MESSAGE_TILES   equ MESSAGE_ROWS * SCREEN_COLUMNS
MESSAGE_MIDDLE  equ 10          ; the first of its rows, as a rule
MESSAGE_LOW     equ 17          ; and when a hero is in the middle

; In: A = row, HL = string.  Out: as print.  Changes AF, BC.
print_centred:
        call centre_string

; In:  HL = string, DE = place in name_copy
; Out: HL = just past the string's zero, DE = just past its last tile.  Changes AF.
print:  ld a, (hl)
        inc hl
        or a
        ret z
        sub TEXT_OFFSET
        ld (de), a
        inc de
        jr print

; Prints a list of a row and a string, a row and a string, and so on to a zero.
; In: HL = list.  Changes AF, BC, DE, HL.
print_page:
        ld a, (hl)
        or a
        ret z
        inc hl
        call print_centred
        jr print_page

; In:  A = row, HL = string
; Out: DE = where it starts when centred, C = its length.  Changes AF, B.
centre_string:
        push hl
        ld e, a
        xor a
        ld bc, 0
        cpir
        ld a, c
        cpl
        ld c, a
        ld l, e
        ld h, 0
        rept 5
        add hl, hl
        endm
        ld a, SCREEN_COLUMNS
        sub c
        srl a
        ld e, a
        ld d, high name_copy
        add hl, de
        ex de, hl
        pop hl
        ret

; In: HL = the highest of three BCD bytes, DE = place.  Changes AF, DE, HL.
print_score:
        call _byte
        call _byte
_byte:  ld a, (hl)
        dec hl

; Prints two digits.  In: A = BCD, DE = place.  Out: DE = past them.  Changes AF.
print_bcd:
        push af
        rrca
        rrca
        rrca
        rrca
        call print_digit
        pop af

; In: A = the digit in its low four bits, DE = place.  Out: DE = past it.  Changes AF.
print_digit:
        and 0x0F
        add a, '0' - TEXT_OFFSET
        ld (de), a
        inc de
        ret

; Prints two digits.  In: A = 0-99 in binary, DE = place.  Changes AF, DE.
print_number:
        cp 10
        jr c, print_bcd
        push bc
        ld b, -1
_tens:  inc b
        sub 10
        jr nc, _tens
        add a, 10
        ld c, a
        ld a, b
        call print_digit
        ld a, c
        pop bc
        jr print_digit

; Shows a string in a black box, clear of a hero, whose sprites would cover it.
; In: HL = string, IX = hero.  Out: DE = just past its last tile.  Changes AF, BC, HL.
show_message:
        push hl
        ld a, (ix + OBJ_Y)
        sub (MESSAGE_MIDDLE - 2) * 8
        cp (MESSAGE_ROWS + 3) * 8
        ld a, MESSAGE_MIDDLE
        ld hl, name_copy + MESSAGE_MIDDLE * SCREEN_COLUMNS
        jr nc, _save
        ld a, MESSAGE_LOW
        ld hl, name_copy + MESSAGE_LOW * SCREEN_COLUMNS
_save:  ld (message_area), hl
        ld de, under_message
        ld bc, MESSAGE_TILES
        ldir
        pop hl
        rept MESSAGE_ROWS
        call blank_behind
        inc a
        endm
        sub 2
        jp print_centred

; Blanks where a centred string would go, and a tile more on either side.
; In: A = row, HL = string.  Changes BC, DE.
blank_behind:
        push af
        call centre_string
        dec de
        ld b, c
        inc b
        inc b
        call blank_tiles
        pop af
        ret

; In: DE = place in name_copy, B = how many.  Out: DE = past them.  Changes A, B.
blank_tiles:
        ld a, TILE_BLANK
; The same with the tile in A.
fill_tiles:
        ld (de), a
        inc de
        djnz fill_tiles
        ret

; Puts back what the message hid.  Changes BC, DE, HL.
hide_message:
        ld hl, under_message
        ld de, (message_area)
        ld bc, MESSAGE_TILES
        ldir
        ret
