; Tumble: a 32 KB cartridge for the MSX1. README.md has a map of the source.

        include "hardware.inc"
        include "bios.inc"
        include "workarea.inc"
        include "memory.inc"

        org 0x4000
        db "AB"
        dw boot
        ds 12

        include "engine/boot.asm"
        include "engine/interrupt.asm"
        include "roll/rotations.asm"

tick:   ld hl, ticks
        inc (hl)
init_sound:
run_sound:
        ret

rom_end:
        ds 0xC000 - rom_end, 0xFF
