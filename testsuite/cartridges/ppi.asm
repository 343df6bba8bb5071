; The 8255 PPI and the decoding of ports. Press no key while it runs.

        include "harness/harness.asm"
        suite "ppi"

MOTOR_BIT       equ 0x10        ; kept high in loops, to spare the relay
OUTPUTS_IDLE    equ 0x50
LAST_KEY_ROW    equ 10

        check "Port A reads back", MANUAL, "MSX Red Book, chapter 1"
port_a: in a,(PPI_SLOTS)
        ld d,a
        ld b,0
_next:  ld a,d                  ; page 1 holds this code, so it stays
        xor b
        and 0x0C
        xor b
        ld e,a
        out (PPI_SLOTS),a
        in a,(PPI_SLOTS)
        ld c,a
        ld a,d
        out (PPI_SLOTS),a
        ld a,c
        call expect_e
        djnz _next
        ret

        check "Port C reads back", MANUAL, "MSX Red Book, chapter 1"
port_c: ld b,0
_next:  ld a,b
        or MOTOR_BIT
        out (PPI_OUTPUTS),a
        ld e,a
        call expect_outputs
        djnz _next
        ret

        check "A command sets one bit of port C", MANUAL, "MSX Red Book, chapter 1"
        ld bc,0x0001
        jp expect_bit_commands

        check "A command clears one bit of port C", MANUAL, "MSX Red Book, chapter 1"
        ld bc,0xFF00
        jp expect_bit_commands

        check "Bit commands ignore bits 4 to 6", MANUAL, "MSX Red Book, chapter 1"
        ld bc,0x0071
        jp expect_bit_commands

        check "A bit command can change nothing", MANUAL, "MSX Red Book, chapter 1"
        ld a,OUTPUTS_IDLE
        out (PPI_OUTPUTS),a
        ld e,a
        ld a,MOTOR_OFF
        out (PPI_CONTROL),a
        call expect_outputs
        ld a,CLICK_LOW
        out (PPI_CONTROL),a
        jp expect_outputs

        check "Idle keyboard rows read FF", MANUAL, "MSX Red Book, chapter 1"
        ld bc,256 * (LAST_KEY_ROW + 1)
        jp expect_idle_rows

        check "Rows with no keys read FF", OPENMSX, "agrees with openMSX"
        ld bc,256 * (15 - LAST_KEY_ROW) + LAST_KEY_ROW + 1
        jp expect_idle_rows

        check "Port B shows keys, not its latch", MANUAL, "MSX Red Book, chapter 1"
        xor a
        out (PPI_KEYS),a
        ld bc,0x0100
        jp expect_idle_rows

        check "Ports ignore address bits 8 to 15", OPENMSX, "agrees with openMSX"
decoding:
        ld bc,PPI_OUTPUTS
_next:  ld a,b
        and 0x0F
        or OUTPUTS_IDLE
        ld e,a
        out (c),a
        call expect_outputs
        in a,(c)
        call expect_e
        djnz _next
        ret

        check "Unused ports read FF", OPENMSX, "agrees with openMSX"
open_bus:
        ld bc,0x2000            ; the standard gives ports 00 to 1F to no device
_next:  in a,(c)
        expect 0xFF
        inc c
        djnz _next
        ret

        check "An unused port keeps nothing", OPENMSX, "agrees with openMSX"
        xor a
        out (0x08),a
        in a,(0x08)
        expect 0xFF
        ret

        end_suite

; Port C is E.
expect_outputs:
        in a,(PPI_OUTPUTS)
        jp expect_e

; Gives command C for each bit in turn. Port C starts as B and must gain or
; lose that bit alone.
expect_bit_commands:
        ld d,1
_next:  ld a,b
        out (PPI_OUTPUTS),a
        xor d
        ld e,a
        ld a,c
        out (PPI_CONTROL),a
        in a,(PPI_OUTPUTS)
        ld h,a
        ld a,OUTPUTS_IDLE
        out (PPI_OUTPUTS),a
        ld a,h
        call expect_e
        inc c
        inc c
        sla d
        jr nc,_next
        ret

; B keyboard rows, from row C, have no key down.
expect_idle_rows:
        ld a,c
        or OUTPUTS_IDLE
        out (PPI_OUTPUTS),a
        in a,(PPI_KEYS)
        expect 0xFF
        inc c
        djnz expect_idle_rows
        ret

        pad_to 0x6000
