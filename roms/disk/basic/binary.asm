; BLOAD and BSAVE. A file is the byte 0xFE, the first and last addresses, the entry, and the bytes.

BINARY_MARK     equ 0xFE
BINARY_HEADER   equ 7

binary_header   equ spare_fcb
binary_first    equ binary_header + 1
binary_last     equ binary_header + 3
binary_entry    equ binary_header + 5

; H.BINL: loads FILNAM from device D, with the offset HL and the option in RUNBNF.
load_binary:
        ei
        push hl
        call require_one_name
        call name_program_fcb
        call open_for_bytes
        ld de,binary_header
        ld hl,BINARY_HEADER
        call read_fcb_records
        ld a,l
        cp BINARY_HEADER
        jr nz,_wrong
        ld a,(binary_header)
        cp BINARY_MARK
_wrong: jp nz,err_bad_file_mode
        pop bc
        ld hl,(binary_entry)
        add hl,bc
        ld (SAVENT),hl
        ld hl,(binary_first)
        push hl
        add hl,bc
        ex (sp),hl
        ex de,hl
        call binary_length
        pop de
        ld a,h
        or l
        ret z
        ld b,h
        ld c,l
        ld a,(RUNBNF)
        cp 'S'
        jr nz,load_to_memory
        add hl,de
        dec hl
        ld (SAVEND),hl
        ex de,hl
        ld ix,_to_screen
        jp for_each_piece
_to_screen:
        push hl
        push de
        push bc
        ld h,b
        ld l,c
        call read_fcb_records
        pop bc
        pop hl
        pop de
        jp LDIRVM

; HL = the bytes from address DE to the header's last, but no more than the file has: headers
; that were made by hand often claim more. Changes AF, DE.
binary_length:
        ld hl,(binary_last)
        or a
        sbc hl,de
        ex de,hl                ; one less than the header's count
        call bytes_after_mark
        push de
        ld de,1 - BINARY_HEADER
        add hl,de
        pop de
        inc de
        ld a,d
        or e
        ret z
        rst DCOMPR
        ret c
        ex de,hl
        ret

; Reads BC bytes to DE. Error 7 if they would cover this ROM's variables, or cover BASIC's stack
; and not be run.
load_to_memory:
        ld hl,basic_ram
        ld ix,RDPRIM - basic_ram
        call overlaps_load
        jr c,_full
        ld hl,-DISK_STACK
        call _covers_stack
        jr nc,_read
        ld hl,2                 ; past that call's return address
        call _covers_stack
        ld hl,0
        jr c,_run
        add hl,sp
        ld sp,ENDBUF            ; BUF is free, and far from these bytes
        push hl
        call _read
        pop hl
        ld sp,hl
        ret
_run:   ld a,(RUNBNF)
        cp 'R'
_full:  jp nz,err_out_of_memory
        ld sp,ENDBUF
        call _read
        call main_run_binary
        jp DISK_BASIC           ; nothing is left of the BASIC that called it
_read:  ld h,b
        ld l,c
        jp read_fcb_records

; Carry if they overlap the stack from HL bytes above its pointer.
_covers_stack:
        add hl,sp
        push de
        ex de,hl
        ld hl,(STKTOP)
        or a
        sbc hl,de
        push hl
        pop ix
        ex de,hl
        pop de

; Carry and NZ if the BC bytes at DE overlap the IX bytes at HL. Keeps BC, DE, IY.
overlaps_load:
        or a
        sbc hl,de
        push hl
        or a
        sbc hl,bc
        pop hl
        ret c
        push de
        push ix
        pop de
        add hl,de               ; carry if DE is at most that far above HL
        pop de
        ret nc
        ld a,h
        or l
        ret z
        scf
        ret

; H.BINS: saves from HL to SAVEND as FILNAM on device D, with SAVENT and the option in RUNBNF.
save_binary:
        ei
        push hl
        call create_program_file
        ld a,BINARY_MARK
        ld (binary_header),a
        pop hl
        ld (binary_first),hl
        ld hl,(SAVEND)
        ld (binary_last),hl
        ld hl,(SAVENT)
        ld (binary_entry),hl
        ld de,binary_header
        ld hl,BINARY_HEADER
        call write_or_close

        ld de,(binary_first)
        ld ix,_from_screen
        ld a,(RUNBNF)
        or a
        jr nz,_pieces
        ld ix,_from_rom
        bit 7,d
        jr z,_pieces
        ld hl,(SAVEND)
        sbc hl,de
        jr c,_pieces
        inc hl
        call write_or_close
        jp close_fcb
_pieces:
        ex de,hl
        call for_each_piece
        jp close_fcb

_from_screen:
        push de
        push bc
        call LDIRMV
        jr _write

; Saves what PEEK would find, which in page 1 is BASIC.
_from_rom:
        push de
        push bc
_byte:  ld a,h
        and 0xC0
        cp 0x40
        ld a,(hl)
        call z,read_main_rom
        ei
        ld (de),a
        inc de
        cpi
        jp pe,_byte
_write: pop hl
        pop de
        jp write_or_close
