; From the BIOS's call to the first interrupt.

WIPE_START      equ 0xFD00
WIPE_END        equ 0xFF00
OPCODE_JP       equ 0xC3
OPCODE_RET      equ 0xC9

; The BIOS calls this with only the first half of the cartridge in view.
boot:
        di
        call find_own_slot
        ld h, 0x80
        call ENASLT             ; the second half appears at 0x8000

        ; A Konami mapper would need these banks chosen. Plain ROM ignores them.
        ld a, 1
        ld (0x6000), a
        inc a
        ld (0x8000), a
        inc a
        ld (0xA000), a

        ; Switch off whatever other cartridges have hooked, and take the interrupt.
        ld hl, WIPE_START
        ld bc, WIPE_END - WIPE_START
        ld a, OPCODE_RET
        call fill_memory
        ld a, OPCODE_JP
        ld (H_KEYI), a
        ld hl, interrupt
        ld (H_KEYI + 1), hl

        ld sp, STACK_TOP
        ld hl, RAM_START
        ld bc, RAM_CLEARED_END - RAM_START - 1
        xor a
        call fill_memory
        inc a
        ld (busy), a            ; until the screen is ready, interrupts only play sound
        call init_sound
        call init_video
        call clear_screen
        call clear_sprites
        ld hl, roll_rules       ; the title needs its keys
        call choose_rules
        ld hl, show_title
        ld (scene_step), hl
        ld a, 1
        ld (scene_wait), a

        xor a
        ld (busy), a
        call RDVDP
        ei
idle:   jr idle                 ; from here on, everything happens in `interrupt`

; Out: A = the slot that page 1 shows, as ENASLT wants it.  Changes BC, HL.
find_own_slot:
        call RSLREG
        rrca
        rrca
        and 0x03
        ld c, a
        ld b, 0
        ld hl, EXPTBL
        add hl, bc
        ld a, (hl)
        and 0x80                ; is the slot expanded?
        or c
        ld c, SLTTBL - EXPTBL
        add hl, bc
        ld c, a
        ld a, (hl)
        and 0x0C                ; page 1's secondary slot
        or c
        ret

; Writes A to HL and to the BC bytes after it.  Changes BC, DE, HL.
fill_memory:
        ld (hl), a
        ld d, h
        ld e, l
        inc de
        ldir
        ret

; Clears VRAM and sets the VDP up.  Changes all.
init_video:
        ld hl, 0
        ld bc, VRAM_SIZE
        xor a
        call FILVRM
        ld hl, vdp_registers
        ld c, 0
        ld d, 8
_next:  ld b, (hl)
        call WRTVDP             ; keeps C, D and HL
        inc hl
        inc c
        dec d
        jr nz, _next
        ret

vdp_registers:
        db 0x02                 ; Graphics II
        db 0xE2                 ; 16 KB, display and interrupt on, 16 x 16 sprites
        db VRAM_NAMES / 0x400
        db VRAM_COLOURS / 0x40 + 0x7F
        db VRAM_PATTERNS / 0x800 + 0x03
        db VRAM_SPRITES / 0x80
        db VRAM_SPRITE_PATTERNS / 0x800
        db 0xE0                 ; black backdrop
