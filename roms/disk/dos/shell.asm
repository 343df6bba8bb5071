; The prompt, and starting what is typed at it.

typed_line      equ BUF         ; as function 0x0A wants it
command_line    equ typed_line + 2

; Starts DOS as at power-on, with AUTOEXEC.BAT if there is one. Returns if there is no room for it.
boot_dos:
        call has_room_for_dos
        ret nz
        ld sp,dos_stack
        call greet
        ld hl,autoexec_bat
        ld de,source_fcb
        call parse_name
        call open_source
        ld hl,autoexec_bat
        call z,begin_batch
        jr next_command

autoexec_bat:
        db "A:AUTOEXEC.BAT", 0

; Starts DOS at its prompt. Returns if there is no room for it.
start_dos:
        call has_room_for_dos
        ret nz
        ld sp,dos_stack
        call greet
        jr next_command

; Sets DOS up for the first time, on an empty screen.
greet:
        ld a,RUNNING_DOS
        ld (running),a
        ld (DOS_STARTED),a
        ld (WARM_START),a
        call end_batch
        call reset_handlers
        call set_up_dos
        bios ERAFNK
        bios INITXT
        call print_inline
        db "msx1 DOS 1.0\r\n", 0
        ret

; Where a program ends.
restart_dos:
        di
        ld sp,dos_stack
        call reset_handlers
        call set_up_dos
        call flush_mounted_disk

next_command:
        ld sp,dos_stack
        call read_batch_line
        jr nc,_batch
        bios TOTEXT
        call _prompt
        ld de,typed_line
        ld a,LINE_LIMIT
        ld (de),a
        call read_line
        ld hl,command_line
        call add_a_to_hl
        ld (hl),0
        jr _run
_batch: call console_status
        call _prompt
        ld hl,command_line
        call print
_run:   call print_new_line
        ld de,DEFAULT_DTA
        call set_dta
        call run_command
        jr next_command

_prompt:
        call print_fresh_line
        ld a,(DEFAULT_DRIVE)
        add a,'A'
        call print_char
        ld a,'>'
        jp print_char

; Runs command_line.
run_command:
        ld hl,command_line
        call skip_blanks
        ret z
        ld de,source_fcb
        call parse_name
        ld a,(source_fcb + FCB_NAME)
        cp ' '
        jr z,change_drive
        push hl
        ld hl,source_fcb + FCB_NAME
        call has_wildcard
        jr z,bad_command
        ld a,(source_fcb + 9)
        cp ' '
        jr nz,_file
        call find_command
        jr nz,_any_file
        ex (sp),hl
        jp skip_blanks

_any_file:
        ld hl,program_extension
        call _try
        jr z,run_program_file
        ld hl,batch_extension
        call _try
        jr z,_batch
        jr bad_command
_try:   ld de,source_fcb + 9
        ld bc,3
        ldir
        jp open_source

_file:  call open_source
        jr nz,bad_command
        ld de,program_extension
        call _has_extension
        jr z,run_program_file
        ld de,batch_extension
        call _has_extension
        jr nz,bad_command
_batch: pop hl
        ld hl,command_line
        jp begin_batch
_has_extension:
        ld hl,source_fcb + 9
        ld b,3
        jp compare_bytes

program_extension:
        db "COM"
batch_extension:
        db "BAT"

bad_command:
        call command_error
        db "Bad command or file name", 0

; A drive's letter and a colon.
change_drive:
        ld a,(source_fcb)
        or a
        jr z,bad_command
        call drive_named
        jp c,command_failed_with
        ld (DEFAULT_DRIVE),a
        ret

; Loads and starts the open file source_fcb. Its arguments' address is on the stack.
run_program_file:
        call is_device_source
        jr nz,bad_command
        ld hl,source_fcb + 1    ; another shell would need the original's insides
        ld de,_shell
        ld b,8
        call compare_bytes
        jp z,next_command
        ld hl,(source_fcb + FCB_FILE_SIZE + 2)
        ld a,h
        or l
        jr nz,_too_large
        ld hl,(source_fcb + FCB_FILE_SIZE)
        ld de,dos_ram - PROGRAM_START - 1
        call compare_hl_de
        jr nc,_too_large
        ld de,PROGRAM_START
        call read_source
        ld a,h
        or l
        jp z,next_command
        pop hl
        call pass_arguments
        ld de,DEFAULT_DTA
        call set_dta
        ld sp,dos_ram
        ld hl,DOS_EXIT
        push hl
        ld hl,PROGRAM_START
        push hl
        jp ram_in
_too_large:
        call command_error
        db "Program too big", 0
_shell: db "COMMAND "

; Copies the text at HL to ARGUMENTS, and its first two words to the two FCBs.
pass_arguments:
        push hl
        ld hl,FIRST_FCB
        ld bc,PROGRAM_START - FIRST_FCB
        call fill_zero
        pop hl
        push hl
        ld de,FIRST_FCB
        call parse_argument
        call skip_word
        ld de,SECOND_FCB
        call parse_argument
        pop hl
        ld de,ARGUMENTS + 1
_copy:  ld a,(hl)
        or a
        jr z,_end
        ldi
        jr _copy
_end:   ld a,KEY_RETURN
        ld (de),a
        ld a,e
        sub ARGUMENTS + 1
        ld (ARGUMENTS),a
        ret

; As parse_name, after any blanks.
parse_argument:
        call skip_blanks
        jp parse_name

; Z and HL = the routine, if source_fcb names a command. It is entered as skip_blanks leaves
; the text after its name.
find_command:
        ld de,commands
_next:  ld a,(de)
        or a
        jr z,_none
        push de
        ld hl,source_fcb + FCB_NAME
        ld b,7
        call compare_bytes
        pop hl
        ld de,7
        add hl,de               ; keeps Z
        jp z,word_at_hl
        inc hl
        inc hl
        ex de,hl
        jr _next
_none:  inc a
        ret

command macro name, routine
        db name
        dw routine
        endm

commands:
        command "BASIC  ", run_basic_program
        command "CLS    ", cls_command
        command "COPY   ", copy_command
        command "DATE   ", date_command
        command "DEL    ", delete_command
        command "DIR    ", dir_command
        command "ECHO   ", print
        command "ERASE  ", delete_command
        command "FORMAT ", format_dialogue
        command "MODE   ", mode_command
        command "PAUSE  ", pause_command
        command "REM    ", return_zero
        command "REN    ", rename_command
        command "RENAME ", rename_command
        command "TIME   ", time_command
        command "TYPE   ", type_command
        command "VERIFY ", verify_command
        db 0

; Ends the command with the zero-ended message after the call.
command_error:
        pop hl
; The same for the message at HL.
command_error_at:
        call print_fresh_line
        call print
        jp next_command

; Ends the command with the reason why the last function failed.
command_failed:
        ld a,(failure)
; The same for the reason A.
command_failed_with:
        ld c,a
        ld hl,_reasons
_next:  ld a,(hl)
        inc hl
        cp c
        jr z,command_error_at
        or a
        jr z,command_error_at
_skip:  ld a,(hl)
        inc hl
        or a
        jr nz,_skip
        jr _next
_reasons:
        db FAILED_NOT_FOUND, "File not found", 0
        db FAILED_NAME, "Invalid file name", 0
        db FAILED_DRIVE, "Invalid drive", 0
        db FAILED_EXISTS, "That name is in use", 0
        db FAILED_DISK_FULL, "The disk is full", 0
        db FAILED_DIRECTORY_FULL, "The directory is full", 0
        db 0, "The disk was changed", 0
