; TYPE, DEL, REN and COPY. Each is entered with HL at its arguments.

copy_buffer     equ 0x8000      ; clear of page 1, which is slower to fill
COPY_SIZE       equ 0x6000

; Runs function C on source_fcb. Z if it succeeds.
source_function:
        ld de,source_fcb
        jp bdos

; Opens source_fcb for bytes, at its start. Z if that succeeds.
open_source:
        ld de,source_fcb
        ld c,F_OPEN
; The same for the FCB at DE, by the function C.
open_as_bytes:
        push de
        call bdos
        pop ix
        ld (ix + FCB_RECORD_SIZE),1
        ld hl,FCB_RANDOM
        push ix
        pop de
        add hl,de               ; keeps Z
        ld b,4
_zero:  ld (hl),0
        inc hl
        djnz _zero
        ret

; Reads up to HL bytes of source_fcb to DE. HL = their number, and NZ if the file has ended.
read_source:
        ld (DTA),de
        ld c,F_READ_BLOCK
        jr source_function

; NZ if source_fcb is open on a device. Changes A.
is_device_source:
        ld a,(source_fcb + fcb_device - fcb)
        and 0x80
        ret

; Fills source_fcb from the text at HL, which must name a file.
parse_source:
        ld de,source_fcb
; The same for the FCB at DE.
parse_required:
        call parse_argument
        inc de
        ld a,(de)
        cp ' '
        ret nz
invalid_parameter:
        call command_error
        db "Invalid parameter", 0

; Ends the command unless only blanks are left at HL.
require_end:
        call skip_blanks
        ret z
        jr invalid_parameter

; TYPE name
type_command:
        call parse_source
        call open_source
        jp nz,command_failed
_part:  ld de,copy_buffer
        ld hl,SECTOR_SIZE
        call read_source
        push af
        ld de,copy_buffer
        add hl,de
        ex de,hl
_next:  call compare_hl_de
        jr z,_typed
        push de
        ld e,(hl)
        ld a,e
        cp KEY_END_OF_TEXT
        jp z,next_command
        cp LINE_FEED                 ; a file from another system may have no CR
        ld a,KEY_RETURN
        call z,print_char
        call write_console
        pop de
        inc hl
        jr _next
_typed: pop af
        jr z,_part
        ret

; DEL name
delete_command:
        call parse_source
        call require_end
        ld hl,source_fcb + FCB_NAME
        ld de,every_file
        ld b,NAME_SIZE
        call compare_bytes
        jr nz,_delete
        call print_inline
        db "Delete every file (Y/N)? ", 0
        call read_key_with_echo
        call to_upper
        cp 'Y'
        ret nz
_delete:
        ld c,F_DELETE
; Runs function C on source_fcb, and ends the command if it fails.
require_source_function:
        call source_function
        ret z
        jp command_failed

every_file:
        db "???????????"

; REN name new-name
rename_command:
        call parse_source
        ld de,source_fcb + FCB_NEW_NAME - 1
        call parse_required
        call require_end
        ld c,F_RENAME
        jr require_source_function

; COPY name [new-name or drive]
copy_command:
        call parse_source
        ld de,target_pattern
        call parse_argument
        call require_end
        ld de,target_pattern + 1
        ld a,(de)
        cp ' '
        jr nz,_named
        ld hl,every_file
        ld bc,NAME_SIZE
        ldir
_named: xor a
        ld (file_count),a
        ld hl,source_fcb + FCB_NAME
        call has_wildcard
        jr z,_search
        call copy_file
        jr _report
_search:
        ld c,F_FIND_FIRST
        call require_source_function
_file:  ld hl,found_file
        ld de,source_fcb
        ld bc,1 + NAME_SIZE
        ldir
        call copy_file
        ld de,found_file
        call set_dta
        ld c,F_FIND_NEXT
        call source_function
        jr z,_file
_report:
        call print_fresh_line
        call print_file_count
        call print_inline
        db " copied", 0
        ret

; Copies source_fcb to the file that target_pattern makes of its name.
copy_file:
        call console_status
        call open_source
        jp nz,command_failed
        ld hl,target_pattern
        ld de,target_fcb
        ldi
        ld bc,source_fcb + FCB_NAME
        call merge_names
        call refuse_same_file
        ld de,target_fcb
        ld c,F_CREATE
        call open_as_bytes
        jp nz,command_failed
_part:  ld de,copy_buffer
        ld hl,COPY_SIZE
        call read_source
        push af
        ld c,F_WRITE_BLOCK
        ld a,h
        or l
        call nz,_target_function
        jr nz,_failed
        pop af
        jr z,_part
        ld hl,source_fcb + FCB_DATE
        ld de,target_fcb + FCB_DATE
        ld bc,4
        ldir
        ld c,F_CLOSE
        call _target_function
        jp nz,command_failed
        ld hl,file_count
        inc (hl)
        ret

_failed:
        ld a,(failure)
        push af
        cp FAILED_DISK_FULL
        jr nz,_report
        ld c,F_CLOSE            ; half a copy is of no use
        call _target_function
        ld c,F_DELETE
        call _target_function
_report:
        pop af
        jp command_failed_with
_target_function:
        ld de,target_fcb
        jp bdos

; Ends the command if target_fcb names the file that source_fcb has open.
refuse_same_file:
        ld a,(target_fcb)
        call drive_named
        or FCB_UNWRITTEN
        ld hl,source_fcb + fcb_device - fcb
        cp (hl)
        ret nz
        ld hl,source_fcb + FCB_NAME
        ld de,target_fcb + FCB_NAME
        ld b,NAME_SIZE
_next:  ld a,(hl)
        call to_upper
        ld c,a
        ld a,(de)
        call to_upper
        cp c
        ret nz
        inc hl
        inc de
        djnz _next
        call command_error
        db "A file cannot be copied onto itself", 0
