; Routines that run beside the beam. Each leaves the VDP as it found it.

still:  RASTER
        END_RASTER

; From the top border to the bottom one, and from the left border to the right.
backdrop_steps:
        RASTER
        SET_REGISTER 0 - 4, 128, 7, 4
step    defl 0
        rept 47
        SET_REGISTER 2 + step * 4, step * 6 - 9, 7, 2 + step mod 14
step    defl step + 1
        endm
        SET_REGISTER 196, 128, 7, 1
        END_RASTER

; Switches a register to and fro, further right each time and at every place in a tile.
STEPS   macro register, other, usual
        RASTER
step    defl 0
        rept 22
        SET_REGISTER 3 + step * 8, 20 + step * 9, register, other
        SET_REGISTER 6 + step * 8, 24 + step * 9, register, usual
step    defl step + 1
        endm
        END_RASTER
        endm

name_steps:
        STEPS 2, 0Fh, 0Eh

pattern_steps:
        STEPS 4, 4, 0

mode_steps:
        STEPS 1, ON + M2, ON

blanking_steps:
        STEPS 1, OFF, ON

; Each row's tile in column 16 is changed on its third line, later from row to row,
; and put back two lines on.
vram_race:
        RASTER
step    defl 0
        rept 24
        SET_VRAM 2 + step * 8, 40 + step * 6, NAMES + step * 32 + 16, 255 - step mod 8 * 32 - 16
        SET_VRAM 4 + step * 8, 200, NAMES + step * 32 + 16, step mod 8 * 32 + 16
step    defl step + 1
        endm
        END_RASTER

sprite_race:
        RASTER
        ; In mid-line, sprite 0 has been scanned for the next line and sprite 31 has not.
        SET_VRAM 30, 100, ATTRIBUTES, 20
        SET_VRAM 40, 100, ATTRIBUTES + 31 * 4, 30
        ; Between the scan and the fetch, so the next line has it.
        SET_VRAM 104, 100, ATTRIBUTES + 1 * 4 + 1, 48
        ; As a line starts, the first sprite's colour has been fetched and the fourth's has not.
        SET_VRAM 111, 273, ATTRIBUTES + 1 * 4 + 3, 13
        SET_VRAM 119, 273, ATTRIBUTES + 4 * 4 + 3, 6
        SET_VRAM 170, 0, ATTRIBUTES, 200
        SET_VRAM 172, 0, ATTRIBUTES + 31 * 4, 200
        SET_VRAM 174, 0, ATTRIBUTES + 1 * 4 + 1, 40
        SET_VRAM 176, 0, ATTRIBUTES + 1 * 4 + 3, 3
        SET_VRAM 178, 0, ATTRIBUTES + 4 * 4 + 3, 11
        END_RASTER
