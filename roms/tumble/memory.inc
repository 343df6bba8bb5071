; Where everything lives: video memory, and the RAM at 0xE000-0xEFFF.

; ---- Video memory: Graphics II, with the colours below the patterns.
VRAM_COLOURS            equ 0x0000
VRAM_SPRITE_PATTERNS    equ 0x1800
VRAM_PATTERNS           equ 0x2000
VRAM_NAMES              equ 0x3800
VRAM_SPRITES            equ 0x3B00
VRAM_SIZE               equ 0x4000
VRAM_THIRD              equ 0x0800      ; patterns or colours of eight tile rows

; ---- The four ways to hop. Bit 0 is set for right, and bit 1 for down.
UP_LEFT                 equ 0
UP_RIGHT                equ 1
DOWN_LEFT               equ 2
DOWN_RIGHT              equ 3

; ---- The board: 9 x 9 cells, row by row. Cubes stand where row + column is even.
BOARD_SIZE              equ 9
BOARD_CELLS             equ BOARD_SIZE * BOARD_SIZE
CELL_EMPTY              equ 0xFF
CELL_ROTATION           equ 0x1F        ; mask
CELL_ROLLING_BIT        equ 7
CELL_FINISHED_1_BIT     equ 6
CELL_FINISHED_2_BIT     equ 5

; ---- RAM. All of it below the stack is zeroed at boot.
RAM_START               equ 0xE000

scene                   equ 0xE000      ; SCENE_*
ticks                   equ 0xE003      ; counts every tick
busy                    equ 0xE005      ; 1 while a tick runs

sound_ram               equ 0xE400      ; 160 bytes, laid out in sound/
art_ram                 equ 0xE4A0      ; 160 bytes, laid out in art/
creature_ram            equ 0xE540      ; 192 bytes, laid out in roll/creatures.asm
RAM_CLEARED_END         equ 0xE600

STACK_TOP               equ 0xEAFF

board                   equ 0xEC00      ; BOARD_CELLS bytes
name_copy               equ 0xED00      ; the name table, 32 x 24, on its way to VRAM
