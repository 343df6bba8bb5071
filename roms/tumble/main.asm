; Tumble: a 32 KB cartridge for the MSX1. README.md has a map of the source.

        include "hardware.inc"
        include "bios.inc"
        include "workarea.inc"
        include "memory.inc"
        include "engine/objects.inc"
        include "engine/rules.inc"
        include "art/art.inc"
        include "art/macros.inc"
        include "sound/sound.inc"

pad_to  macro address
        if $ > address
        .error This half of the cartridge is full
        endif
        ds address - $, 0xFF
        endm

        org 0x4000
        db "AB"
        dw boot
        ds 12

; What all the games share.
        include "engine/boot.asm"
        include "engine/interrupt.asm"
        include "engine/controls.asm"
        include "engine/screen.asm"
        include "engine/text.asm"
        include "engine/sprites.asm"
        include "engine/hopping.asm"
        include "engine/heroes.asm"
        include "engine/steering.asm"
        include "engine/creatures.asm"
        include "engine/colouring.asm"
        include "engine/score.asm"
        include "engine/status.asm"
        include "engine/pause.asm"
        include "engine/cheering.asm"
        include "engine/solo.asm"
        include "engine/rules.asm"
        include "engine/menu.asm"
        include "title.asm"

; The games.
        include "roll/roll.asm"
        include "boxes/boxes.asm"

; The rest lies in the second half, which `boot` has to map in, so that code runs in
; both pages.
        pad_to 0x8000
        include "art/art.asm"
        include "sound/sound.asm"
        include "pyramid/pyramid.asm"
        include "mini/mini.asm"

rom_end:
        pad_to 0xC000
