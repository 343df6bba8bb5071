; Starts a C program in an ASCII16 cartridge. Bank 0 stays at 0x4000, and the
; others take turns at 0x8000.

        .module crt0
        .globl  _main, s__DATA, l__DATA
        .globl  s__INITIALIZER, s__INITIALIZED, l__INITIALIZER

PPI_SLOTS = 0xA8
BANK_REGISTER = 0x7000

        .area   _HEADER (ABS)
        .org    0x4000
        .ascii  "AB"
        .dw     init, 0, 0, 0, 0, 0, 0
        .ascii  "ROM_AS16"              ; tells emulators the mapper

        .area   _CODE
init::  in      a,(PPI_SLOTS)           ; gives page 2 the slot of page 1
        and     #0xCF
        ld      b,a
        and     #0x0C
        add     a,a
        add     a,a
        or      b
        out     (PPI_SLOTS),a

        ld      hl,#s__DATA             ; C's variables start as zero
        ld      de,#s__DATA + 1
        ld      bc,#l__DATA - 1
        ld      (hl),#0
        ldir
        ld      bc,#l__INITIALIZER      ; or with the values that they are given
        ld      a,b
        or      c
        jr      z,start
        ld      hl,#s__INITIALIZER
        ld      de,#s__INITIALIZED
        ldir
start:  ei
        jp      _main

; SDCC's library calls these two around each __banked function.
set_bank::
        ld      (bank),a
        ld      (BANK_REGISTER),a
        ret
get_bank::
        ld      a,(bank)
        ret

        .area   _HOME
        .area   _INITIALIZER
        .area   _GSINIT
        .area   _GSFINAL
        .area   _DATA
bank:   .ds     1
        .area   _INITIALIZED
