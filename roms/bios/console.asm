; Printing on the text screens, with control codes and escape sequences.

        page0_section bios_console

; What ESCCNT is waiting for.
AWAIT_RESET     equ 1           ; the digit after ESC x
AWAIT_SET       equ 2           ; the digit after ESC y
AWAIT_COLUMN    equ 3
AWAIT_ROW       equ 4
AWAIT_COMMAND   equ 0xFF

; OUTDO: sends A to the file that PTRFIL names, to the printer if PRTFLG is set,
; or else to the screen. A printer that is given up is BASIC's error 19.
outdo:
        push af
        call H_OUTD
        call isflio
        jr nz,_file
        ld a,(PRTFLG)
        or a
        jr z,_screen
        ld a,(RAWPRT)
        or a
        jr nz,_raw
        pop af
        jp outdlp
_raw:   pop af
        push af
        call lptout
        jp end_printing
_file:  pop af
        ld ix,write_file
        call calbas
        ei
        ret
_screen:
        pop af

; CHPUT: prints A at the cursor, in screen 0 or 1.
chput:
        push af
        push bc
        push de
        push hl
        call H_CHPU
        ld c,a
        call is_text_mode
        jp nc,restore_registers
        push bc
        call hide_steady_cursor
        pop bc
        call interpret
        call show_steady_cursor
        ld a,(CSRX)
        dec a
        ld (TTYPOS),a
        jp restore_registers

; POSIT: moves the cursor to column H of row L, or as near as the screen allows.
; Changes AF.
posit:
        ld a,ESCAPE
        rst OUTDO
        ld a,'Y'
        rst OUTDO
        ld a,l
        add a,' ' - 1
        rst OUTDO
        ld a,h
        add a,' ' - 1
        jr outdo

; CNVCHR: decodes A. No carry: it was the graphic prefix. Carry and NZ: A is the
; graphic character that followed one. Carry and Z: A is as it was.
cnvchr:
        push hl
        ld hl,GRPHED
        bit 0,(hl)
        ld (hl),0
        jr nz,_prefixed
        cp GRAPHIC_PREFIX
        jr nz,_ordinary
        ld (hl),a
        pop hl
        ret
_prefixed:
        cp 0x40
        jr c,_ordinary
        cp 0x60
        jr nc,_ordinary
        sub 0x40
        inc h                   ; clears Z
        jr _done
_ordinary:
        cp a
_done:  scf
        pop hl
        ret

; Acts on character C. From here on, routines take the cursor position in HL
; and change AF, BC, DE, HL.
interpret:
        ld hl,(CSRY)
        ld a,c
        call cnvchr
        ret nc
        jr nz,put_glyph
        ld a,(ESCCNT)
        or a
        jp nz,continue_escape
        ld a,c
        cp DELETE
        jr z,rub_out
        cp ' '
        jr nc,put_glyph
        ld de,control_codes

; Jumps to the routine for character C in the table at DE, if it has one.
dispatch:
        ld a,(de)
        or a
        ret z
        inc de
        cp c
        jr z,_found
        inc de
        inc de
        jr dispatch
_found: push hl
        ex de,hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ex (sp),hl
        ret

; Shows character A, and moves the cursor on.
put_glyph:
        call write_cell
        ld a,(LINLEN)
        inc h
        cp h
        jr nc,move_cursor
        call row_end
        xor a
        ld (de),a               ; the line goes on in the next row
        ld h,1
; Moves down a row, or scrolls.
line_feed:
        call last_row
        inc l
        cp l
        jr nc,move_cursor
        ld l,a
        ld (CSRY),hl
        ld l,1
        jp delete_row

rub_out:
        call cursor_back
        ret z
        ld a,' '
        jp write_cell

tab:
        ld a,' '
        call put_glyph
        ld hl,(CSRY)
        ld a,h
        dec a
        and 7
        jr nz,tab
        ret

cursor_home:
        ld l,1
carriage_return:
        ld h,1
move_cursor:
        ld (CSRY),hl
        ret

; Right, or on to the next row. Carry at the end of the screen.
cursor_forward:
        ld a,(LINLEN)
        inc h
        cp h
        jr nc,move_cursor
        ld h,1
cursor_down:
        call last_row
        inc l
        cp l
        jr nc,move_cursor
        ret

; Left, or back to the row above. Z at the start of the screen.
cursor_back:
        dec h
        jr nz,move_cursor
        ld a,(LINLEN)
        ld h,a
cursor_up:
        dec l
        jr nz,move_cursor
        ret

cursor_right:
        ld a,(LINLEN)
        inc h
        cp h
        jr nc,move_cursor
        ret

cursor_left:
        dec h
        jr nz,move_cursor
        ret

erase_screen_from:
        call erase_row_from
        ld h,1
        inc l
        call last_row
        cp l
        jr nc,erase_screen_from
        ret

insert_line:
        call carriage_return
        jp insert_row

delete_line:
        call carriage_return
        jp delete_row

begin_escape:
        ld a,AWAIT_COMMAND
        jr await
begin_reset:
        ld a,AWAIT_RESET
        jr await
begin_set:
        ld a,AWAIT_SET
        jr await
begin_position:
        ld a,AWAIT_ROW
await:
        ld (ESCCNT),a
        ret

; Takes C as the part of an escape sequence that A says is due.
continue_escape:
        ld b,a
        xor a
        ld (ESCCNT),a
        ld de,escape_codes
        bit 7,b
        jp nz,dispatch
        ld a,b
        cp AWAIT_COLUMN
        jr z,_column
        jr nc,_row
        dec b                   ; 0 to reset, 1 to set
        ld a,c
        ld hl,CSTYLE
        cp '4'
        jr z,_switch
        ld hl,CSRSW
        cp '5'
        ret nz
_switch:
        ld (hl),b
        ret
_row:   call last_row
        call _coordinate
        ld (CSRY),a
        ld a,AWAIT_COLUMN
        jr await
_column:
        ld a,(LINLEN)
        call _coordinate
        ld (CSRX),a
        ret
_coordinate:                    ; a space stands for 1, and A is the limit
        ld b,a
        ld a,c
        sub ' '
        cp b
        inc a
        ret c
        ld a,b
        ret

; A line of a table for `dispatch`.
on      macro character, routine
        db character
        dw routine
        endm

control_codes:
        on BELL, beep
        on BACKSPACE, cursor_back
        on TAB, tab
        on LINE_FEED, line_feed
        on HOME, cursor_home
        on FORM_FEED, clear_text
        on RETURN, carriage_return
        on ESCAPE, begin_escape
        on RIGHT, cursor_forward
        on LEFT, cursor_back
        on UP, cursor_up
        on DOWN, cursor_down
        db 0

escape_codes:
        on 'A', cursor_up
        on 'B', cursor_down
        on 'C', cursor_right
        on 'D', cursor_left
        on 'E', clear_text
        on 'H', cursor_home
        on 'J', erase_screen_from
        on 'K', erase_row_from
        on 'L', insert_line
        on 'M', delete_line
        on 'Y', begin_position
        on 'j', clear_text
        on 'l', erase_row
        on 'x', begin_reset
        on 'y', begin_set
        db 0
