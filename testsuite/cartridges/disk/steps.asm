; Steps that the WD2793's checks share. They may change any register.

RESTORE         equ 0x00
SEEK            equ 0x10
STEP            equ 0x20
STEP_IN         equ 0x40
STEP_OUT        equ 0x60
READ_SECTOR     equ 0x80
WRITE_SECTOR    equ 0xA0
READ_ADDRESS    equ 0xC0
FORCE_INTERRUPT equ 0xD0
READ_TRACK      equ 0xE0
WRITE_TRACK     equ 0xF0

; The commands' flags.
VERIFY          equ 0x04
LOAD_HEAD       equ 0x08
UPDATE          equ 0x10
WANT_SIDE_0     equ 0x02
WANT_SIDE_1     equ 0x0A
SETTLE          equ 0x04
MULTIPLE        equ 0x10
ON_INDEX        equ 0x04
AT_ONCE         equ 0x08

; The status.
BUSY            equ 0x01
INDEX           equ 0x02
DRQ             equ 0x02
TRACK_0         equ 0x04
LOST_DATA       equ 0x04
SEEK_ERROR      equ 0x10
NOT_FOUND       equ 0x10
HEAD_LOADED     equ 0x20
PROTECTED       equ 0x40
NOT_READY       equ 0x80

; The drive register.
DRIVE_A         equ 0x00
DRIVE_B         equ 0x01
NO_DRIVE        equ 0x03
SAME_DISK       equ 0x04
MOTOR           equ 0x80

; What each sector of the test disks starts with. Every later byte is the low
; byte of its offset.
LABEL_TRACK     equ BUFFER + 1
LABEL_SIDE      equ BUFFER + 2
LABEL_SECTOR    equ BUFFER + 3
LABEL_SIGNATURE equ BUFFER + 4
LABEL_SIZE      equ 12

; A turn at 300 rpm, in the units of `await`.
TURN            equ 7159

has_test_disk   equ BUFFER_END + 1

; Gives a command, and sets HL to the time that it takes.
run     macro value
        ld a,value
        call run_command
        endm

; The masked bits of the status are a value.
expect_status macro mask, value
        get STATUS
        and mask
        expect value
        endm

; Skips the check unless the test disk has been found. Leaves drive A turning,
; on track 0 and side 0.
begin:  ld a,(has_test_disk)
        or a
        jp z,skip
start_drive_a:
        put COMMAND, FORCE_INTERRUPT
        put SIDE, 0
        put DRIVE, MOTOR + DRIVE_A
        ld a,RESTORE
; Gives command A, and sets HL to the time that it takes.
run_command:
        ld l,COMMAND
        call write_register
        await LINES, NO_INTRQ, 0
        ret

; The same with drive B, which must hold the other test disk.
begin_with_drive_b:
        call begin
        put DRIVE, MOTOR + DRIVE_B
        run RESTORE
        call holds_test_disk
        jp nz,skip
        ret

; Sets Z if the first sector of the disk has the signature.
holds_test_disk:
        xor a
        ld (LABEL_SIGNATURE),a
        inc a
        call read_sector
        ld hl,LABEL_SIGNATURE
        ld de,_signature
        ld b,8
_next:  ld a,(de)
        cp (hl)
        ret nz
        inc de
        inc hl
        djnz _next
        ret
_signature:
        db "MSX1TEST"

; Seeks to track A.
seek_to:
        ld l,DATA
        call write_register
        ld a,SEEK
        jr run_command

; Reads sector A, or writes it, as `receive` and `send` do with the buffer.
read_sector:
        ld l,SECTOR
        call write_register
        ld a,READ_SECTOR
receive_buffer:
        ld hl,BUFFER
        jp receive
write_sector:
        ld l,SECTOR
        call write_register
        ld a,WRITE_SECTOR
        ld hl,BUFFER
        jp send

; Waits for the start of an index pulse. Sets HL to FFFF if none comes.
await_index:
        put COMMAND, FORCE_INTERRUPT    ; ends any command
        put COMMAND, FORCE_INTERRUPT    ; brings back the status of type I
        await STATUS, INDEX, 0
        await STATUS, INDEX, INDEX
        ret

; Sector C of the track under the head reads with no error, and its label says
; that it is on track D and side E.
expect_sector:
        push de
        push bc
        ld a,c
        call read_sector
        expect 0
        expect_word BUFFER + 512
        pop de
        ld a,(LABEL_SECTOR)
        call expect_e
        pop de
        ld a,(LABEL_SIDE)
        call expect_e
        ld e,d
        ld a,(LABEL_TRACK)
        call expect_e
        ld hl,BUFFER + LABEL_SIZE
_next:  ld a,(hl)
        cp l
        jr nz,_last
        inc hl
        ld a,h
        cp high (BUFFER + 512)
        jr nz,_next
_last:  expect_word BUFFER + 512
        ret

; The track register is D and, by Read Address, the head is on track E.
expect_tracks:
        push de
        ld e,d
        get TRACK
        call expect_e
        ld a,READ_ADDRESS
        call receive_buffer
        pop de
        ld a,(BUFFER)
        jp expect_e

; Command A gives up at the fifth index pulse, with Record Not Found.
expect_not_found:
        call run_command
        expect_range 4 * TURN - 2 * MS, 5 * TURN + 20 * MS
        expect_status 0xFF, NOT_FOUND
        ret

; BC bytes from HL are all E. Leaves HL after them.
expect_run:
        ld a,e
        cpi
        jr nz,_last
        jp pe,expect_run
_last:  dec hl
        ld a,(hl)
        inc hl
        jp expect_e

; The bytes from HL are as the runs at IX say. Each is a count and a byte, and a
; count of 0 ends them.
expect_runs:
        ld a,(ix+0)
        or a
        ret z
        ld c,a
        ld b,0
        ld e,(ix+1)
        call expect_run
        inc ix
        inc ix
        jr expect_runs

; Fills the buffer with A.
fill_buffer:
        ld hl,BUFFER
        ld de,BUFFER + 1
        ld bc,BUFFER_END - BUFFER - 1
        ld (hl),a
        ldir
        ret

; Stores the runs at DE from HL on, and leaves HL after them. Keeps C.
store_runs:
        ld a,(de)
        or a
        ret z
        ld b,a
        inc de
        ld a,(de)
        inc de
_next:  ld (hl),a
        inc hl
        djnz _next
        jr store_runs
