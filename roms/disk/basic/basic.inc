; Disk BASIC's variables, and its part of a file's block.

; A drive's part of a file block
FILE_FCB        equ 1
FILE_FAILED     equ 7           ; non-zero if the last attempt to write ended in an error

; The stack that a call of the BDOS and an interrupt need between them
DISK_STACK      equ 200

MOST_OPEN_FILES equ 6

open_fcbs       equ basic_ram_end - MOST_OPEN_FILES * FCB_LENGTH
program_fcb     equ open_fcbs - FCB_LENGTH        ; file 0's, and that of any statement with a name
spare_fcb       equ program_fcb - FCB_LENGTH      ; COPY's target, or what a search finds
record_length   equ spare_fcb - 2               ; OPEN's LEN
long_name_type  equ record_length - 3           ; what followed the dot of a name that was too long, or 0
take_over       equ long_name_type - 6          ; where each keyword's hook jumps
basic_ram       equ take_over
