; The BIOS and BASIC of msx1: 32 KB for slot 0. FRAME_RATE, 50 or 60, comes from roms/build.
;
; A routine's comment names the registers that it changes, and it keeps all
; the others: games were written against what real machines happen to keep.
; Labels that begin with an underscore are local.

        include "hardware.inc"
        include "bios.inc"
        include "workarea.inc"
        include "callf.inc"
        include "codes.inc"
        include "variables.inc"
        include "tokens.inc"
        include "sections.inc"

        include "entries.asm"
        include "boot.asm"
        include "defaults.asm"
        include "cartridges.asm"
        include "slots.asm"
        include "vdp.asm"
        include "screen.asm"
        include "sprites.asm"
        include "sound.asm"
        include "music.asm"
        include "controllers.asm"
        include "interrupt.asm"
        include "events.asm"
        include "keyboard.asm"
        include "keydecoding.asm"
        include "keymap.asm"
        include "keybuffer.asm"
        include "text.asm"
        include "console.asm"
        include "functionkeys.asm"
        include "editor.asm"
        include "pixels.asm"
        include "drawing.asm"
        include "devices.asm"
        include "tape.asm"
        include "basic.asm"

        include "page1.asm"

        fixed_section font, 0x1BBF      ; games read the font here without asking
font:
        include "font.asm"

        include "interpreter.asm"
        fixed_section end_of_rom, 0x8000
