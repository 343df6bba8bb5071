; The header, and the addresses through which programs call a disk ROM.

DISK_BASIC      equ 0x4022      ; starts BASIC afresh

entry   macro address, routine
        ds address - $, 0
        jp routine
        endm

        db "AB"
        dw init, basic_statement

        entry 0x4010, dskio
        entry 0x4013, dskchg
        entry 0x4016, getdpb
        entry 0x4019, format_choices
        entry 0x401C, dskfmt
        entry 0x401F, stop_motor
        entry DISK_BASIC, enter_basic
        scf                     ; some manuals give 0x4025 for the next entry
        entry 0x4026, format_dialogue
        entry 0x4029, stop_motor
        entry 0x402D, own_slot
        ld hl,(DOS_TOP)         ; 0x4030
        ret
