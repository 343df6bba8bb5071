; VDP registers and VRAM.
;
; Interrupts are off between the two bytes of a command, since a status read
; would make the VDP forget the first, and on again on return. Accesses to VRAM
; are at least 29 T-states apart, which is safe with the display on.

        page0_section bios_vdp

DISPLAY_ON      equ %01000000   ; in register 1

; RDVDP: A = the status register, whose flags are cleared.
rdvdp:
        in a,(VDP_CONTROL)
        ret

; DISSCR: blanks the display. Changes AF, BC.
disscr:
        ld a,(RG1SAV)
        and not DISPLAY_ON
        jr write_register1

; ENASCR: shows it. Changes AF, BC.
enascr:
        ld a,(RG1SAV)
        or DISPLAY_ON
; Writes A to register 1 and to its copy. Changes AF, BC.
write_register1:
        ld b,a
        ld c,1

; WRTVDP: writes B to register C and to its copy. Changes AF.
wrtvdp:
        push hl
        ld a,c
        and 7
        ld hl,RG0SAV
        add a,l
        ld l,a
        ld a,b
        di
        out (VDP_CONTROL),a
        ld a,c
        or 0x80
        out (VDP_CONTROL),a
        ld (hl),b
        ei
        pop hl
        ret

; Sends the VRAM address HL and leaves interrupts off. Changes AF.
send_address macro writing
        ld a,l
        di
        out (VDP_CONTROL),a
        ld a,h
        and 0x3F
        if writing
        or 0x40
        endif
        out (VDP_CONTROL),a
        endm

; SETRD: prepares to read VRAM from HL. Changes AF.
setrd:
        send_address 0
        nop                     ; the caller may read at once
        ei
        ret

; SETWRT: prepares to write VRAM from HL. Changes AF.
setwrt:
        send_address 1
        ei
        ret

; RDVRM: A = the byte at VRAM address HL. Changes F.
rdvrm:
        send_address 0
        push af                 ; the VDP needs time to fetch it
        pop af
        in a,(VDP_DATA)
        ei
        ret

; WRTVRM: writes A to VRAM address HL.
wrtvrm:
        push af
        send_address 1
        pop af
        out (VDP_DATA),a
        ei
        ret

; FILVRM: writes A to BC bytes of VRAM from HL. Returns BC = 0. Changes F.
filvrm:
        push af
        call setwrt
        dec bc                  ; C counts bytes, and B the rounds of C
        inc b
        inc c
        pop af
_byte:  out (VDP_DATA),a
        dec c
        jr nz,_byte             ; 30 T-states a byte
        djnz _byte
        ret

; LDIRVM: copies BC bytes from HL to VRAM address DE. Returns HL = the DE given,
; DE = the end of the source and BC = 0, all of which games use. Changes AF.
ldirvm:
        ex de,hl
        call setwrt
        call start_block
_byte:  outi
        jp nz,_byte             ; 29 T-states a byte
        dec a
        jr nz,_byte
        jr end_block

; LDIRMV: copies BC bytes from VRAM address HL to DE. Changes AF, BC, DE.
ldirmv:
        call setrd
        call start_block
_byte:  ini
        jp nz,_byte
        dec a
        jr nz,_byte
end_block:
        ld c,b
        ex de,hl
        ret

; Turns the count BC into B bytes and A rounds, for port C and memory at HL.
start_block:
        ex de,hl
        dec bc
        inc b
        inc c
        ld a,b
        ld b,c
        ld c,VDP_DATA
        ret
