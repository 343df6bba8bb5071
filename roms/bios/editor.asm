; Line input. The user may edit anywhere on the screen, and RETURN
; collects the line under the cursor, which may span several rows (LINTTB).

        page0_section bios_editor

LINE_LIMIT      equ 254

; PINLIN: reads a whole line into BUF, ending it with a zero. Returns HL = BUF - 1,
; and carry after a CTRL-STOP that the program may not ignore. Changes AF, BC, DE.
pinlin:
        call H_PINL
        call totext
        ld a,(AUTFLG)
        or a
        ld l,a                  ; no row has a prompt
        jr z,edit_line
        jr inlin

; QINLIN: INLIN after a question mark.
qinlin:
        call H_QINL
        ld a,'?'
        rst OUTDO
        ld a,' '
        rst OUTDO

; INLIN: PINLIN without the prompt that is left of the cursor. AUTO's number is kept.
inlin:
        call H_INLI
        call totext
        ld hl,(CSRY)
        dec l
        call nz,end_line_at_row
        inc l
        ld a,(AUTFLG)
        or a
        jr z,edit_line
        ld h,1
edit_line:
        ld (FSTPOS),hl
        call hide_steady_cursor ; meanwhile only CHGET shows one
        ld hl,CSRSW
        ld a,(hl)
        push af
        ld (hl),0
_key:   call chget
        cp RETURN
        jr z,_accept
        cp CTRL_C
        jr z,_break
        call edit
        jr _key

_accept:
        call collect_line
        or a
        jr _leave
_break: call gicini
        xor a
        ld (BUF),a
        call is_stop_trapped
        ld hl,BASROM
        or (hl)
        jr nz,_leave
        ld (INTFLG),a
        scf
_leave: pop bc
        push af
        ld a,b
        ld (CSRSW),a
        call leave_insert_mode
        ld hl,(CSRY)
        call line_end
        ld (CSRY),hl
        call show_steady_cursor
        ld a,RETURN
        call chput
        ld a,LINE_FEED
        call chput
        pop af
        ld hl,BUFMIN
        ret

; Acts on key A. Like the routines below, it changes AF, BC, DE, HL.
edit:
        ld hl,(CSRY)
        cp DELETE
        jr z,_delete
        cp ' '
        jr nc,enter_character
        cp TAB
        jr z,enter_tab
        cp ESCAPE
        ret z
        cp INSERT
        jr z,toggle_insert_mode
        cp BACKSPACE
        jr z,_backspace
        call chput              ; moves the cursor, or ignores the code
        cp GRAPHIC_PREFIX
        ret z
        ld c,a
        call leave_insert_mode
        ld de,editing_keys
        jp dispatch
_backspace:
        call previous_cell      ; at the start of a line it acts as DEL
        ld (CSRY),hl
_delete:
        jp delete_cell

toggle_insert_mode:
        ld a,(INSFLG)
        call true_if_zero
        jr set_insert_mode
leave_insert_mode:
        xor a
set_insert_mode:
        ld (INSFLG),a
        ld (CSTYLE),a
        ret

; Types spaces up to the next multiple of eight columns.
enter_tab:
        ld a,' '
        call enter_character
        ld a,(CSRX)
        dec a
        and 7
        jr nz,enter_tab
        ret

; Types character A at the cursor.
enter_character:
        push af
        ld hl,(CSRY)
        ld a,(INSFLG)
        or a
        call nz,open_cell
        pop af
        jp chput

        page0_section bios_editing_keys

; Moves the rest of the line right by one cell, from HL.
open_cell:
        ld c,' '
_cell:  call read_cell
        ld b,a
        ld a,c
        call write_cell
        ld c,b
        call next_cell
        jr nc,_cell
        ld a,c
        cp ' '
        ret z
        push bc
        call extend_line
        pop bc
        ret c
        ld a,c
        jp write_cell

; Adds a row to the line that ends in row L, and returns its start in HL.
; Carry if that would push the cursor off the screen.
extend_line:
        call last_row
        dec a
        cp l
        jr nc,_room
        ld a,(CSRY)
        cp 2
        ret c
        dec a
        ld (CSRY),a
        push hl
        ld l,1
        call delete_row
        pop hl
        dec l
_room:  call row_end
        xor a
        ld (de),a
        inc l
        push hl
        call insert_row
        pop hl
        ld h,1
        or a
        ret

; Moves the rest of the line left by one cell, over HL.
delete_cell:
        push hl
        call next_cell
        ld a,' '
        call nc,_read
        ex (sp),hl
        call write_cell
        pop hl
        jr nc,delete_cell
        ret
_read:  call read_cell
        or a
        ret

erase_line:
        call input_start
        ld (CSRY),hl
erase_line_from:
        call row_end
        push af
        call erase_row_from
        pop af
        ret nz
        ld h,1
        inc l
        call last_row
        cp l
        jr nc,erase_line_from
        ret

; Puts the cursor after the last character of the line.
to_line_end:
        call line_end
_cell:  ld (CSRY),hl
        call read_cell
        cp ' '
        jr nz,step_right
        call previous_cell
        jr nc,_cell
        ret

; These two move over the whole screen.
to_next_word:
        call is_between_words
        rl b
        call cursor_forward
        ret c
        call is_between_words
        jr c,to_next_word
        rr b
        jr nc,to_next_word
        ret
to_previous_word:
        call cursor_back
        ret z
        call is_between_words
        jr c,to_previous_word
_word:  call cursor_back
        ret z
        call is_between_words
        jr nc,_word
step_right:
        jp cursor_forward

; Carry unless a digit or a letter is at HL. The codes of Japanese letters count
; in every character set. Changes A.
is_between_words:
        call read_cell
        cp 0xA6
        ret nc
        cp 0xA0
        ccf
        ret c
        cp 0x86
        ret nc
        cp '0'
        ret c
        cp '9' + 1
        ccf
        ret nc
        or 'a' - 'A'
        cp 'a'
        ret c
        add a,0xFF - 'z'
        ret

        page0_section bios_logical_lines

; Copies the cursor's line to BUF, without its zeros and trailing spaces.
collect_line:
        ld hl,(CSRY)
        call input_start
        ld bc,BUF
_cell:  push hl
        ld hl,BUF + LINE_LIMIT - 1
        or a
        sbc hl,bc
        pop hl
        jr c,_trim
        call read_cell
        or a
        jr z,_next
        cp ' '
        jr nc,_store
        push af
        ld a,GRAPHIC_PREFIX
        ld (bc),a
        inc bc
        pop af
        add a,0x40
_store: ld (bc),a
        inc bc
_next:  call next_cell
        jr nc,_cell
_trim:  ld h,b
        ld l,c
        ld de,BUF
_space: ld (hl),0
        call dcompr
        ret z
        dec hl
        ld a,(hl)
        cp ' '
        jr z,_space
        ret

; Moves HL to the start of its line, or to FSTPOS if that is in the line.
; Changes AF, DE, as do the four below.
input_start:
        ld de,(FSTPOS)
        ld a,l
        cp e
        ld h,d
        ret z
        ld h,1
        call previous_cell
        jr nc,input_start
        ret

; Moves HL to the last cell of its line.
line_end:
        call next_cell
        jr nc,line_end
        ret

; Moves HL on within its line, or sets carry at the end.
next_cell:
        ld a,(LINLEN)
        inc h
        cp h
        ret nc
        dec h
        call last_row
        dec a
        cp l
        ret c
        call row_end
        scf
        ret nz
        inc l
        ld h,1
        or a
        ret

; Moves HL back within its line, or sets carry at the start.
previous_cell:
        or a
        dec h
        ret nz
        inc h
        ld a,l
        cp 2
        ret c
        dec l
        call row_end
        jr z,_joined
        inc l
        scf
        ret
_joined:
        ld a,(LINLEN)
        ld h,a
        ret

; Marks row L as the last of its line. Changes AF, DE.
end_line_at_row:
        call row_end
        ld a,' '
        ld (de),a
        ret

editing_keys:
        on CTRL_B, to_previous_word
        on CTRL_E, erase_line_from
        on CTRL_F, to_next_word
        on CTRL_N, to_line_end
        on CTRL_U, erase_line
        db 0
