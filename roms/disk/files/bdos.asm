; The BDOS: from a function's number to its routine.

DEFAULT_DTA     equ 0x0080

; What a function takes and gives. The low bits count the bytes of the FCB that go back to the
; caller: a CP/M program's FCB may be short, and the one at 0x005C runs into the DTA.
TAKES_FCB       equ 0x40
GIVES_WORDS     equ 0x80
FCB_BYTES       equ 0x3F

function macro routine, kind
        db kind
        dw routine
        endm

functions:
        function end_program, 0                         ; 00
        function read_key_with_echo, 0
        function write_console, 0
        function AUX_IN, 0
        function write_auxiliary, 0
        function write_printer, 0
        function direct_console, 0
        function read_raw_key, 0
        function read_key, 0                            ; 08
        function write_string, 0
        function read_line, 0
        function console_status, 0
        function get_version, 0
        function reset_disks, 0
        function select_drive, 0
        function open_file, TAKES_FCB + 32
        function close_file, TAKES_FCB + 32             ; 10
        function find_first, TAKES_FCB
        function find_next, TAKES_FCB
        function delete_files, TAKES_FCB
        function read_sequential, TAKES_FCB + 33
        function write_sequential, TAKES_FCB + 33
        function create_file, TAKES_FCB + 32
        function rename_files, TAKES_FCB
        function get_drives, 0                          ; 18
        function get_default_drive, 0
        function set_dta, 0
        function disk_information, GIVES_WORDS
        rept 5
        function return_zero, 0
        endm
        function read_random, TAKES_FCB + 33            ; 21
        function write_random, TAKES_FCB + 33
        function get_file_size, TAKES_FCB + 36
        function set_random_record, TAKES_FCB + 36
        function return_zero, 0
        function write_block, TAKES_FCB + 36
        function read_block, TAKES_FCB + GIVES_WORDS + 36
        function write_random_with_zeros, TAKES_FCB + 33        ; 28
        function return_zero, 0
        function get_date, GIVES_WORDS
        function set_date, 0
        function get_time, GIVES_WORDS
        function set_time, 0
        function set_verify, 0
        function read_sectors, 0
        function write_sectors, 0                       ; 30
FUNCTION_COUNT  equ ($ - functions) / 3

; Runs function C. A result in A is also in HL, with B = 0 as in CP/M, and sets the flags.
; IX and IY are kept, unless they are results. Interrupts on.
bdos:
        ld a,c
        cp F_DISK_INFO
        jr z,_run
        push ix
        push iy
        call _run
        pop iy
        pop ix
        ret

_run:   cp FUNCTION_COUNT
        ld a,0
        jr nc,_byte
        push hl
        ld hl,functions
        ld b,a
        add hl,bc
        add hl,bc
        add hl,bc
        ld b,(hl)
        inc hl
        call word_at_hl
        ex (sp),hl
        pop ix
        push bc
        ei
        call _call
        ex (sp),hl
        bit 7,h                 ; GIVES_WORDS
        pop hl
        jr nz,_done
_byte:  ld l,a
        ld h,0
        ld b,h
_done:  or a
        ei
        ret

_call:  bit 6,b                 ; TAKES_FCB
        jr nz,call_with_fcb
        jp (ix)

; Calls IX with a copy of the FCB at DE, and copies back as much of it as B says.
; HL passes both ways, and A and BC come back.
call_with_fcb:
        ld a,b
        and FCB_BYTES
        ld (fcb_result_size),a
        ld a,0xFF
        ld (failure_result),a
        push de
        push hl
        ex de,hl
        ld de,fcb
        ld bc,FCB_LENGTH
        call copy_memory
        ei
        pop hl
        call _call
        pop de
        push af
        push bc
        push hl
        ld hl,fcb
        ld a,(fcb_result_size)
        ld c,a
        ld b,0
        or a
        call nz,copy_memory
        pop hl
        pop bc
        pop af
        ret
_call:  ld (function_stack),sp
        jp (ix)

; Ends a function that takes an FCB, from any depth, with A as the reason.
fail:
        ld (failure),a
        ld sp,(function_stack)
        ld hl,0
        ld b,h
        ld c,l
        ld a,(failure_result)
        ret

return_zero:
        xor a
        ret

; Function 0x0C: the version of CP/M that this resembles.
get_version:
        ld a,0x22
        ret

; Function 0x1A: DE is the transfer address.
set_dta:
        ld (DTA),de
        xor a
        ret

; Function 0: back to whatever started the program.
end_program:
        ld a,(running)
        cp RUNNING_DOS
        jp z,restart_dos
        cp RUNNING_BASIC
        jr z,_basic
        call has_dos_entry
        jp nz,basic_prompt
        ld hl,DOS_EXIT
        jp call_with_ram
_basic: ld ix,READYR
        ; On to IX in BASIC, whatever a program has left in pages 0 and 2.
        push de
        call rom_page0
        pop de
        jp CALBAS
