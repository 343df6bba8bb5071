; A cartridge with SRAM that counts how often it has been switched on: RUN A, RUN B and so on.

ENASLT  equ     0024h
INITXT  equ     006Ch
CHPUT   equ     00A2h

OWN_SLOT equ    1
BANK_AT_8000 equ 7000h
SRAM_BANK equ   4               ; the bit above those of four banks
count   equ     8000h           ; blank SRAM holds 0FFh

        org     4000h
        db      "AB"
        dw      start
        ds      12

start:  ld      a,OWN_SLOT
        ld      h,high count
        call    ENASLT
        ld      a,SRAM_BANK
        ld      (BANK_AT_8000),a
        ld      hl,count
        inc     (hl)
        call    INITXT
        ld      hl,word
next_letter:
        ld      a,(hl)
        call    CHPUT
        inc     hl
        cp      ' '
        jr      nz,next_letter
        ld      a,(count)
        add     a,'A'
        call    CHPUT
stop:   ei
        halt
        jr      stop

word:   db      "RUN "

        ds      0C000h - $, 0FFh
