; Turning a key into characters, by the tables of keymap.asm.

        page0_section bios_key_decoding

; Acts on key number C. Changes AF, BC, DE, HL, as do its parts below.
type_key:
        ld a,(MODIFIERS)
        cpl
        ld b,a                  ; 1 = held
        ld a,c
        cp DEAD_KEY
        jp z,type_accent
        cp SYMBOL_KEYS
        jr c,type_symbol
        call H_KYEA
        ld hl,other_keys - SYMBOL_KEYS
        call add_hl_a
        ld a,(hl)
        or a
        ret z
        cp KEY_CAPS
        jr z,_caps
        cp KEY_STOP
        jr z,_stop
        cp KEY_F1
        jr nc,_function
        cp HOME
        jr nz,_type
        bit SHIFT_BIT,b
        jr z,_type
        inc a                   ; FORM_FEED
_type:  jp type_character

_caps:  ld a,(CAPST)
        call true_if_zero
        ld (CAPST),a
        cpl
        call chgcap
_click: jp click

_stop:  ld hl,INTFLG
        ld (hl),STOP_PAUSE
        bit CTRL_BIT,b
        jr z,_click
        ld a,STOP_BREAK         ; which is also CTRL_C
        ld (hl),a
        jr _type

_function:
        sub KEY_F1
        bit SHIFT_BIT,b
        jr z,_find
        add a,5
_find:  ld c,a
        ld b,0
        ld hl,FNKFLG
        add hl,bc
        ld a,(hl)
        or a
        call nz,is_program_running
        ld hl,TRPTBL
        add hl,bc
        add hl,bc
        add hl,bc
        jp nz,mark_trap
        ld a,c
        call function_string
        ld b,FUNCTION_SIZE
_string:
        ld a,(hl)
        or a
        ret z
        call type_character
        inc hl
        djnz _string
        ret

; A key of rows 0-5, whose meaning depends on the modifiers in B.
type_symbol:
        ld hl,plain_keys
        bit CTRL_BIT,b
        jr nz,_shift
        ld hl,graph_keys
        bit GRAPH_BIT,b
        jr nz,_shift
        ld hl,code_keys
        bit CODE_BIT,b
        jr nz,_shift
        ld hl,plain_keys
_shift: ld a,c
        bit SHIFT_BIT,b
        jr z,_look_up
        add a,SYMBOL_KEYS
_look_up:
        call add_hl_a
        ld a,(hl)
        or a
        ret z
        bit CTRL_BIT,b
        jr nz,_control
        cp ' '
        jr c,_graphic
        call apply_accent
        ld c,a
        ld a,(CAPST)
        or a
        ld a,c
        call nz,to_capital
        jp type_character
_control:
        cp '@'
        jp c,type_character
        and 0x1F
        jp type_character
_graphic:
        add a,0x40
        ld c,a
        call has_room_for_two
        ret z
        ld a,GRAPHIC_PREFIX
        call type_character
        ld a,c
        jp type_character

; The dead key chooses an accent for the next vowel, by SHIFT and CODE.
type_accent:
        ld a,b
        and 1 shl SHIFT_BIT
        inc a
        bit CODE_BIT,b
        jr z,_chosen
        add a,2
_chosen:
        ld (KANAST),a
        jp click

; Gives character A the waiting accent, if it can take one. Changes F, BC, E, HL.
apply_accent:
        ld hl,KANAST
        ld e,(hl)
        ld (hl),0
        inc e
        dec e
        ret z
        ld hl,vowels
        ld bc,VOWEL_COUNT
        cpir
        ret nz
        dec hl
        ld c,VOWEL_COUNT
_accent:
        add hl,bc
        dec e
        jr nz,_accent
        ld a,(hl)
        ret

; A = the capital of character A, if it has one. Changes F, BC, HL.
to_capital:
        cp 'a'
        ret c
        cp 'z' + 1
        jr nc,_accented
        sub 'a' - 'A'
        ret
_accented:
        ld hl,small_letters
        ld bc,LETTER_COUNT
        cpir
        ret nz
        ld c,LETTER_COUNT - 1
        add hl,bc
        ld a,(hl)
        ret
