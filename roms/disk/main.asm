; The disk ROM of msx1: 16 KB for page 1 of any slot. README.md lists the files.
;
; A routine changes AF, BC, DE and HL unless its comment says otherwise.
; Labels that begin with an underscore are local.

        include "hardware.inc"
        include "bios.inc"
        include "basic.inc"
        include "workarea.inc"
        include "callf.inc"
        include "../basic/variables.inc"
        include "functions.inc"
        include "memory.inc"
        include "macros.inc"

        org 0x4000
        include "entries.asm"
        include "init.asm"
        include "boot.asm"
        include "tobasic.asm"
        include "resident.asm"
        include "pages.asm"
        include "numbers.asm"
        include "text.asm"

        include "drive/controller.asm"
        include "drive/sectors.asm"
        include "drive/media.asm"
        include "drive/format.asm"
        include "drive/dialogue.asm"

        include "files/bdos.asm"
        include "files/console.asm"
        include "files/clock.asm"
        include "files/errors.asm"
        include "files/disks.asm"
        include "files/buffers.asm"
        include "files/fat.asm"
        include "files/names.asm"
        include "files/directory.asm"
        include "files/open.asm"
        include "files/manage.asm"
        include "files/records.asm"
        include "files/contents.asm"
        include "files/devices.asm"

        include "dos/environment.asm"
        include "dos/resident.asm"
        include "dos/shell.asm"
        include "dos/batch.asm"
        include "dos/dir.asm"
        include "dos/filecommands.asm"
        include "dos/settings.asm"

        include "basic/basic.asm"

rom_end:
        if $ > FDC_STATUS
        .error the code has reached the controller's registers
        endif
        ds 0x8000 - $, 0xFF
