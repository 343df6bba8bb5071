; Sets the border's colour again and again. Sooner or later an interrupt falls between the two
; bytes, and its handler's read of the status makes the VDP forget the first.

        include "cartridge.inc"

        ld bc,10000
again:  ld a,4
        if defined MENDED
        di
        endif
fault:  out (VDP_CONTROL),a
        ld a,0x87
        ei                      ; takes effect after the next instruction
        out (VDP_CONTROL),a
        dec bc
        ld a,b
        or c
        jr nz,again
        finish
