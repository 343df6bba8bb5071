; The debugger tutorial's cartridge: each press of SPACE collects a coin.
; It has one bug, on purpose, which docs/debugger.md hunts down.

INIT32  equ 0x006F
CHGET   equ 0x009F
CHPUT   equ 0x00A2

keys    equ 0xC000              ; the key that collected each coin
score   equ 0xC003

        org 0x4000
        db "AB"
        dw start
        ds 12

start:  call INIT32
        ld ix, keys
        xor a
        ld (score), a
main:   call show_score
        call CHGET
        cp ' '
        call z, collect
        jr main

collect:
        call log_key
        ld hl, score
        inc (hl)
        ret

log_key:
        ld (ix+0), a
        inc ix
        ret

show_score:
        ld a, 13
        call CHPUT
        ld a, (score)
        add a, '0'
        jp CHPUT

        ds 0x6000 - $, 0xFF
