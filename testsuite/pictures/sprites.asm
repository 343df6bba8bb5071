; Sprite shapes, and the scenes' attribute tables: Y, X, name, colour.

HOLLOW          equ 0
FLAG            equ 4
BLOCK           equ 8
EARLY_CLOCK     equ 80h
LAST            equ 208

shapes: ds 32
        ; No two quarters or rows of the flag's frame can be swapped unseen.
        db 0FFh, 80h, 0BFh, 0BEh, 0BCh, 0B8h, 0B0h, 0A1h
        db 82h, 84h, 88h, 90h, 0A0h, 0C0h, 80h, 0FFh
        db 0FFh, 03h, 05h, 09h, 11h, 21h, 41h, 81h
        db 01h, 39h, 45h, 45h, 45h, 39h, 01h, 0FFh
        ds 32, 0FFh
shapes_end:

; Whatever mode or address finds these, they end the list.
no_sprites:
        ds 32 * 4, LAST

sizes:
index   defl 0
        rept 15
        db 8 + index / 4 * 44 + index mod 4, 20 + index mod 4 * 57, FLAG + index mod 4, index + 1
index   defl index + 1
        endm
        db LAST

early:  db 0, 0, FLAG, EARLY_CLOCK + 15
        db 0, 64, FLAG, 70h + 11
        db 36, 1, FLAG, EARLY_CLOCK + 15
        db 72, 17, FLAG, EARLY_CLOCK + 9
        db 108, 32, FLAG, EARLY_CLOCK + 3
        db 144, 255, FLAG, EARLY_CLOCK + 70h + 7
        db LAST

edges:  db 255, 0, FLAG, 15
        db 247, 120, FLAG, 11
        db 254, 240, FLAG, 9
        db 60, 248, FLAG, 3
        db 90, 255, FLAG, 15
        db 90, 24, FLAG, EARLY_CLOCK + 7
        db 175, 0, FLAG, 10
        db 183, 100, FLAG, 13
        db 190, 140, FLAG, 15
        db 191, 180, FLAG, 8
        db LAST

wrap:   db 223, 0, FLAG, 8
        db 224, 40, FLAG, 15
        db 225, 80, FLAG, 11
        db 240, 120, FLAG, 3
        db 255, 160, FLAG, 9
        db 0, 200, FLAG, 7
        db LAST

priority:
        db 20, 40, FLAG, 15
        db 28, 48, BLOCK, 1
        db 36, 56, FLAG, 11
        db 44, 64, BLOCK, 6
        db 110, 140, BLOCK, 0
        db 118, 148, FLAG, 15
        db 126, 156, BLOCK, 1
        db LAST

crowd:
index   defl 0
        rept 8
        db 10 + index * 3, 20 + index * 26, FLAG, 8 + index
index   defl index + 1
        endm
        db 80, 20, BLOCK, 0
        db 80, 50, HOLLOW, 15
        db 80, 0, BLOCK, EARLY_CLOCK + 15
        db 80, 110, FLAG, 3
        db 88, 140, FLAG, 9
index   defl 0
        rept 19
        db 120 + index * 2, 8 + index * 12, FLAG, 2 + index mod 14
index   defl index + 1
        endm

terminated:
        db 80, 40, FLAG, 15
        db 207, 0, FLAG, 8
        db 80, 80, FLAG, 11
        db 209, 0, FLAG, 8
        db 80, 120, FLAG, 3
        db LAST, 0, FLAG, 8
        db 80, 160, BLOCK, 8

; Sprites 0-7 are in white, for they are never cloned.
clones:
index   defl 0
        rept 8
        db index * 23, 4, FLAG, 15
index   defl index + 1
        endm
        irp top, 4, 36, 56, 84, 116, 146, 172, 196, 226, 250
        db top, index * 22 - 146, FLAG, index - 6
index   defl index + 1
        endm
        db LAST

; Sprites 0 and 31 wait off screen; 1-4 share their lines.
raced:  db 200, 40, BLOCK, 15
        db 99, 40, BLOCK, 3
        db 99, 90, BLOCK, 5
        db 99, 140, BLOCK, 9
        db 99, 190, BLOCK, 11
        rept 26
        db 200, 0, HOLLOW, 0
        endm
        db 200, 140, BLOCK, 7
