; The four screen modes: 0 text, 1 tiles, 2 bitmap, 3 multicolour.

        page0_section bios_screen

BITMAP_SIZE     equ 0x1800
MULTICOLOUR_SIZE equ 0x0600

; TOTEXT: leaves a graphics mode for the last text mode. Changes AF, BC, DE, HL.
totext:
        ei
        call is_text_mode
        ret c
        ld a,(OLDSCR)
        call H_TOTE

; CHGMOD: starts screen A. Changes AF, BC, DE, HL, as do the next eight.
chgmod:
        ei
        or a
        jr z,initxt
        dec a
        jr z,init32
        dec a
        jr z,inigrp
        dec a
        jr z,inimlt
        ret

; INITXT: starts screen 0.
initxt:
        xor a
        ld hl,TXTNAM
        call begin_mode
        call settxt
        ld a,(LINL40)
        jr finish_text_mode

; INIT32: starts screen 1.
init32:
        ld a,1
        ld hl,T32NAM
        call begin_mode
        call sett32
        call reset_sprites
        ld a,(LINL32)
finish_text_mode:
        ld (LINLEN),a
        ld a,(SCRMOD)
        ld (OLDSCR),a
        call load_font
finish_mode:
        call chgclr
        call clear_screen
        jp enascr

; INIGRP: starts screen 2, with a pattern of its own for every cell.
inigrp:
        ld a,2
        ld hl,GRPNAM
        call begin_mode
        call setgrp
        ld hl,(NAMBAS)
        call setwrt
        xor a
        ld b,3
_cell:  out (VDP_DATA),a
        inc a
        jr nz,_cell
        djnz _cell
        jr finish_graphics_mode

; INIMLT: starts screen 3, where four rows share each run of 32 patterns.
inimlt:
        ld a,3
        ld hl,MLTNAM
        call begin_mode
        call setmlt
        ld hl,(NAMBAS)
        call setwrt
        ld c,0
_row:   ld a,c
        and %00011100
        rlca
        rlca
        rlca
        ld b,32
_cell:  out (VDP_DATA),a
        inc a
        djnz _cell
        inc c
        ld a,c
        cp 24
        jr nz,_row
finish_graphics_mode:
        call reset_sprites
        jr finish_mode

; Blanks the display and records mode A, whose five table addresses are at HL.
begin_mode:
        ld (SCRMOD),a
        call disscr
        ld de,NAMBAS
        ldi
        ldi
        inc hl
        inc hl
        ldi                     ; CGPBAS
        ldi
        ld a,(SCRMOD)
        or a
        ret z                   ; screen 0 has no sprites
        ld de,ATRBAS
        ldi
        ldi
        ld de,PATBAS
        ldi
        ldi
        ret

; SETTXT, SETT32, SETGRP, SETMLT: set only the VDP's mode and table registers.
settxt:
        ld hl,TXTNAM
        ld de,0x0010
        jr set_mode
sett32:
        ld hl,T32NAM
        ld de,0x0000
        jr set_mode
setgrp:
        ld hl,GRPNAM
        ld de,0x0200
        jr set_mode
setmlt:
        ld hl,MLTNAM
        ld de,0x0008

; D and E are the mode bits of registers 0 and 1, and HL the table addresses.
set_mode:
        ld a,(RG0SAV)
        and %11111101
        or d
        ld b,a
        ld c,0
        call wrtvdp
        ld a,(RG1SAV)
        and %11100111
        or e
        call write_register1
        ld a,d
        or a
        ld de,table_formats
        jr z,_table
        ld de,bitmap_table_formats
_table: inc c
        ld a,(de)
        inc de
        ld b,a
        push hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        xor a
_shift: add hl,hl
        rla
        djnz _shift
        ex de,hl
        or (hl)
        ex de,hl
        inc de
        ld b,a
        call wrtvdp
        pop hl
        inc hl
        inc hl
        ld a,c
        cp 6
        jr nz,_table
        ret

; For registers 2-6: how many top bits of the address it takes, and bits to set.
; In screen 2 the low bits of registers 3 and 4 are masks.
table_formats:
        db 6, 0,  10, 0,     5, 0,     9, 0,  5, 0
bitmap_table_formats:
        db 6, 0,  10, 0x7F,  5, 0x03,  9, 0,  5, 0

; CHGCLR: applies FORCLR, BAKCLR and BDRCLR. Changes AF, BC, HL.
chgclr:
        ld a,(SCRMOD)
        or a
        ld hl,BAKCLR
        jr z,set_text_colours
        dec a
        jr nz,set_border
        call with_foreground
        ld hl,(T32COL)
        ld bc,32
        call filvrm
; Applies BDRCLR alone. Changes AF, BC, HL.
set_border:
        ld hl,BDRCLR
        ld a,(_none)
        call with_colour
        ld b,a
        ld c,7
        jp wrtvdp
_none:  db 0                    ; read like FORCLR, so that start-up keeps its T-states
set_text_colours:
        call with_foreground
        ld b,a
        ld c,7
        jp wrtvdp

; A = FORCLR in the high half and the colour at HL in the low. Changes F.
with_foreground:
        ld a,(FORCLR)
; The same with A in place of FORCLR.
with_colour:
        call swap_nibbles
        xor (hl)
        and 0xF0
        xor (hl)
        ret

; CLS: clears the screen if Z is set. Changes AF, BC, DE.
cls:
        ei
        ret nz
        push hl
        call hide_steady_cursor
        call is_text_mode
        call nc,set_border
        call clear_screen
        call show_steady_cursor
        pop hl
        ret

; Changes AF, BC, DE, HL.
clear_screen:
        call is_text_mode
        jp c,clear_text
        ld a,(BAKCLR)
        jr nz,_multicolour
        ld hl,(GRPCOL)
        ld bc,BITMAP_SIZE
        call filvrm
        xor a
        ld bc,BITMAP_SIZE
        jr _patterns
_multicolour:
        call both_nibbles
        ld bc,MULTICOLOUR_SIZE
_patterns:
        ld hl,(CGPBAS)
        jp filvrm

; Carry in screens 0 and 1, Z in screen 2. Changes A.
is_text_mode:
        ld a,(SCRMOD)
        cp 2
        ret

; Copies the font to the pattern table. Changes AF, BC, DE, HL.
load_font:
        call H_INIP
        ld hl,(CGPBAS)
        call setwrt
        xor a
_glyph: push af
        call find_glyph
        ld bc,8 * 256 + VDP_DATA
_row:   outi
        jp nz,_row
        pop af
        inc a
        jr nz,_glyph
        ret

; HL = the eight bytes of character A in the font that CGPNT names. A font
; that is out of sight is read through PATWRK. Changes AF, BC, DE.
find_glyph:
        ld l,a
        ld h,0
        add hl,hl
        add hl,hl
        add hl,hl
        ld de,(CGPNT + 1)
        add hl,de
        ld a,h
        cp 0xC0
        ret nc
        ld a,(CGPNT)
        ld c,a
        and %00001111
        jr nz,_copy
        ld a,h
        cp 0x40
        ret c
_copy:  ld de,PATWRK
        ld b,8
_row:   call read_byte
        ld (de),a
        inc hl
        inc de
        djnz _row
        ld hl,PATWRK
        ei
        ret

; Repeats the low half of A in its high half. Changes F, B.
both_nibbles:
        and 0x0F
        ld b,a
        call swap_nibbles
        or b
        ret

; Changes AF.
swap_nibbles:
        rlca
        rlca
        rlca
        rlca
        ret

; Adds A to HL. Changes AF.
add_hl_a:
        add a,l
        ld l,a
        ret nc
        inc h
        ret
