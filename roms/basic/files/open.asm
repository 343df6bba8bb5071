; OPEN, CLOSE, GET, PUT and the functions that ask about a file.

        section opening_files

; OPEN name [FOR INPUT|OUTPUT|APPEND] AS [#]n
st_open:
        call eval_file_name
        ld e,RANDOM_MODE
        ld a,(hl)
        cp T_FOR
        call z,take_mode
        rst SYNCHR
        db 'A'
        rst SYNCHR
        db 'S'
        push de
        call eval_file_number
        pop de
        or a
        jp z,err_bad_file_number
        bit 2,e                 ; RANDOM_MODE
        call nz,H_NOFO
        push af
        call expect_end
        pop af

; Opens file A in mode E on device D, under the name in FILNAM. Keeps HL.
open_file:
        push hl
        call file_block_of
        jp nz,err_file_already_open
        push hl
        ld b,FILE_BUFFER - 1
_clear: inc hl
        ld (hl),a
        djnz _clear
        ld bc,FILE_DEVICE - (FILE_BUFFER - 1)
        add hl,bc
        ld (hl),d
        pop hl
        push hl
        push de
        call call_device        ; A is DO_OPEN
        pop de
        pop hl
        ld a,(hl)               ; a device may have chosen another mode
        or a
        jr nz,_open
        ld (hl),e
_open:  pop hl
        jp end_output

; E = the mode named after the FOR at HL. The tokeniser has found keywords in two of them.
take_mode:
        rst CHRGTR
        ld e,INPUT_MODE
        cp T_INPUT
        jr z,_last
        inc e
        cp T_OUT
        jr nz,_append
        rst CHRGTR
        rst SYNCHR
        db T_PUT
        ret
_append:
        ld e,APPEND_MODE
        rst SYNCHR
        db 'A'
        rst SYNCHR
        db 'P'
        rst SYNCHR
        db 'P'
        rst SYNCHR
        db T_END
        ret
_last:  rst CHRGTR
        ret

        section closing_files

; CLOSE [[#]n, ...]
st_close:
        jr z,close_files
_next:  call eval_file_number
        call close_file
        call skip_comma
        jr nz,_next
        ret

; Closes every file but those that NLONLY protects. Keeps HL.
close_files:
        ld a,(NLONLY)
        rlca                    ; KEEP_FILES_BIT
        jr c,_program
        ld a,(MAXFIL)
        inc a
_next:  dec a
        jr z,_program
        push af
        call close_file
        pop af
        jr _next
_program:
        ld a,(NLONLY)
        rrca                    ; LOADING_BIT
        ret c

; Ends a LOAD or a SAVE, if one is under way. Keeps HL.
end_program_file:
        xor a
        ld (NLONLY),a

; Closes file A, if it is open. Keeps HL.
close_file:
        push hl
        call file_block_of
        push hl
        ld (PTRFIL),hl
        ld a,DO_CLOSE
        call nz,call_device
        pop hl
        ld (hl),0
        pop hl
        jp end_output

        section file_functions

; GET and PUT [#]n. The device finds the text pointer in TEMP.
st_get:
        choose_c 0
put_record:
        ld c,0x80
        call select_file
        ld (TEMP),hl
        ld a,DO_RECORD
        call call_current_device
        ld hl,(TEMP)
        jp end_output

; LOC(n), LOF(n), EOF(n) and FPOS(n). The device leaves the answer in DAC.
fn_loc:
        choose_c DO_LOC
fn_lof:
        choose_c DO_LOF
fn_eof:
        choose_c DO_EOF
fn_fpos:
        ld c,DO_FPOS
        call H_SAVD
        push bc
        call byte_value
        pop bc
        call open_block_of
        ld a,c
        jp call_device
