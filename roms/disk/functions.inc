; The numbers of BDOS functions, and the codes of errors, characters and instructions.

F_OPEN          equ 0x0F
F_CLOSE         equ 0x10
F_FIND_FIRST    equ 0x11
F_FIND_NEXT     equ 0x12
F_DELETE        equ 0x13
F_CREATE        equ 0x16
F_RENAME        equ 0x17
F_DISK_INFO     equ 0x1B
F_WRITE_BLOCK   equ 0x26
F_READ_BLOCK    equ 0x27

; DSKIO's errors. A handler gets them with bit 0 set for a write.
IO_PROTECTED    equ 0
IO_NOT_READY    equ 2
IO_CRC          equ 4
IO_NOT_FOUND    equ 8
IO_WRITE_FAULT  equ 10
IO_OTHER        equ 12
IO_BAD_FAT      equ 0x80

; Values of `failure`, which are BASIC's error numbers.
FAILED_NOT_FOUND equ 53
FAILED_NAME     equ 56
FAILED_DRIVE    equ 62
FAILED_EXISTS   equ 65
FAILED_DISK_FULL equ 66
FAILED_DIRECTORY_FULL equ 67
FAILED_DISK_CHANGED equ 69

; Characters
KEY_BREAK       equ 0x03
KEY_BACKSPACE   equ 0x08
KEY_TAB         equ 0x09
LINE_FEED       equ 0x0A
KEY_RETURN      equ 0x0D
KEY_PRINTER_OFF equ 0x0E
KEY_PRINTER_ON  equ 0x10
KEY_PAUSE       equ 0x13
KEY_CLEAR_LINE  equ 0x15
KEY_END_OF_TEXT equ 0x1A
KEY_ESCAPE      equ 0x1B
KEY_LEFT        equ 0x1D
KEY_DELETE      equ 0x7F

; Opcodes that are stored in RAM
OP_JP           equ 0xC3
OP_RET          equ 0xC9
OP_CALLF        equ 0xF7
