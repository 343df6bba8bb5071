; Counts for ever. The tests find lines by the words in brackets.

score   equ 0C000h
buffer  equ 0C100h

double  macro
        add a,a                 ; [macro]
        and 7Fh                 ; [macro's second]
        endm

        org 4000h
        db "AB"
        dw init
        ds 12

init:   xor a                   ; [init]
        ld (score),a
        ei
main:                           ; [label]
        call collect            ; [call]
        double                  ; [after call]
        ld hl,init
        ld de,buffer
        ld bc,4000
        ldir                    ; [copy]
        halt                    ; [halt]
        jr main                 ; [loop]

        include "collect.inc"

        ds 8000h - $
