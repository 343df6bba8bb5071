; Batch files. The file is opened again for each line, as a program may have used any memory.

batch_text      equ PROGRAM_START
BATCH_READ_SIZE equ 256

; Makes source_fcb the batch file, and the text at HL the command that gives it %0 to %9.
begin_batch:
        ld de,batch_command
        ld bc,LINE_LIMIT + 1
        ldir
        ld (batch_offset),bc
        ld a,(source_fcb)
        call drive_named
        inc a
        ld (source_fcb),a
        ld hl,source_fcb
        ld de,batch_file
        ld c,1 + NAME_SIZE
        ldir
        ret

; Ends any batch. Changes AF.
end_batch:
        ld a,(running)
        sub RUNNING_DOS
        ret nz
        ld (batch_file),a
        ret

; Puts the batch's next line in command_line, or returns carry.
read_batch_line:
        ld hl,batch_file
        ld a,(hl)
        or a
        scf
        ret z
        ld de,source_fcb
        ld bc,1 + NAME_SIZE
        ldir
        call open_source
        jr nz,_end
        ld hl,(batch_offset)
        ld (source_fcb + FCB_RANDOM),hl
        ld de,batch_text
        ld hl,BATCH_READ_SIZE
        call read_source
        ld de,batch_text
        add hl,de
        ld (hl),KEY_END_OF_TEXT
        ex de,hl
        ld a,(hl)
        cp KEY_END_OF_TEXT
        jr z,_end
        call expand_line
        ld de,-batch_text
        add hl,de
        ld de,(batch_offset)
        add hl,de
        ld (batch_offset),hl
        call c,end_batch
        ld a,(command_line)
        or a
        jr z,read_batch_line
        ret
_end:   call end_batch
        scf
        ret

; Copies the line at HL to command_line, with a word for each % and digit. HL ends after the
; line, which CR, LF or both may end.
expand_line:
        ld de,command_line
        ld c,LINE_LIMIT
_next:  ld a,(hl)
        cp KEY_END_OF_TEXT
        jr z,_end
        inc hl
        cp LINE_FEED
        jr z,_end
        cp KEY_RETURN
        jr z,_return
        cp '%'
        jr z,_percent
_plain: call _store
        jr _next
_return:
        ld a,(hl)
        cp LINE_FEED
        jr nz,_end
        inc hl
_end:   xor a
        ld (de),a
        ret

_percent:
        ld a,(hl)
        sub '0'
        cp 10
        ld b,a
        ld a,'%'
        jr nc,_plain
        inc hl
        push hl
        ld hl,batch_command
        inc b
        jr _blanks
_word:  call skip_word
_blanks:
        call skip_blanks
        djnz _word
_copy:  call is_blank
        jr z,_copied
        or a
        jr z,_copied
        call _store
        inc hl
        jr _copy
_copied:
        pop hl
        jr _next

; Adds A to the line, while C says that there is room.
_store: inc c
        dec c
        ret z
        dec c
        ld (de),a
        inc de
        ret

; PAUSE
pause_command:
        call print_inline
        db "Press a key to go on ", 0
        call read_key
        jp print_new_line
