; Fills VRAM while the picture is shown. OUT and DJNZ take 26 T-states, and a NOP makes it 31.

        include "cartridge.inc"

        call INIGRP
        ld hl,0x2000
        call SETWRT
        di
        ld c,16                 ; longer than a frame
        ld b,0
fault:  out (VDP_DATA),a
        if defined MENDED
        nop
        endif
        djnz fault
        dec c
        jr nz,fault
        finish
