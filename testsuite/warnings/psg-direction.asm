; Silences the PSG by setting every bit of its mixer. Bit 6 is no part of the mixer: it makes the
; chip drive the pins that the joystick's selector drives too.

        include "cartridge.inc"

        di
        ld a,PSG_MIXER
        out (PSG_SELECT),a
        if defined MENDED
        ld a,%10111111
        else
        ld a,%11111111
        endif
fault:  out (PSG_WRITE),a
        finish
