; The file blocks at the top of memory, and finding one by its number.

        section file_allocation

MOST_FILES      equ 15
LEAST_STACK     equ 140

; MAXFILES=n
st_max:
        rst SYNCHR
        db T_FILES
        call expect_equal
        call GETBYT
        cp MOST_FILES + 1
        jp nc,err_illegal_call
        call expect_end
        push hl
        push de
        call close_files
        ld hl,(MEMSIZ)
        ld de,(STKTOP)
        or a
        sbc hl,de
        ex de,hl
        pop bc
        ld a,c
        ld hl,(HIMEM)
        pop bc
        call allocate_files
        ld h,b
        ld l,c
        call clear_variables
        jp NEWSTT

; Lays out memory below HL: the closed blocks of files 0 to A, their addresses, DE
; bytes of strings and the stack; or error 7. Empties the stack but returns. Keeps BC.
allocate_files:
        push bc
        push hl
        ld bc,-(FILE_SIZE + 2)
        push af
_block: add hl,bc
        dec a
        jp p,_block
        push hl
        dec hl
        dec hl
        or a
        sbc hl,de
        jp c,err_out_of_memory
        ex de,hl
        ld hl,(VARTAB)
        ld bc,LEAST_STACK
        add hl,bc
        rst DCOMPR
        jp nc,err_out_of_memory
        ld (STKTOP),de
        pop hl
        ld (FILTAB),hl
        dec hl
        dec hl
        ld (MEMSIZ),hl
        pop af
        ld (MAXFIL),a
        pop hl
        ld (HIMEM),hl
        pop bc
        pop hl
        ex de,hl
        ld sp,hl
        push de

        push bc
        inc a
        ld hl,(FILTAB)
        ld d,h
        ld e,l
        ld b,0
        ld c,a
        add hl,bc
        add hl,bc
        push hl
        ld c,FILE_BUFFER
        add hl,bc
        ld (NULBUF),hl
        pop hl
        ld bc,FILE_SIZE
_close: ld (hl),0
        ex de,hl
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        ex de,hl
        add hl,bc
        dec a
        jr nz,_close
        pop bc
        ret

        section file_numbers

; A = E = the file number at HL, whose # is optional.
eval_file_number:
        ld a,(hl)
        cp '#'
        call z,CHRGTR
        jp GETBYT

; HL = the block of file A, or error 52. A = its mode, with Z if it is closed.
; Keeps BC, DE.
file_block_of:
        ld l,a
        ld a,(MAXFIL)
        cp l
        jp c,err_bad_file_number
        ld a,l
        add a,a
        ld hl,(FILTAB)
        call add_hl_a
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        call H_GETP
        ld a,(hl)
        or a
        ret

; The same, but a closed file is error 59.
open_block_of:
        call file_block_of
        ret nz
        jp err_file_not_open

; Points PTRFIL at the open file whose number is at HL. A = its mode. Keeps BC.
select_file:
        push bc
        call eval_file_number
        pop bc
        push hl
        call open_block_of
        ld (PTRFIL),hl
        pop hl
        jp H_SETF

; For PRINT and INPUT: if "#n," is at HL, passes it and selects that file.
select_output_file:
        choose_c INPUT_MODE
select_input_file:
        ld c,OUTPUT_MODE + APPEND_MODE
        ld a,(hl)
        cp '#'
        ret nz
        call select_file
        and c
        jp nz,err_bad_file_number
        jp skip_comma

; A = the column of the current output. Only a disk keeps count of a file's.
; Keeps BC, DE, HL.
output_column:
        call isflio
        jr nz,_file
        ld a,(PRTFLG)
        or a
        ld a,(TTYPOS)
        ret z
        ld a,(LPTPOS)
        ret
_file:  push hl
        ld hl,(PTRFIL)
        ld a,FILE_COLUMN
        call add_hl_a
        ld a,(hl)
        pop hl
        ret
