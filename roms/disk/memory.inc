; The disk ROM's RAM, from the top down. Names in capitals are at the addresses where programs look for them.

; Gives `name` the next `size` bytes.
variable macro name, size
name    equ next_variable
next_variable defl next_variable + size
        endm

variables_end macro limit
        if next_variable > limit
        .error the variables have outgrown their place
        endif
        endm

SECTOR_SIZE     equ 512
FAT_SECTORS     equ 3           ; of the largest FAT
MOST_DRIVES     equ 2
NO_DRIVE        equ 0xFF

DRIVE_TABLE     equ 0xFB21      ; the drives and the slot of each interface
WORK_END        equ 0xF380

BDOS            equ 0xF37D
AUX_OUT         equ 0xF374      ; hooks for functions 4 and 3
AUX_IN          equ 0xF371
ROM_IN          equ 0xF368      ; page 1 = this ROM
RAM_IN          equ 0xF36B      ; page 1 = RAM
JUMPS           equ 0xF365
SECTOR_BUFFER   equ 0xF351
DOS_TOP         equ 0xF34B
BASIC_TOP       equ 0xF349      ; HIMEM when every cartridge has taken its share
DISK_SLOT       equ 0xF348
DRIVE_COUNT     equ 0xF347
DOS_STARTED     equ 0xF346
RAM_SLOTS       equ 0xF341      ; one for each page
WARM_START      equ 0xF340      ; zero until DOS has started
DAYS            equ 0xF33B      ; since 1980 began
BREAK_POINTER   equ 0xF325      ; each points at the address of its handler
ERROR_POINTER   equ 0xF323
DOS_HOOKS       equ 0xF24E      ; RETs that nothing here calls
DOS_HOOKS_END   equ 0xF2FE
DEFAULT_DRIVE   equ 0xF247
DTA             equ 0xF23D

; Offsets in an FCB
FCB_DRIVE       equ 0           ; 1 for A:
FCB_NAME        equ 1
FCB_RECORD_SIZE equ 14
FCB_FILE_SIZE   equ 16
FCB_NEW_NAME    equ 17          ; for renaming
FCB_DATE        equ 20          ; the time follows
FCB_RANDOM      equ 33          ; the next record of a random or block transfer
FCB_LENGTH      equ 37
NAME_SIZE       equ 11

; A file function works on this copy of the caller's FCB, which may lie in page 1.
fcb             equ DOS_HOOKS_END
fcb_name        equ fcb + FCB_NAME
fcb_block       equ fcb + 12    ; of 128 records
fcb_record_size equ fcb + FCB_RECORD_SIZE
fcb_size        equ fcb + FCB_FILE_SIZE
fcb_new_name    equ fcb + FCB_NEW_NAME
fcb_date        equ fcb + FCB_DATE
fcb_time        equ fcb + 22
fcb_device      equ fcb + 24    ; FCB_UNWRITTEN + the drive, or a device's code
fcb_entry       equ fcb + 25    ; in the directory
fcb_first       equ fcb + 26    ; cluster
fcb_cluster     equ fcb + 28    ; the last one used, or 0
fcb_place       equ fcb + 30    ; bits 0-9: its place in the file; bits 10-15: the drive's disk_number
fcb_record      equ fcb + 32
fcb_random      equ fcb + FCB_RANDOM
FCB_UNWRITTEN   equ 0x40

DPB_SIZE        equ 21
DPBS            equ 0xF195

next_variable defl DPBS + MOST_DRIVES * DPB_SIZE
; The machine
        variable has_64k, 1
        variable keys_at_init, 1        ; the keyboard's MODIFIER_ROW
        variable basic_kind, 1
        variable running, 1
        variable error_handler, 2       ; what the two pointers point at by default
        variable break_handler, 2
; The drives
        variable head_drive, 1          ; whose track is in the controller's register
        variable other_track, 1
        variable io_drive, 1
        variable io_writing, 1
        variable io_media, 1
        variable verifying, 1
        variable unreported_change, MOST_DRIVES ; 0xFF until DSKCHG has told of it
        variable disk_number, MOST_DRIVES       ; rises by DISK_STEP with each change of disk
; The mounted disk, to which the FAT and the cache belong
        variable mounted_drive, 1
        variable last_cluster, 2
        variable fat_dirty, 1
        variable cache_dirty, 1
        variable cached_sector, 2       ; 0 for none
; The running function
        variable function_stack, 2
        variable failure, 1
        variable failure_result, 1
        variable fcb_result_size, 1
        variable one_byte, 1
; Searching the directory
        variable pattern, NAME_SIZE
        variable next_index, 1
        variable skipped_attributes, 1
        variable free_index, 1
        variable search_fcb, 1 + NAME_SIZE      ; from function 0x11 to function 0x12
        variable search_index, 1
        variable new_name, NAME_SIZE
; Moving records
        variable record_size, 2
        variable records_wanted, 2
        variable position, 3
        variable bytes_left, 2
        variable memory_address, 2
        variable direction, 1
; The console and the clock
        variable printer_echo, 1
        variable console_index, 1       ; of the next character in console_line, or 0
        variable today, 4               ; day, month, year
        variable time_of_day, 4         ; hundredths, seconds, minutes, hours
        variables_end DTA

; Values of basic_kind
NO_BASIC        equ 0
OTHER_BASIC     equ 1
OUR_BASIC       equ 2

; Values of running
RUNNING_BOOT    equ 0           ; a boot sector, or whatever it has started
RUNNING_BASIC   equ 1
RUNNING_DOS     equ 2

DISK_STEP       equ 4

; The cartridges' INITs run on a stack just below `resident`, so the buffers are not used until they are done.
resident        equ 0xF0C0
sector_buffer   equ resident - SECTOR_SIZE      ; for DSKI$, and for sectors on their way to or from page 1
console_line    equ sector_buffer + 0x100
cache           equ sector_buffer - SECTOR_SIZE
fat             equ cache - FAT_SECTORS * SECTOR_SIZE
basic_ram_end   equ fat

; DOS lies where BASIC has its files and strings. Programs may use all below dos_ram.
dos_stack       equ basic_ram_end
dos_resident    equ 0xE400
dos_ram         equ 0xE300
dos_bdos        equ dos_ram + 6

LINE_LIMIT      equ 125
next_variable defl dos_bdos + 3
        variable source_fcb, FCB_LENGTH
        variable target_fcb, FCB_LENGTH
        variable target_pattern, 1 + NAME_SIZE
        variable batch_file, 1 + NAME_SIZE      ; its drive is 0 while no batch runs
        variable batch_offset, 2
        variable batch_command, LINE_LIMIT + 1
        variable file_count, 1
        variable dir_options, 1
        variable dir_rows, 1
        variables_end dos_resident
