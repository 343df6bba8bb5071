; SAVE, LOAD, MERGE and RUN with a name. They use file 0.

        section program_files

; SAVE name[,A]. Only a disk takes a tokenised program, after which the program goes on.
st_save:
        call eval_file_name
        ld c,'A'
        call take_option
        jr nz,_text
        ld a,d
        cp DRIVE_CODES
        jr nc,_text
        push hl
        push de
        call pointers_to_line_numbers
        pop de
        call H_SAVE
        pop hl
        ret
_text:  ld e,OUTPUT_MODE
        call open_program_file
        call select_program_file
        call list_program
        jp ready                ; which closes the file

; MERGE name
st_merge:
        call eval_file_name
        call open_program
        jp c,err_bad_file_mode
        ld a,1 shl LOADING_BIT
        ld (NLONLY),a
        call clear_variables
        jp main_loop

; RUN name[,R] and LOAD name[,R]. With R the program runs, and finds its files still open.
run_file:
        choose_c 1 shl LOADING_BIT or 1 shl AUTO_RUN_BIT
st_load:
        ld c,1 shl LOADING_BIT
        push bc
        call eval_file_name
        ld c,'R'
        call take_option
        pop bc
        jr z,_open
        ld c,1 shl LOADING_BIT or 1 shl AUTO_RUN_BIT or 1 shl KEEP_FILES_BIT
_open:  push bc
        call open_program
        pop bc
        ld a,c
        ld (NLONLY),a
        jr c,_tokenised
        call new_program
        jp main_loop

_tokenised:
        call new_program
        call enter_direct_mode
        or 1
        call H_MERG
        call link_loaded_program
        call clear_variables
        jp end_loading

; Links the program that has been loaded up to HL. Machine code may follow its last line, so the
; variables begin no lower than that. Changes AF, DE, HL.
link_loaded_program:
        push hl
        call relink
        pop de
        rst DCOMPR
        ret nc
        ld (VARTAB),de
        ret

; Opens FILNAM on device D for loading. Carry if it is tokenised.
open_program:
        push de
        ld e,INPUT_MODE
        call open_program_file
        pop af
        cp DRIVE_CODES
        ret nc
        xor a
        jp H_MERG

; Opens file 0 in mode E on device D, once the statement has ended. An error that
; the program trapped may have left it open.
open_program_file:
        call expect_end
        push de
        call end_program_file
        pop de
        xor a
        jp open_file

; Points PTRFIL at file 0. Changes HL.
select_program_file:
        xor a
        call file_block_of
        ld (PTRFIL),hl
        ret

; Z at the end of the statement. Otherwise passes a comma and the letter C. Keeps DE.
take_option:
        call skip_comma
        ret z
        ld a,(hl)
        cp c
        jp nz,err_syntax
        rst CHRGTR
        or c
        ret

        section program_lines_from_file

; PINLIN for a program that is loading. At the end of the file it does not return.
; A line feed ends a line only in a file that has shown no RETURN.
read_program_line:
        call select_program_file
        call H_DSKC
        ld hl,NLONLY
        ld de,BUF
        ld b,255
_byte:  call read_file
        jr c,_end
        cp RETURN
        jr z,_return
        cp LINE_FEED
        jr z,_line_feed
        ld (de),a
        inc de
        djnz _byte
        jr _line
_line_feed:
        bit RETURN_SEEN_BIT,(hl)
        jr nz,_byte
        jr _line
_return:
        set RETURN_SEEN_BIT,(hl)
_line:  xor a
        ld (de),a
        ld hl,BUFMIN
        call end_output
        or a
        ret
_end:   inc b
        jr nz,_line

; Runs the program that has been loaded, or shows the prompt.
end_loading:
        ld hl,NLONLY
        res LOADING_BIT,(hl)
        bit AUTO_RUN_BIT,(hl)
        jp z,ready
        jp run_program
