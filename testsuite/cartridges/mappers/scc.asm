; The checks of the SCC (051649) that can be made without listening to it.

SCC_BANK        equ 0x9000
SCC_WAVES       equ 0x9800
SCC_WAVE_4      equ 0x9860
SCC_PERIODS     equ 0x9880
SCC_CHANNELS    equ 0x988F
SCC_DEFORMATION equ 0x98E0
ROTATE_ALL      equ 0x40
ROTATE_WAVE_4   equ 0x80

        check "Bank 3F, and no other, is the SCC", MANUAL, "msx.org wiki, MegaROM Mappers"
scc_bank:
        call open_scc
        ld a,0x5A
        ld (SCC_WAVES),a
        ld b,0
_next:  ld a,b
        ld (SCC_BANK),a
        or 0xC0
        inc a
        ld e,0x5A
        jr z,_compare
        ld a,b
        and BANKS - 1
        jr z,_skip              ; the first block holds code, not its number
        ld e,a
_compare:
        ld a,(SCC_WAVES)
        call expect_e
_skip:  djnz _next
        ret

        check "ROM stays below the SCC", MANUAL, "msx.org wiki, MegaROM Mappers"
        call open_scc
        ld a,(SCC_WAVES - 1)
        expect BANKS - 1
        ret

        check "Four waves read back", MANUAL, "msx.org wiki, MegaROM Mappers"
        call open_scc
        ld hl,SCC_WAVES
        jp expect_waves

        check "The SCC repeats up to 9FFF", OPENMSX, "agrees with openMSX"
scc_mirrors:
        call open_scc
        ld h,high SCC_WAVES
_next:  inc h
        call expect_waves
        ld a,h
        cp 0x9F
        jr nz,_next
        ret

        check "Hidden, the SCC ignores writes", MANUAL, "msx.org wiki, MegaROM Mappers"
        call open_scc
        ld hl,SCC_BANK
        ld (hl),2
        xor a
        ld (SCC_WAVES),a
        ld (hl),0x3F
        ld h,high SCC_WAVES
        jp expect_waves

        check "Registers 80 to DF read FF", OPENMSX, "agrees with openMSX"
scc_write_only:
        call open_scc
        ld hl,SCC_PERIODS
_next:  ld (hl),0
        ld a,(hl)
        expect 0xFF
        inc l
        ld a,l
        cp low SCC_DEFORMATION
        jr nz,_next
        jp expect_waves

        check "Deformation bit 6 locks all waves", HARDWARE, "Notes of SCC tests by Pazos and others, in openMSX"
        ld c,ROTATE_ALL
        ld de,0x0000
        jp expect_locks

        check "Deformation bit 7 locks wave 4", HARDWARE, "Notes of SCC tests by Pazos and others, in openMSX"
        ld c,ROTATE_WAVE_4
        ld de,0x5500
        jp expect_locks

        check "Bits 6 and 7 lock all waves", HARDWARE, "Notes of SCC tests by Pazos and others, in openMSX"
        ld c,ROTATE_ALL + ROTATE_WAVE_4
        ld de,0x0000
        jp expect_locks

        check "Reading E0 deforms the waves", HARDWARE, "Notes of SCC tests by Pazos and others, in openMSX"
        call open_scc
        call clear_waves
        ld a,(SCC_DEFORMATION)
        expect 0xFF
        ld de,0x0000
        jp expect_written

; In 26 lines, 5,928 T-states, a period of 4,096 steps a wave once or twice.
; Sources differ on the direction, so the wave is the same both ways.
        check "Deformation bit 6 rotates a wave", HARDWARE, "Notes of SCC tests by Pazos and others, in openMSX"
scc_rotation:
        call open_scc
        call clear_waves
        ld hl,0x0101
        ld (SCC_WAVES + 1),hl
        ld (SCC_WAVES + 30),hl
        ld hl,0x0FFF
        ld (SCC_PERIODS),hl
        ld a,ROTATE_ALL
        ld (SCC_DEFORMATION),a
        ld bc,26
        call wait_lines
        ld a,(SCC_WAVES)
        expect 1
        ret

; Shows the SCC, silent and undeformed, with each byte of the waves holding the
; complement of its offset.
open_scc:
        call prepare
        ld a,0x3F
        ld (SCC_BANK),a
        xor a
        ld (SCC_DEFORMATION),a
        ld (SCC_CHANNELS),a
        ld hl,SCC_WAVES
_next:  ld a,l
        cpl
        ld (hl),a
        inc l
        jp p,_next
        ret

; The waves, seen from H * 256, are as open_scc left them.
expect_waves:
        ld l,0
_next:  ld a,l
        cpl
        ld e,a
        ld a,(hl)
        call expect_e
        inc l
        jp p,_next
        ret

; Flat waves read the same however far they rotate.
clear_waves:
        ld hl,SCC_WAVES
_next:  ld (hl),0
        inc l
        jp p,_next
        ret

; With C in the deformation register, a write of 0x55 leaves D in wave 1 and E
; in wave 4.
expect_locks:
        push bc
        push de
        call open_scc
        call clear_waves
        pop de
        pop bc
        ld a,c
        ld (SCC_DEFORMATION),a
expect_written:
        ld hl,SCC_WAVES
_fill:  ld (hl),0x55
        inc l
        jp p,_fill
        ld a,(SCC_WAVES)
        ld h,a
        ld a,(SCC_WAVE_4)
        ld l,a
        jp expect_de
