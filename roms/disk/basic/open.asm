; Opening and closing files, and the buffers of sequential ones. IX is the block and IY the FCB.

; H.NOFO: on a drive D, reads OPEN's [LEN=size] into record_length. Keeps A, DE.
take_record_length:
        ei
        push af
        push de
        ld a,d
        cp DRIVE_CODES
        jr nc,_done
        ld de,256
        ld a,(hl)
        cp T_FUNCTION
        jr nz,_store
        inc hl
        ld a,F_LEN
        call expect_token
        ld a,T_EQUAL
        call expect_token
        call main_FRMQNT
        dec de
        ld a,d
        inc de
        or a
        jp nz,err_illegal_call
_store: ld (record_length),de
_done:  pop de
        pop af
        ret

; H.NULO: opens FILNAM on device D in mode E, for the block at HL.
open_disk_file:
        ei
        call require_one_name
        push de
        push hl
        ld b,0
        call block_of_file
        pop hl
        push ix
        pop de
        push hl
        pop ix
        ld iy,program_fcb
        rst DCOMPR
        call nz,find_free_fcb
        pop de
        push de
        call name_fcb
        push iy
        pop hl
        ld (ix + FILE_FCB),l
        ld (ix + FILE_FCB + 1),h
        call find_open_file
        jp nc,err_file_already_open
        pop de
        ld a,e
        cp OUTPUT_MODE
        jp z,create_for_bytes
        cp RANDOM_MODE
        jr z,open_random_file
        push af
        call open_for_bytes
        pop af
        jr nc,find_end_of_text
        inc (ix + FILE_LOADED)
        jr read_file_buffer

; A random file is created if need be.
open_random_file:
        call open_either_name
        call nz,create_for_bytes
        ld hl,(record_length)
        ld (iy + FCB_RECORD_SIZE),l
        ld (iy + FCB_RECORD_SIZE + 1),h
        ret

; For APPEND: leaves the buffer as if the text before the first END_OF_TEXT had just been written.
find_end_of_text:
        ld l,(iy + FCB_RANDOM + 1)
        ld h,(iy + FCB_RANDOM + 2)
        push hl
        call read_file_buffer
        call file_buffer
        ex de,hl
        ld bc,256
        ld a,END_OF_TEXT
        cpir
        pop hl
        jr nz,find_end_of_text
        ld (iy + FCB_RANDOM),b
        ld (iy + FCB_RANDOM + 1),l
        ld (iy + FCB_RANDOM + 2),h
        ld a,c
        cpl
        ld (ix + FILE_POSITION),a
        ld (ix + FILE_MODE),OUTPUT_MODE
        ret

; H.INDS: reads the next 256 bytes into the buffer of the block at HL, and marks the file's end.
fill_file_buffer:
        call enter_file
; The same for the block at IX.
read_file_buffer:
        call file_buffer
        ld hl,256
        call read_fcb_records
        dec h
        ret z
        inc h
        call file_buffer
        add hl,de
        ld (hl),END_OF_TEXT
        ret

; H.FILO: writes the full buffer of the block at HL.
flush_file_buffer:
        call enter_file
        ld (ix + FILE_FAILED),1
        call write_full_buffer
        jp nz,err_failure
        ld (ix + FILE_FAILED),a
        ret

; The same, if it is waiting to be written, but gives NZ if the disk is full.
write_full_buffer:
        ld a,(ix + FILE_LOADED)
        or a
        ret z
        ld hl,256
        call file_buffer
        call write_fcb_records
        ret nz
        ld (ix + FILE_LOADED),a
        ret

; H.NTFL: closes the block at HL. An error leaves it open, unless the last write failed too.
close_disk_file:
        call enter_file
        ld a,(ix + FILE_FAILED)
        or a
        jr nz,abandon_disk_file
        inc (ix + FILE_FAILED)
        ld a,(ix + FILE_MODE)
        cp INPUT_MODE
        ret z
        cp OUTPUT_MODE
        jr nz,_close
        call write_last_text
        jp nz,err_failure
        ld (ix + FILE_MODE),RANDOM_MODE ; so that a second attempt does not repeat that text
_close: jp close_fcb

; Closes the block at IX even after an error, and keeps as much of it as the disk has room for.
abandon_disk_file:
        push ix
        pop hl
        call enter_file
        ld a,(hl)
        ld (hl),0
        cp INPUT_MODE
        ret z
        cp OUTPUT_MODE
        call z,write_last_text
        jp close_fcb

; Writes what the buffer holds, and END_OF_TEXT. NZ if the disk is full.
write_last_text:
        call write_full_buffer
        ret nz
        call file_buffer
        ld l,(ix + FILE_POSITION)
        ld h,a
        push hl
        add hl,de
        ld (hl),END_OF_TEXT
        pop hl
        inc hl
        jp write_fcb_records
