; The control codes of the keyboard and the screen.

GRAPHIC_PREFIX  equ 0x01        ; the next byte, less 0x40, is a character below 0x20
CTRL_B          equ 0x02
CTRL_C          equ 0x03
CTRL_E          equ 0x05
CTRL_F          equ 0x06
BELL            equ 0x07
BACKSPACE       equ 0x08
TAB             equ 0x09
LINE_FEED       equ 0x0A
HOME            equ 0x0B
FORM_FEED       equ 0x0C
RETURN          equ 0x0D
CTRL_N          equ 0x0E
INSERT          equ 0x12
CTRL_U          equ 0x15
SELECT          equ 0x18
ESCAPE          equ 0x1B
RIGHT           equ 0x1C
LEFT            equ 0x1D
UP              equ 0x1E
DOWN            equ 0x1F
DELETE          equ 0x7F
