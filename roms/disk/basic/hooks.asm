; Claiming BASIC's hooks. ../../basic/files/README.md has their contracts.

; Changes AF, BC, DE, HL.
basic_install:
        ld hl,0xC9AF            ; XOR A and RET: a name without a device is on the default drive
        ld (H_NODE),hl
        ld hl,take_over
        ld (hl),0xC1            ; POP BC: a keyword's hook would return to error 5
        inc hl
        ld de,run_keyword
        call set_hook

        ld bc,device_hooks
_device:
        call _next_hook
        call nz,set_hook
        ld a,h
        or a
        jr nz,_device

_keyword:
        call _next_hook
        ret z
        ld (hl),OP_JP
        inc hl
        ld (hl),low take_over
        inc hl
        ld (hl),high take_over
        jr _keyword

; HL and DE = the next hook and routine of the list at BC; or H = 0 with Z, past its end.
_next_hook:
        call _word
        ld h,d
        ld l,e
        ret z
_word:  ld a,(bc)
        ld e,a
        inc bc
        ld a,(bc)
        ld d,a
        inc bc
        or a
        ret

; Jumps to the routine of the keyword whose hook is DE, with HL as it is.
run_keyword:
        ei
        push hl
        ld hl,keyword_hooks - 4
        ld bc,4
_next:  add hl,bc
        ld a,(hl)
        cp e
        jr nz,_next
        inc hl
        inc hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ex (sp),hl
        ret

device_hooks:
        dw H_POSD, name_drive
        dw H_DEVN, parse_file_name
        dw H_NOFO, take_record_length
        dw H_NULO, open_disk_file
        dw H_NTFL, close_disk_file
        dw H_INDS, fill_file_buffer
        dw H_FILO, flush_file_buffer
        dw H_DGET, transfer_record
        dw H_LOC, fn_loc
        dw H_LOF, fn_lof
        dw H_MERG, load_tokenised
        dw H_SAVE, save_tokenised
        dw H_BINL, load_binary
        dw H_BINS, save_binary
        dw H_ERRP, report_disk_error
        dw 0
keyword_hooks:
        dw H_LSET, st_lset
        dw H_RSET, st_rset
        dw H_FIEL, st_field
        dw H_MKI, fn_mki
        dw H_MKS, fn_mks
        dw H_MKD, fn_mkd
        dw H_CVI, fn_cvi
        dw H_CVS, fn_cvs
        dw H_CVD, fn_cvd
        dw H_FILE, st_files
        dw H_KILL, st_kill
        dw H_NAME, st_name
        dw H_COPY, st_copy
        dw H_DSKF, fn_dskf
        dw H_DSKI, fn_dski
        dw H_DSKO, st_dsko
        dw 0
