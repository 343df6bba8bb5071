; Waits for the next frame, and forgets that interrupts are off.

        include "cartridge.inc"

        di
        if defined MENDED
        ei
        endif
fault:  halt
        finish
