; The functions that take or give strings, and the MID$ statement.

        section string_parts

; Evaluates "(string", and leaves its descriptor on the stack.
push_string_argument:
        call expect_open
        call FRMEVL
; Leaves the descriptor of the string in DAC on the stack. Keeps HL.
push_descriptor:
        ex de,hl
        call string_descriptor
        ex (sp),hl
        push hl
        ex de,hl
        ret

; Evaluates ",position[,count])": C = the offset, and E = the count, by default 255.
eval_extent:
        call eval_next_byte
        sub 1
        jp c,err_illegal_call
        ld c,a
        push bc
        ld e,255
        ld a,(hl)
        cp ','
        call z,eval_next_byte
        pop bc
        jp expect_close

fn_left:
        call push_string_argument
        call eval_last_byte
        ld c,0
        jr take_part

fn_right:
        call push_string_argument
        call eval_last_byte
        pop bc
        push bc
        ld a,(bc)
        sub e
        ld c,a
        jr nc,take_part
        ld c,0
        jr take_part

fn_mid:
        call push_string_argument
        call eval_extent
take_part:                      ; up to E characters from offset C
        ex (sp),hl
        call clip_extent
        call return_part
        pop hl
        ret

; A = how many of E characters from offset C the descriptor at HL has. Changes F.
clip_extent:
        ld a,(hl)
        sub c
        jr nc,_some
        xor a
_some:  cp e
        ret c
        ld a,e
        ret

; Evaluates ",byte)" into E.
eval_last_byte:
        call eval_next_byte
        jp expect_close

; MID$(variable,position[,count]) = string
st_mid:
        call expect_open
        call PTRGET
        push de
        call load_value
        push hl
        call string_descriptor
        push hl
        call read_descriptor
        ld hl,(STKTOP)
        rst DCOMPR
        pop hl
        jr c,_own
        push hl                 ; it lies in the program
        call copy_for_variable
        pop de
        ld bc,3
        ldir
_own:   pop hl
        call eval_extent
        ld b,e
        push bc
        call expect_equal
        call eval_string
        pop bc
        ex (sp),hl
        push de
        cp b
        ld e,a
        jr c,_count
        ld e,b
_count: ld a,c
        cp (hl)
        jp nc,err_illegal_call
        call clip_extent
        call read_descriptor
        ex de,hl
        ld b,0
        add hl,bc
        ex de,hl
        ld b,a
        pop hl
        call copy_characters
        pop hl
        ret

        section instr

; INSTR([start,]string,sought)
fn_instr:
        call expect_open
        call FRMEVL
        rst GETYPR
        ld a,1
        jr z,_strings
        call byte_value
        or a
        jp z,err_illegal_call
        push af
        call expect_comma
        call FRMEVL
        pop af
_strings:
        push af
        call push_descriptor
        call expect_comma
        call eval_and_close
        ex (sp),hl
        ld (ARG + 2),hl
        call free_operands      ; DE, B: the string; HL, C: what is sought
        exx
        pop hl
        pop bc                  ; B counts the position
        push hl
        dec b
        ld a,b
        exx
        ex de,hl
        push af
        call add_hl_a
        pop af
        sub b
        jr nc,_missing
        neg
        ld b,a                  ; the characters left
_place: exx
        inc b
        exx
        ld a,b
        cp c
        jr c,_missing
        call _matches
        exx
        ld a,b
        exx
        jr z,_result
        inc hl
        djnz _place
_missing:
        xor a
_result:
        call return_byte
        pop hl
        ret
_matches:
        push bc
        push de
        push hl
        inc c
_next:  dec c
        jr z,_done
        ld a,(de)
        cp (hl)
        inc de
        inc hl
        jr z,_next
_done:  pop hl
        pop de
        pop bc
        ret

        section string_codes

fn_len:
        call string_value
        jp return_byte

fn_asc:
        call first_character
        jp return_byte

; A = the first character of the string in DAC, or error 5.
first_character:
        call string_value
        ld a,(de)
        ret nz
        jp err_illegal_call

fn_chr:
        call byte_value
return_character:
        ld c,a
        ld a,1
        jr repeat_character

fn_inkey:
        call chsns
        jr z,repeat_character
        call chget
        jr return_character

fn_space:
        call byte_value
        ld c,' '
        jr repeat_character

; STRING$(count,code or string)
fn_string:
        call expect_open
        call GETBYT
        push af
        call expect_comma
        call eval_and_close
        rst GETYPR
        push af
        call z,first_character
        ld c,a
        pop af
        jr z,_repeat
        call byte_value
        ld c,a
_repeat:
        pop af

; Makes DAC a string of A characters C. Keeps HL.
repeat_character:
        call new_string
        inc b
        ld a,c
_next:  dec b
        ret z
        ld (de),a
        inc de
        jr _next

        section number_strings

fn_str:
        call FOUT
        jp return_text
fn_hex:
        call FOUTH
        jp return_text
fn_oct:
        call FOUTO
        jp return_text
fn_bin:
        call FOUTB
        jp return_text

; VAL reads a zero-ended copy on the stack.
fn_val:
        call string_value
        ld hl,(STREND)
        call add_hl_a
        call check_room
        ld (TEMP2),sp
        ld a,b
        cpl
        ld l,a
        ld h,0xFF
        add hl,sp
        ld sp,hl
        push hl
        ex de,hl
        call copy_characters
        xor a
        ld (de),a
        pop hl
        call read_number
        ld sp,(TEMP2)
        ret

; FIN for the text at HL, after any blanks.
read_number:
        call current_character
        jp FIN
