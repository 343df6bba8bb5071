; SCREEN, WIDTH, COLOR and CLS.

        section screen_statement

; SCREEN [mode][,sprite size][,click][,baud][,printer]. Each takes effect before the next is read.
st_screen:
        call H_SCRE
        call first_byte
        jr c,_sprites
        ld b,4
        call check_below
        push hl
        call delay_mode
        ld a,e
        call chgmod
        pop hl
        call set_last_zone

_sprites:
        call optional_byte
        jr c,_click
        ld b,4
        call check_below
        ld a,(RG1SAV)
        and %11111100
        or e
        push hl
        call restart_sprites
        pop hl

_click: ld de,(CLIKSW)
        call optional_byte
        ld (CLIKSW),a
        call optional_byte
        call nc,set_baud
        ld de,(NTMSXP)
        call optional_byte
        ld (NTMSXP),a
        ret

; Blanks the display for as long as the original takes more than CHGMOD to start mode E.
; Changes AF, BC, HL.
delay_mode:
        call disscr
        ld hl,_turns
        ld a,e
        call add_hl_a
        ld b,(hl)
_turn:  dec bc
        ld a,b
        or c
        jr nz,_turn
        ret
_turns: db 112, 112, 66, 8      ; of 2.1 ms

        section width_statement

; WIDTH columns: of the text mode, or of the last one. A change clears the screen.
st_width:
        call GETBYT
        call H_WIDT
        ld a,(OLDSCR)
        or a
        ld a,e
        ld de,LINL40
        ld b,40
        jr z,_check
        inc de
        ld b,32
_check: dec a
        call check_below
        inc a
        ld b,a
        ld a,(LINLEN)
        cp b
        ret z
        ld a,b
        ld (de),a
        ld (LINLEN),a
        ld a,FORM_FEED
        rst OUTDO

; Sets CLMLST, the column from which a comma in PRINT begins a new row. Changes only AF.
set_last_zone:
        ld a,(LINLEN)
        add a,256 - 2 * ZONE_WIDTH
        sbc a,a
        and ZONE_WIDTH
        ld (CLMLST),a
        ret

        section color_statement

; COLOR [ink][,paper][,border]. Nothing changes unless all are right.
st_color:
        ld de,(FORCLR)
        call first_byte
        call nc,check_colour
        push af
        ld de,(BAKCLR)
        call optional_colour
        push af
        ld de,(BDRCLR)
        call optional_colour
        ld (BDRCLR),a
        pop af
        ld (BAKCLR),a
        pop af
        ld (FORCLR),a
        ld (ATRBYT),a
        push hl
        call chgclr
        pop hl
        ret

; CLS is the BIOS's, which does nothing unless the statement ends at once.
st_cls  equ cls
