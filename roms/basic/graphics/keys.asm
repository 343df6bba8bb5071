; KEY: the texts of the function keys, and the row that shows them.

        section key_statement

; KEY ON, KEY OFF, KEY LIST, or KEY number,text.
st_key_text:
        ld bc,dspfnk
        cp T_ON
        jr z,_word
        ld bc,erafnk
        cp T_OFF
        jr z,_word
        cp T_LIST
        jr nz,define_key
        ld bc,list_keys
_word:  push bc
        jp next_character

; KEY number,text. The text is cut to 15 characters, none of which may be zero.
define_key:
        call GETBYT
        dec a
        ld b,FUNCTION_KEYS
        call check_below
        push hl
        call function_string
        ex (sp),hl
        call expect_comma
        call eval_string
        ex (sp),hl
        ld c,FUNCTION_SIZE - 1
_copy:  ld a,b
        or a
        jr z,_store
        call next_padded
        or a
        jp z,err_illegal_call
_store: ld (hl),a
        inc hl
        dec c
        jr nz,_copy
        ld (hl),c
        pop hl
        jp fnksb

; Prints the ten texts, with a blank for each control code. Keeps HL.
list_keys:
        push hl
        ld b,0
_key:   ld a,b
        call function_string
_character:
        ld a,(hl)
        inc hl
        or a
        jr z,_next
        cp GRAPHIC_PREFIX
        jr z,_print
        cp DELETE
        jr z,_blank
        cp ' '
        jr nc,_print
_blank: ld a,' '
_print: rst OUTDO
        jr _character
_next:  call new_line
        inc b
        ld a,b
        cp FUNCTION_KEYS
        jr nz,_key
        pop hl
        ret
