; A cartridge that shows its inputs as lamps and plays a steady tone.
;
; Each byte of `panel` is eight character cells, bit 7 first, white for 1: four bytes to a row.
; The tone is 440.4 Hz, and an octave higher while SPACE is down.

WRTVDP  equ     0047h
SETWRT  equ     0053h
FILVRM  equ     0056h
WRTPSG  equ     0093h
RDPSG   equ     0096h
SNSMAT  equ     0141h
CLIKSW  equ     0F3DBh
VDP_DATA equ    98h

PATTERNS equ    0000h
NAMES   equ     1800h
SPRITES equ     1B00h
COLOURS equ     2000h

KEY_ROWS equ    11
INPUTS  equ     KEY_ROWS + 2
SIGNATURE equ   0A55Ah

panel   equ     0C000h
signature equ   panel           ; tells the panel from any other picture
frames  equ     panel + 2       ; low byte first
down    equ     panel + 4       ; keyboard rows, then the joysticks; 1 = closed
ever_down equ   down + INPUTS   ; the same, but never cleared
PANEL_SIZE equ  32

        org     4000h
        db      "AB"
        dw      start
        ds      12

start:  xor     a
        ld      (CLIKSW),a
        ld      hl,panel
        ld      de,panel + 1
        ld      bc,PANEL_SIZE - 1
        ld      (hl),a
        ldir
        ld      hl,SIGNATURE
        ld      (signature),hl
        call    set_up_screen
        ld      a,7
        ld      e,10111110b     ; only tone A
        call    WRTPSG
        ld      a,8
        ld      e,15
        call    WRTPSG

each_frame:
        ei
        halt
        ld      hl,(frames)
        inc     hl
        ld      (frames),hl
        call    read_inputs
        call    set_pitch
        call    draw_panel
        jr      each_frame

; Graphics I, with character 0 black and character 1 white.
set_up_screen:
        ld      hl,vdp_registers
        ld      c,0
next_register:
        ld      b,(hl)
        push    bc
        call    WRTVDP
        pop     bc
        inc     hl
        inc     c
        bit     3,c
        jr      z,next_register
        ld      hl,0
        ld      bc,4000h
        xor     a
        call    FILVRM
        ld      hl,PATTERNS + 8
        ld      a,0FFh
        call    fill_eight
        ld      hl,COLOURS
        ld      a,0F1h
        call    fill_eight
        ld      hl,SPRITES
        ld      a,208           ; ends the sprite list
fill_eight:
        ld      bc,8
        jp      FILVRM

vdp_registers:
        db      00h, 0E0h, NAMES / 400h, COLOURS / 40h, PATTERNS / 800h, SPRITES / 80h, 07h, 04h

read_inputs:
        ld      ix,down
        ld      d,0
next_row:
        ld      a,d
        call    SNSMAT
        cpl
        call    store_input
        inc     d
        ld      a,d
        cp      KEY_ROWS
        jr      nz,next_row
        ld      e,8Fh           ; port 1, with pin 8 low
        call    read_joystick
        ld      e,0CFh          ; port 2
read_joystick:
        ld      a,15
        call    WRTPSG
        ld      a,14
        call    RDPSG
        cpl
        and     3Fh
store_input:
        ld      (ix+0),a
        or      (ix+INPUTS)
        ld      (ix+INPUTS),a
        inc     ix
        ret

set_pitch:
        ld      a,(down + 8)
        rra
        ld      e,254
        jr      nc,write_pitch
        ld      e,127
write_pitch:
        xor     a
        call    WRTPSG
        ld      a,1
        ld      e,0
        jp      WRTPSG

draw_panel:
        ld      hl,NAMES + 16 * 32 ; low on the screen, to be done before the beam comes
        call    SETWRT
        ld      hl,panel
        ld      d,PANEL_SIZE
next_byte:
        ld      c,(hl)
        ld      b,8
next_lamp:
        xor     a
        rl      c
        rla
        out     (VDP_DATA),a
        djnz    next_lamp
        inc     hl
        dec     d
        jr      nz,next_byte
        ret

        ds      6000h - $, 0FFh
