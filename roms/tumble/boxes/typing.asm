; The keys that are not on a pad. A key's number is 8 x its row + its bit in the matrix.

TYPING_ROWS     equ 8
KEY_A           equ 2 * 8 + 6   ; the digits are 0-9
KEY_B           equ KEY_A + 1
KEY_C           equ KEY_A + 2
KEY_D           equ KEY_A + 3
KEY_E           equ KEY_A + 4
KEY_F           equ KEY_A + 5
KEY_ESC         equ 7 * 8 + 2
KEY_BACKSPACE   equ 7 * 8 + 5
KEY_RETURN      equ 7 * 8 + 7
NO_KEY          equ 0xFF

; Out: A = a key that has gone down since the last call, or NO_KEY.  Changes F, BC, E, HL.
typed_key:
        ld hl, key_rows
        ld b, 0
        ld e, NO_KEY
_row:   ld a, b
        call SNSMAT             ; keeps B, E and HL
        ld c, (hl)
        ld (hl), a
        cpl
        and c
        jr z, _next
        ld c, a
        ld a, b
        add a, a
        add a, a
        add a, a
        dec a
_bit:   inc a
        rr c
        jr nc, _bit
        ld e, a
_next:  inc hl
        inc b
        ld a, b
        cp TYPING_ROWS
        jr c, _row
        ld a, e
        ret
