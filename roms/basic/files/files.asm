; Files, devices and tapes. README.md describes the blocks, the devices' functions and the hooks.

        include "files/files.inc"
        include "files/services.inc"

; What a device can be asked
DO_OPEN         equ 0
DO_CLOSE        equ 2
DO_RECORD       equ 4
DO_WRITE        equ 6
DO_READ         equ 8
DO_LOC          equ 10
DO_LOF          equ 12
DO_EOF          equ 14
DO_FPOS         equ 16
DO_PUT_BACK     equ 18
DO_NAME         equ 0xFF        ; whether a cartridge has the device that PROCNM names

        include "files/errors.asm"
        include "files/blocks.asm"
        include "files/names.asm"
        include "files/devices.asm"
        include "files/open.asm"
        include "files/reading.asm"
        include "files/programs.asm"
        include "files/tape.asm"
        include "files/buffers.asm"
        include "files/cassette.asm"
        include "files/cload.asm"
        include "files/bload.asm"
        include "files/disk.asm"
        include "files/services.asm"
