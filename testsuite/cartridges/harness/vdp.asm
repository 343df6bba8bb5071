; VDP routines for the harness and the checks. They change AF, and no other
; register unless they say so. Their VRAM accesses are slow enough for any mode.

; Bits of R0, R1 and the status register.
R0_M3           equ 0x02
R1_16K          equ 0x80
R1_DISPLAY      equ 0x40
R1_IE           equ 0x20
R1_M1           equ 0x10
R1_M2           equ 0x08
R1_SIZE         equ 0x02
R1_MAGNIFY      equ 0x01
STATUS_F        equ 0x80
STATUS_5S       equ 0x40
STATUS_C        equ 0x20
STATUS_NUMBER   equ 0x1F

; Where `default_registers` puts the tables.
PATTERNS        equ 0x0000
NAMES           equ 0x1800
SPRITES         equ 0x1B00
COLOURS         equ 0x2000
SPRITE_PATTERNS equ 0x3800

; Writes a constant to a register. Changes A.
set_register macro number, value
        ld a,value
        out (VDP_CONTROL),a
        ld a,0x80 + (number)
        out (VDP_CONTROL),a
        endm

; Graphics I, blanked, with no interrupt.
default_registers:
        db 0, R1_16K, NAMES / 0x400, COLOURS / 0x40, PATTERNS / 0x800
        db SPRITES / 0x80, SPRITE_PATTERNS / 0x800, 0xF4

; Loads the default registers and clears the status flags. Changes HL.
reset_vdp:
        in a,(VDP_CONTROL)
        ld hl,default_registers
        call load_registers
        in a,(VDP_CONTROL)
        ret

; Loads R0-R7 from the eight bytes at HL, and leaves HL after them.
load_registers:
        push bc
        ld bc,0x0880
_next:  ld a,(hl)
        inc hl
        out (VDP_CONTROL),a
        ld a,c
        out (VDP_CONTROL),a
        inc c
        djnz _next
        pop bc
        ret

; Sets the VRAM address to HL, for writing.
write_at:
        ld a,l
        out (VDP_CONTROL),a
        ld a,h
        and 0x3F
        or 0x40
        out (VDP_CONTROL),a
        ret

; Sets the VRAM address to HL, for reading. The byte is ready on return.
read_at:
        ld a,l
        out (VDP_CONTROL),a
        ld a,h
        and 0x3F
        out (VDP_CONTROL),a
        nop
        nop
        ret

; Writes A to VRAM at HL. Keeps AF too.
poke_vram:
        push af
        call write_at
        pop af
        out (VDP_DATA),a
        nop
        ret

; Reads A from VRAM at HL.
peek_vram:
        call read_at
        in a,(VDP_DATA)
        nop
        ret

; Fills BC bytes of VRAM from HL with A. Changes BC.
fill_vram:
        push de
        ld e,a
        call write_at
_next:  ld a,e
        out (VDP_DATA),a
        dec bc
        ld a,b
        or c
        jr nz,_next
        pop de
        ret

; Copies BC bytes from memory at DE to VRAM at HL. Changes BC and DE.
copy_to_vram:
        call write_at
_next:  ld a,(de)
        out (VDP_DATA),a
        inc de
        dec bc
        ld a,b
        or c
        jr nz,_next
        ret

; Returns early in line 192, with the status flags clear. Fails the check if F
; does not come. The loop's 55 T-states divide neither frame length, so a poll
; that loses F does not lose the next one too.
wait_frame:
        push bc
        in a,(VDP_CONTROL)
        ld bc,8000
_poll:  in a,(VDP_CONTROL)
        rlca
        jr c,_seen
        dec bc
        ld a,b
        or c
        jr nz,_poll
        expect STATUS_F
_seen:  pop bc
        ret

; Waits about BC lines of 228 T-states without touching the VDP. Changes BC.
wait_lines:
        ld a,10                 ; 8
_spin:  dec a                   ; 10 * 18 - 5
        jr nz,_spin
        nop                     ; 15
        nop
        nop
        dec bc                  ; 30
        ld a,b
        or c
        jr nz,wait_lines
        ret

; Selects IM 2 and sends interrupts to HL, past the BIOS and whatever is on the
; bus. The handler starts after one JP (11 T-states). Changes BC, DE and HL.
set_interrupt_handler:
        ld a,0xC3
        ld (VECTOR_TARGET),a
        ld (VECTOR_TARGET + 1),hl
        ld hl,VECTORS
        ld de,VECTORS + 1
        ld bc,256
        ld (hl),low VECTOR_TARGET
        ldir
        ld a,high VECTORS
        ld i,a
        im 2
        ret
