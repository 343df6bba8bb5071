; DIR [name] [/W] [/P]

found_file      equ DEFAULT_DTA ; a drive and an entry
DIR_WIDE_BIT    equ 0
DIR_PAGES_BIT   equ 1
WIDE_COLUMN     equ 13
FULL_ROW        equ 31          ; with the date

dir_command:
        ld de,source_fcb
        call parse_name
        call read_dir_options
        ld hl,source_fcb + FCB_NAME
        ld b,8
        call _any_if_blank
        ld hl,source_fcb + 9
        ld b,3
        call _any_if_blank
        xor a
        ld (file_count),a
        ld (dir_rows),a
        ld c,F_FIND_FIRST
        call source_function
        jp nz,command_failed
_file:  call print_found_file
        ld hl,file_count
        inc (hl)
        call console_status
        ld c,F_FIND_NEXT
        call source_function
        jr z,_file

        call print_fresh_line
        call print_file_count
        call print_inline
        db ", ", 0
        ld a,(source_fcb)
        ld e,a
        call disk_information
        ex de,hl
        ld h,a
        ld l,0
        add hl,hl
        ld c,0
        call multiply
        ld c,a
        ld b,1
        call print_number
        call print_inline
        db " bytes free", 0
        ret

_any_if_blank:
        ld a,(hl)
        cp ' '
        ret nz
_fill:  ld (hl),'?'
        inc hl
        djnz _fill
        ret

; Sets dir_options from the text at HL.
read_dir_options:
        ld c,0
_next:  ld a,c
        ld (dir_options),a
        call skip_blanks
        ret z
        cp '/'
        jp nz,invalid_parameter
        inc hl
        ld a,(hl)
        inc hl
        call to_upper
        cp 'W'
        jr z,_wide
        cp 'P'
        jp nz,invalid_parameter
        set DIR_PAGES_BIT,c
        jr _next
_wide:  set DIR_WIDE_BIT,c
        jr _next

; Prints file_count and the word for it.
print_file_count:
        ld a,(file_count)
        push af
        ld l,a
        ld h,0
        call print_decimal
        call print_inline
        db " file", 0
        pop af
        dec a
        ld a,'s'
        jp nz,print_char
        ret

; Prints the name at found_file, and unless the list is wide, its size and date.
print_found_file:
        ld hl,found_file + 1
        ld b,8
        call _characters
        call print_space
        ld b,3
        call _characters
        ld a,(dir_options)
        bit DIR_WIDE_BIT,a
        jr z,_details
        call print_space
        ld a,(CSRX)
        add a,WIDE_COLUMN - 1
        ld hl,LINLEN
        cp (hl)
        ret c
        jr _row

_details:
        ld hl,(found_file + 1 + ENTRY_FILE_SIZE)
        ld a,(found_file + 3 + ENTRY_FILE_SIZE)
        ld c,a
        ld b,8
        call print_number
        ld a,(LINLEN)
        cp FULL_ROW
        jr c,_row
        ld de,(found_file + 3 + ENTRY_TIME)
        ld a,d
        or e
        jr z,_row
        call print_space
        ld a,d
        srl a
        ld hl,FIRST_YEAR
        call add_a_to_hl
        ld a,e
        ex de,hl
        add hl,hl
        add hl,hl
        add hl,hl
        ex de,hl
        and 0x1F
        ld e,a
        ld a,d
        and 0x0F
        ld d,a
        call print_date

_row:   call print_fresh_line
        ld a,(dir_options)
        bit DIR_PAGES_BIT,a
        ret z
        ld hl,dir_rows
        inc (hl)
        ld a,(CRTCNT)
        sub 2
        sub (hl)
        ret nz
        ld (hl),a
        jp pause_command

; Prints B characters from HL, with a question mark for each that would move the cursor.
_characters:
        ld a,(hl)
        cp ' '
        jr nc,_print
        ld a,'?'
_print: call print_char
        inc hl
        djnz _characters
        ret
