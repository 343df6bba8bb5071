; The PSG as the CPU sees it: registers, the select latch and the two ports.
; Leave the joysticks alone, or hold "up" on the first to test their selection.

        include "harness/harness.asm"
        suite "psg"

; Port A stays an input throughout: as an output it would fight the joystick.
MIXER_SILENT    equ 0xBF
FIRST_STICK     equ 0x0F        ; for R15: triggers released, pin 8 low
SECOND_STICK    equ 0x4F
PIN_8_HIGH      equ 0x30
STICK_IDLE      equ 0x3F
STICK_UP        equ 0x3E

        check "The chip is an AY or a YM", OPENMSX, "agrees with openMSX"
        ld bc,PSG_MIXER * 256 + MIXER_SILENT
        call write_psg
        call identify
        ld e,0xFF
        jp z,expect_e
        expect 0x0F
        ret

        check "Full-width registers read back", HARDWARE, "AY-3-8910 die, traced by lvd"
full_width:
        ld hl,_registers
        jp expect_masks
_registers:
        db 0, 0xFF, 2, 0xFF, 4, 0xFF, 11, 0xFF, 12, 0xFF, 0xFF

        check "AY: unused bits read as 0", HARDWARE, "AY-3-8910 die, traced by lvd"
ay_masks:
        call identify
        jp z,skip
        ld hl,_registers
        jp expect_masks
_registers:
        db 1, 0x0F, 3, 0x0F, 5, 0x0F, 6, 0x1F, 8, 0x1F, 9, 0x1F, 10, 0x1F, 13, 0x0F, 0xFF

        check "YM: unused bits read back", OPENMSX, "agrees with openMSX"
ym_masks:
        call identify
        jp nz,skip
        ld hl,_registers
        jp expect_masks
_registers:
        db 1, 0xFF, 3, 0xFF, 5, 0xFF, 6, 0xFF, 8, 0xFF, 9, 0xFF, 10, 0xFF, 13, 0xFF, 0xFF

        check "The mixer reads back", HARDWARE, "AY-3-8910 die, traced by lvd"
mixer:  ld bc,PSG_MIXER * 256 + 0x80
_next:  call write_and_read
        ld e,c
        call expect_e
        inc c
        bit 6,c
        jr z,_next
        ret

        check "Each register is its own", HARDWARE, "AY-3-8910 die, traced by lvd"
distinct:
        ld b,PSG_SHAPE
_fill:  ld c,b
        call unless_mixer
        call nz,write_psg
        dec b
        jp p,_fill
        ld b,PSG_SHAPE
_read:  ld e,b
        call read_psg
        call unless_mixer
        call nz,expect_e
        ld c,0
        call nz,write_psg
        dec b
        jp p,_read
        ret
; Sets Z if B is the mixer's number. Changes D.
unless_mixer:
        ld d,a
        ld a,b
        cp PSG_MIXER
        ld a,d
        ret

        check "The selection outlasts accesses", HARDWARE, "AY-3-8910 die, traced by lvd"
        ld bc,0x0033
        call write_psg
        ld a,0x55
        out (PSG_WRITE),a
        in a,(PSG_READ)
        expect 0x55
        in a,(PSG_READ)
        expect 0x55
        call read_psg
        expect 0x55
        ret

        check "Deselected, it ignores writes", HARDWARE, "AY-3-8910 die, traced by lvd"
deselected_write:
        ld h,0x10
_next:  ld bc,0x0055
        call write_psg
        ld b,h
        ld c,0xAA
        call write_psg
        ld b,0
        call read_psg
        expect 0x55
        sla h
        jr nc,_next
        ret

        check "Deselected, it leaves the bus open", HARDWARE, "AY-3-8910 die, traced by lvd"
deselected_read:
        ld bc,0x0055
        call write_psg
        ld b,0x10
_next:  call read_psg
        expect 0xFF
        sla b
        jr nc,_next
        ret

        check "Only port A2 can be read", OPENMSX, "agrees with openMSX"
        ld bc,0x0055
        call write_psg
        in a,(PSG_SELECT)
        expect 0xFF
        in a,(PSG_WRITE)
        expect 0xFF
        in a,(PSG_READ + 1)
        expect 0xFF
        ret

        check "Port B reads back", MANUAL, "MSX Red Book, chapter 1"
port_b: ld hl,_registers
        jp expect_masks
_registers:
        db PSG_JOY_OUT, 0xFF, 0xFF

        check "Port A shows pins, not its latch", HARDWARE, "AY-3-8910 die, traced by lvd"
        ld bc,PSG_JOY_IN * 256
        call write_psg
        ld c,FIRST_STICK + PIN_8_HIGH
        call read_stick
        expect STICK_IDLE
        ret

        check "Idle joysticks read as ones", MANUAL, "MSX Red Book, chapter 1"
        call read_both_sticks
        jp z,skip
        expect_word STICK_IDLE * 256 + STICK_IDLE
        ret

        check "R15 picks the stick (hold 1 up)", MANUAL, "MSX Red Book, chapter 1"
        call read_both_sticks
        jp nz,skip
        expect_word STICK_UP * 256 + STICK_IDLE
        ret

        end_suite

; Writes C to register B.
write_psg:
        ld a,b
        out (PSG_SELECT),a
        ld a,c
        out (PSG_WRITE),a
        ret

write_and_read:
        call write_psg
; Reads A from register B.
read_psg:
        ld a,b
        out (PSG_SELECT),a
        in a,(PSG_READ)
        ret

; Sets Z on a YM2149. A is what R1 keeps of 0xFF.
identify:
        ld bc,0x01FF
        call write_and_read
        cp 0xFF
        ret

; Tries every value, 0 last, in the registers listed at HL: pairs of a number
; and the bits that it keeps, then 0xFF.
expect_masks:
        ld b,(hl)
        bit 7,b
        ret nz
        inc hl
        ld c,0
_value: dec c
        ld a,c
        and (hl)
        ld e,a
        call write_and_read
        call expect_e
        ld a,c
        or a
        jr nz,_value
        inc hl
        jr expect_masks

; Reads the six joystick pins into A, with C in R15.
read_stick:
        ld b,PSG_JOY_OUT
        call write_psg
        ld b,PSG_JOY_IN
        call read_psg
        and STICK_IDLE
        ret

; Reads the first joystick into H and the second into L. Sets Z if "up" is held.
read_both_sticks:
        ld c,SECOND_STICK
        call read_stick
        ld l,a
        ld c,FIRST_STICK
        call read_stick
        ld h,a
        and l
        cp STICK_UP
        ret

        pad_to 0x6000
