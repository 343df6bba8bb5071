; Reads the mouse in port 1 once a frame, and adds up its travel to the left and upwards.

VDP_STATUS      equ 0x99
PSG_SELECT      equ 0xA0
PSG_WRITE       equ 0xA1
PSG_READ        equ 0xA2

STROBE_LOW      equ 0x83        ; PSG register 15, with port 1's buttons readable
STROBE_HIGH     equ 0x93

leftwards       equ 0xC000
upwards         equ 0xC001
never_down      equ 0xC002      ; bits 4 and 5 are the buttons

        org 0x4000
        db "AB"
        dw start
        ds 12,0

start:  di
        ld hl,0
        ld (leftwards),hl
        ld a,0xFF
        ld (never_down),a
frame:  in a,(VDP_STATUS)
        rlca
        jr nc,frame
        ld hl,leftwards
        call add_travel
        ld hl,upwards
        call add_travel
        ld hl,never_down
        in a,(PSG_READ)
        and (hl)
        ld (hl),a
        jr frame

add_travel:
        ld e,STROBE_HIGH
        call read_nibble
        rlca
        rlca
        rlca
        rlca
        ld d,a
        ld e,STROBE_LOW
        call read_nibble
        or d
        add a,(hl)
        ld (hl),a
        ret

; Writes E to register 15, and gives the mouse time to answer.
read_nibble:
        ld a,15
        out (PSG_SELECT),a
        ld a,e
        out (PSG_WRITE),a
        ld b,20
        djnz $
        ld a,14
        out (PSG_SELECT),a
        in a,(PSG_READ)
        and 0x0F
        ret

        ds 0x8000-$,0xFF
