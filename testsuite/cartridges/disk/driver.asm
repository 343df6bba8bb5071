; Drives a WD2793 that is wired as by Philips and Sony. Its registers are in
; page 1 of its own slot, so the code that touches them is copied to RAM.
; Figures in comments are T-states.

; The registers, as the low byte of their addresses.
REGISTERS       equ 0x7F00
STATUS          equ 0xF8
COMMAND         equ 0xF8
TRACK           equ 0xF9
SECTOR          equ 0xFA
DATA            equ 0xFB
SIDE            equ 0xFC
DRIVE           equ 0xFD
LINES           equ 0xFF

; The bits of LINES, which are 0 when active.
NO_DRQ          equ 0x80
NO_INTRQ        equ 0x40

BUFFER          equ SCRATCH
BUFFER_END      equ BUFFER + 0x800
; Somewhere to read to when only the number of bytes matters: the BIOS.
NOWHERE         equ 0x0000

disk_slots      equ BUFFER_END          ; port A8 with the interface in page 1
DRIVER          equ BUFFER_END + 0x10

; A millisecond, in the units of `await`, which are 100 T-states.
MS              equ 36

; Writes a register. Changes AF and L.
put     macro register, value
        ld a,value
        ld l,register
        call write_register
        endm

; Reads a register into A. Changes L.
get     macro register
        ld l,register
        call read_register
        endm

; Sets HL to the time until the masked bits of a register have a value, in units
; of 100 T-states, or to FFFF if they never do. Changes AF, BC and DE.
await   macro register, mask, value
        ld l,register
        ld bc,256 * (mask) + (value)
        call wait_for
        endm

; Finds the interface, and copies the driver to RAM. Sets the carry flag if
; there is none outside the cartridge's own primary slot.
install_driver:
        ld hl,driver
        ld de,DRIVER
        ld bc,driver_end - driver
        ldir
        ld c,0
_slot:  push bc
        ld a,c
        and 3
        call name_primary
        pop de
        push de
        ld a,e
        and 0x0C
        or c
        ld c,a
        call try_slot
        pop bc
        ret z
        inc c
        ld a,c
        cp 16
        jr nz,_slot
        scf
        ret

; Sets Z and clears the carry flag if slot C has a ROM with two registers in it.
; Leaves that slot's page 1 on C's subslot.
try_slot:
        ld a,c
        call spread
        ld hl,primary_slots
        xor (hl)
        and 0x0C
        jr z,_no
        xor (hl)
        ld (disk_slots),a
        bit 7,c
        call nz,select_subslot
        ld l,0
        call is_writable
        jr z,_no
        ld l,TRACK
        call is_writable
        ret nz
        ld l,SECTOR
        jr is_writable
_no:    or 1
        ret

; Puts page 1 of the expanded slot C on C's subslot.
select_subslot:
        call read_subslots
        xor c
        and 0xF3
        xor c
        ld b,a
        store_subslots
        ret

; Sets Z if register L keeps what is written to it. A command that is running
; could change it, so that is ended first.
is_writable:
        push hl
        put COMMAND, FORCE_INTERRUPT
        pop hl
        call read_register
        cpl
        ld e,a
        call write_register
        call read_register
        cp e
        ret

; The code that runs in RAM. Its entries are described after it.
driver:
enter:  push af
        ld a,(disk_slots)
        out (PPI_SLOTS),a
        pop af
        ret

put_byte:
        call select_interface
        ld h,high REGISTERS
        ld (hl),a
        ex (sp),hl
        ex (sp),hl
        jr leave

get_byte:
        call select_interface
        ld h,high REGISTERS
        ld a,(hl)
        jr leave

count_time:
        call select_interface
        ld h,high REGISTERS
        ld de,0
_poll:  ld a,(hl)               ; 8
        and b                   ; 5
        cp c                    ; 5
        jr z,_done              ; 8
        push af                 ; 12
        pop af                  ; 11
        ld a,0                  ; 8
        nop                     ; 5
        inc de                  ; 7
        ld a,d                  ; 5
        and e                   ; 5
        cp 0xFF                 ; 8
        jr nz,_poll             ; 13
_done:  ex de,hl
        jr leave

end_transfer:
        ld a,(REGISTERS + STATUS)
leave:  push af
        ld a,(primary_slots)
        out (PPI_SLOTS),a
        pop af
        ret

read_bytes:
        call start_transfer
_poll:  ld a,(bc)               ; 8
        add a,a                 ; 5
        jr nc,_byte             ; 8 or 13
        add a,a                 ; 5
        jr nc,end_transfer      ; 8
        dec de                  ; 7
        ld a,d                  ; 5
        or e                    ; 5
        jr nz,_poll             ; 13
        dec ixl
        jr nz,_poll
        jr end_transfer
_byte:  ld a,(REGISTERS + DATA) ; 14
        ld (hl),a               ; 8
        inc hl                  ; 7
        ld a,h                  ; 5
        cp high BUFFER_END      ; 8
        jr nz,_poll             ; 13
        jr end_transfer

write_bytes:
        call start_transfer
_poll:  ld a,(bc)
        add a,a
        jr nc,_byte
        add a,a
        jr nc,end_transfer
        dec de
        ld a,d
        or e
        jr nz,_poll
        dec ixl
        jr nz,_poll
        jr end_transfer
_byte:  ld a,(hl)
        ld (REGISTERS + DATA),a
        inc hl
        ld a,h
        cp high BUFFER_END
        jr nz,_poll
        dec hl
        jr _poll

; Gives command A. Sets BC, DE and IXL for the loops above, which give up after
; two seconds.
give_command:
        call select_interface
        ld (REGISTERS + COMMAND),a
        ld bc,REGISTERS + LINES
        ld de,0
        ld ixl,2
        ret

driver_end:

; Writes A to register L, and waits for as long as the data sheet asks before
; the next read (28 microseconds). Keeps every register but H.
write_register equ DRIVER + put_byte - driver
; Reads register L into A. Keeps every other register but H.
read_register equ DRIVER + get_byte - driver
; See `await`: L is the register, B the mask and C the value.
wait_for equ DRIVER + count_time - driver
; Give command A, and move its bytes to or from HL until it ends. They return
; the status in A, the end of the bytes in HL, and in DE the number of polls that
; found no byte, negated. `receive` stops at BUFFER_END, and `send` repeats the
; byte before it. They change BC and IXL.
receive equ DRIVER + read_bytes - driver
send    equ DRIVER + write_bytes - driver

select_interface equ DRIVER + enter - driver
start_transfer equ DRIVER + give_command - driver
