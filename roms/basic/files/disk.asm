; What is left to a disk ROM, through hooks.

        section disk_hooks

; Asks function B of a drive, as call_device describes. Text goes through the block's
; buffer, so that a hook is called only once in 256 bytes.
call_drive:
        ld a,b
        cp DO_READ
        jr z,_input
        cp DO_WRITE
        jr z,_write
        cp DO_CLOSE
        jp c,H_NULO
        jp z,H_NTFL
        cp DO_LOC
        jp c,H_DGET
        jp z,H_LOC
        cp DO_LOF
        jp z,H_LOF
        cp DO_FPOS
        jp z,refuse_function
_input: bit 0,(ix + FILE_MODE)  ; INPUT_MODE
        jp nz,call_input_buffer
_wrong: jp err_bad_file_mode

_write: bit 1,(ix + FILE_MODE)  ; OUTPUT_MODE
        jr z,_wrong
        ld a,(ix + FILE_LOADED)
        or a
        call nz,_flush          ; again, after an error
        call buffer_place
        ld (hl),c
        ld a,c
        cp ' '
        jr c,_control
        inc (ix + FILE_COLUMN)
_control:
        sub RETURN
        jr nz,_stored
        ld (ix + FILE_COLUMN),a
_stored:
        inc (ix + FILE_POSITION)
        ret nz
        inc (ix + FILE_LOADED)
_flush: push bc
        push ix
        push ix
        pop hl
        call H_FILO
        pop ix
        pop bc
        ld (ix + FILE_LOADED),0
        ret

        section disk_memory

BASIC_TOP       equ 0xF349      ; HIMEM as the disk ROM set it

; Lowers CLEAR's top address HL to that, if there is a disk ROM. A stack in its buffers would
; damage the next disk that is written. Changes AF.
keep_below_disk:
        ld a,(H_NULO)
        cp RET_OPCODE
        ret z
        push de
        ld de,(BASIC_TOP)
        rst DCOMPR
        jr c,_below
        ex de,hl
_below: pop de
        ret

        section disk_words

; A keyword that only calls its hook.
disk_word macro name, hook
name:
        choose_e hook - H_DSKO
        endm

st_lfiles:
        ld e,a
        ld a,1
        ld (PRTFLG),a
        ld a,e
        disk_word st_files, H_FILE
        disk_word st_dsko, H_DSKO
        disk_word st_set, H_SETS
        disk_word st_name, H_NAME
        disk_word st_kill, H_KILL
        disk_word st_ipl, H_IPL
        disk_word st_copy, H_COPY
        disk_word st_cmd, H_CMD
        disk_word st_lset, H_LSET
        disk_word st_rset, H_RSET
        disk_word st_field, H_FIEL
        disk_word fn_dskf, H_DSKF
        disk_word fn_dski, H_DSKI
        disk_word fn_attr, H_ATTR
        disk_word fn_mki, H_MKI
        disk_word fn_mks, H_MKS
        disk_word fn_mkd, H_MKD
        disk_word fn_cvi, H_CVI
        disk_word fn_cvs, H_CVS
fn_cvd: ld e,H_CVD - H_DSKO

; Calls the hook with DE = its address. If it returns, that is error 5.
        ld bc,err_illegal_call
        push bc
        push af
        ex de,hl
        ld h,0
        ld bc,H_DSKO
        add hl,bc
        ex de,hl
        pop af
        push de
        ret
