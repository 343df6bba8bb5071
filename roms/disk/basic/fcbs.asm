; The FCBs of BASIC's files, and calling the BDOS for one. Here IY is an FCB, and IX a file's block.

; Makes IY program_fcb, and goes on as below. Keeps HL.
name_program_fcb:
        push hl
        push de
        ld b,0                  ; an error that the program trapped may have left file 0 open
        call block_of_file
        call nc,abandon_disk_file
        pop de
        pop hl
        ld iy,program_fcb

; Clears the FCB, and gives it FILNAM on the drive that device D means. Keeps HL, IX.
name_fcb:
        push hl
        ld a,d
        call drive_of_code
        push iy
        pop de
        ld (de),a
        inc de
        ld hl,FILNAM
        ld bc,NAME_SIZE
        ldir
        xor a
        ld b,FCB_LENGTH - FCB_NAME - NAME_SIZE
_clear: ld (de),a
        inc de
        djnz _clear
        pop hl
        ret

; IX = the block of file B, with carry unless that is open on a drive. HL = its FCB. Keeps BC, DE.
block_of_file:
        push de
        ld hl,(FILTAB)
        ld e,b
        ld d,0
        add hl,de
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        push de
        pop ix
        pop de
        ld l,(ix + FILE_FCB)
        ld h,(ix + FILE_FCB + 1)
        ld a,(ix + FILE_MODE)
        cp 1
        ret c
        ld a,DRIVE_CODES - 1
        cp (ix + FILE_DEVICE)
        ret

; Steps through the files from 1 up that are open on a drive. Begin with B = 0.
; HL = the next one's FCB, or carry. Keeps C, DE, IX.
next_open_fcb:
        inc b
        ld a,(MAXFIL)
        cp b
        ret c
        push ix
        call block_of_file
        pop ix
        jr c,next_open_fcb
        ret

; IY = an FCB that no open file has, or error 67. Keeps IX.
find_free_fcb:
        ld de,open_fcbs
        ld c,MOST_OPEN_FILES
_fcb:   ld b,0
_file:  call next_open_fcb
        jr c,_free
        rst DCOMPR
        jr nz,_file
        ld hl,FCB_LENGTH
        add hl,de
        ex de,hl
        dec c
        jr nz,_fcb
        jp err_too_many_files
_free:  push de
        pop iy
        ret

; No carry if an open file has the FCB's drive and name, which may have wildcards.
; Keeps IX, IY.
find_open_file:
        ld b,0
_file:  call next_open_fcb
        ret c
        push iy
        pop de
        ld c,1 + NAME_SIZE
_match: ld a,(de)
        cp '?'
        jr z,_same
        cp (hl)
        jr nz,_file
_same:  inc de
        inc hl
        dec c
        jr nz,_match
        ret

; Error 64 if there is such a file. Keeps HL, IX, IY.
require_closed:
        push hl
        call find_open_file
        pop hl
        ret c
        jp err_file_still_open

; Makes IX the block at HL, and IY its FCB. For hooks, so it turns interrupts on. Keeps BC, HL.
enter_file:
        ei
        push hl
        pop ix
        ld e,(ix + FILE_FCB)
        ld d,(ix + FILE_FCB + 1)
        push de
        pop iy
        ret

; DE = the buffer of the block. Keeps A, BC, HL.
file_buffer:
        push hl
        push ix
        pop hl
        ld de,FILE_BUFFER
        add hl,de
        ex de,hl
        pop hl
        ret

; The routines below change every register but IX and IY.

; Z if the directory has a match for the FCB, whose drive and entry go to spare_fcb.
find_first_file:
        ld c,F_FIND_FIRST
        jr find_file
find_next_file:
        ld c,F_FIND_NEXT
find_file:
        ld de,spare_fcb

; Calls function C for the FCB, with the transfer address DE and the count HL. Z if it succeeds.
transfer_for_fcb:
        ld (DTA),de
; The same for a function that transfers nothing.
call_for_fcb:
        push ix
        push iy
        push iy
        pop de
        call bdos
        pop iy
        pop ix
        or a
        ret

; The same, but raises the error if it fails.
require_for_fcb:
        call call_for_fcb
        ret z
        jp err_failure

; Z if the FCB's file can be opened. To BASIC "LONGFILENAME.BAS" means LONGFILE.NAM, but a host's file
; of that name is on the disk as LONGFILE.BAS, so that is tried next.
open_either_name:
        ld c,F_OPEN
        call call_for_fcb
        ret z
        ld hl,long_name_type
        ld a,(hl)
        cp 1
        ret c
        call _set_type
        ld c,F_OPEN
        call call_for_fcb
        ret z
        ld hl,FILNAM + NAME_LENGTH
_set_type:
        push iy
        ex (sp),hl
        ld bc,FCB_NAME + NAME_LENGTH
        add hl,bc
        ex de,hl
        pop hl
        ld c,EXTENSION_LENGTH
        ldir
        ret

; Opens the FCB's file, or creates it, for reading and writing bytes. Either may raise an error.
open_for_bytes:
        call open_either_name
        jr begin_bytes
create_for_bytes:
        ld c,F_CREATE
        call call_for_fcb
begin_bytes:
        jp nz,err_failure
        ld (iy + FCB_RECORD_SIZE),1
        ld (iy + FCB_RECORD_SIZE + 1),a
        ret

; Reads up to HL records to DE. HL = the number that there were.
read_fcb_records:
        ld c,F_READ_BLOCK
        jr transfer_for_fcb

; Writes HL records from DE. NZ if the disk is full.
write_fcb_records:
        ld a,h
        or l
        ret z                   ; the BDOS would take it for a change of size
        ld c,F_WRITE_BLOCK
        jr transfer_for_fcb

; The same for a file that no block has open: if it fails, closes the file and raises the error.
write_or_close:
        call write_fcb_records
        ret z
        call close_fcb          ; which leaves `failure` alone, or raises its own error
        jp err_failure

; Closes the FCB's file, or raises the error.
close_fcb:
        ld c,F_CLOSE
        jr require_for_fcb
