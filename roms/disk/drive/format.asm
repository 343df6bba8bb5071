; Formatting a disk of 80 tracks and nine sectors.

FORMAT_TRACKS   equ 80
FORMAT_BAD_CHOICE equ 12
FORMAT_OTHER    equ 16

; CHOICE: HL = the menu for DSKFMT. Keeps the other registers.
format_choices:
        ld hl,_menu
        ret
_menu:  db "1 - Single sided, 360 KB\r\n"
        db "2 - Double sided, 720 KB\r\n", 0

; DSKFMT: formats drive D as choice A. Returns carry and an error in A. Interrupts on.
dskfmt:
        dec a
        cp 2
        jr nc,_bad
        add a,SINGLE_SIDED
        ld (io_media),a
        ld a,d
        cp MOST_DRIVES
        jr nc,_bad
        ld (io_drive),a
        call forget_disk
        call format_tracks
        call nc,write_file_system
        call stop_motor
        ei
        ret nc
        cp IO_OTHER
        scf
        ret nz
        ld a,FORMAT_OTHER
        ret
_bad:   ld a,FORMAT_BAD_CHOICE
        scf
        ret

; Writes every track of io_drive, or returns carry and an error in A.
format_tracks:
        ld a,0xFF
        ld (io_writing),a
        call start_drive
        ret c
        ld a,UNKNOWN_TRACK      ; nothing checks the head's place while formatting
        ld (FDC_TRACK),a
        ld d,0
_track: call seek_track
        push de
        call plan_track
        call write_track
        pop de
        ret c
        inc d
        ld a,(io_media)
        rrca
        ld a,FORMAT_TRACKS
        jr nc,_last
        add a,a
_last:  cp d
        jr nz,_track
        ret

; Lists the bytes of track D in sector_buffer, as pairs of a count and a value.
plan_track:
        ld a,(io_media)
        and d
        and MEDIA_TWO_SIDES
        push af
        ld hl,_start
        ld de,sector_buffer
        ld bc,_sector - _start
        ldir
        ld a,1
_next:  ld hl,_sector
        ld c,_id - _sector
        ldir
        ex de,hl
        ld c,a
        ld a,(FDC_TRACK)
        call _once
        pop af
        push af
        call _once
        ld a,c
        call _once
        ex de,hl
        ld c,_end - _id
        ldir
        inc a
        cp 9 + 1
        jr c,_next
        pop af
        ld c,2
        ldir
        ret
_once:  ld (hl),1
        inc hl
        ld (hl),a
        inc hl
        ret

; 0xF5 and 0xF6 write marks, and 0xF7 a CRC. A count of 0 is 256.
_start: db 80, 0x4E, 12, 0x00, 3, 0xF6, 1, 0xFC, 50, 0x4E
_sector:
        db 12, 0x00, 3, 0xF5, 1, 0xFE
_id:    db 1, 2, 1, 0xF7, 22, 0x4E, 12, 0x00, 3, 0xF5, 1, 0xFB, 0, 0xE5, 0, 0xE5, 1, 0xF7, 84, 0x4E
_end:   db 0, 0x4E              ; more than is left of the turn

; Writes the track that plan_track has listed. Returns as command_result does. Interrupts off.
write_track:
        di
        ld hl,sector_buffer
        ld de,0
        ld a,DO_WRITE_TRACK
        ld (FDC_COMMAND),a
next_track_run:
        ld b,(hl)
        inc hl
        ld c,(hl)
        inc hl
await_track_byte:
        await_byte write_track_byte, e, d
write_track_byte:
        ld a,c
        ld (FDC_DATA),a
        djnz await_track_byte
        jp next_track_run

; Writes the boot sector, the FATs and an empty directory, and reads the last sector to see
; that the disk has as many. Returns carry and an error in A.
write_file_system:
        ld hl,sector_buffer
        ld bc,SECTOR_SIZE
        call fill_zero
        ld hl,new_boot_sector
        ld de,sector_buffer
        ld bc,new_boot_sector_end - new_boot_sector
        ldir
        ld a,(io_media)
        rrca
        jr c,_boot
        ld hl,single_sided_fields
        ld de,sector_buffer + BOOT_SECTORS
        ld c,single_sided_fields_end - single_sided_fields
        ldir
_boot:  ld de,(sector_buffer + BOOT_SECTORS)
        push de
        ld a,(sector_buffer + BOOT_FAT_SIZE)
        ld b,a
        ld de,0
        call _write
        push bc
        ld hl,sector_buffer
        ld bc,SECTOR_SIZE
        push af
        push de
        call fill_zero
        pop de
        pop af
        pop bc
        call nc,_fat
        call nc,_fat
        ld b,112 / 16
        call nc,_zeros
        pop de
        ret c
        dec de
        jr _transfer

; A FAT of B sectors, from sector DE. Keeps B.
_fat:   ld a,(io_media)
        ld (sector_buffer),a
        ld hl,0xFFFF
        ld (sector_buffer + 1),hl
        call _write
        ld hl,0
        ld (sector_buffer),hl
        ld (sector_buffer + 1),hl
        push bc
        dec b
        call nc,_zeros
        pop bc
        ret
_zeros: call _write
        ret c
        djnz _zeros
        ret
_write: scf
_transfer:
        push bc
        push de
        ld a,(io_media)
        ld c,a
        ld b,1
        ld a,(io_drive)
        ld hl,sector_buffer
        call sector_io
        pop de
        pop bc
        inc de
        ret

; What a single-sided disk has from BOOT_SECTORS on.
single_sided_fields:
        dw 720
        db SINGLE_SIDED
        dw 2, 9, 1
single_sided_fields_end:

; The code loads MSXDOS.SYS if the disk has one, for machines with another disk ROM.
BOOT_SECTORS    equ 0x13
BOOT_FAT_SIZE   equ 0x16
new_boot_sector:
TO_BOOT_SECTOR  equ boot_sector - $
        db 0xEB, 0xFE, 0x90, "msx1    "
        dw SECTOR_SIZE
        db 2
        dw 1
        db 2
        dw 112, 1440
        db DOUBLE_SIDED
        dw 3, 9, 2, 0

        ret nc
        ld de,_fcb + TO_BOOT_SECTOR
        ld c,F_OPEN
        call BDOS
        or a
        jp nz,DISK_BASIC
        ld de,PROGRAM_START
        push de
        ld c,0x1A
        call BDOS
        ld hl,1
        ld (_fcb + TO_BOOT_SECTOR + FCB_RECORD_SIZE),hl
        ld hl,0x4000 - PROGRAM_START
        ld de,_fcb + TO_BOOT_SECTOR
        ld c,F_READ_BLOCK
        jp BDOS
_fcb:   db 0, "MSXDOS  SYS"
new_boot_sector_end:
