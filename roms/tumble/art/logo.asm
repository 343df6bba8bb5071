; The TUMBLE logo: flat letters, given a colour gradient and a solid depth as
; they are loaded. It has the top third's tiles from TILE_LOGO on to itself,
; column by column.

TILE_LOGO       equ TILE_TOPS
LOGO_ROW        equ 1
LOGO_COLUMN     equ 1
LOGO_ROWS       equ 6
LOGO_LETTERS    equ 6
LETTER_BYTES    equ 4                   ; across its face; a fifth tile has its depth
LETTER_LINES    equ 36
LETTER_SIZE     equ 1 + LETTER_LINES * LETTER_BYTES
LETTER_DEPTH    equ 4                   ; pixels, down and to the right
DEPTH_COLOUR    equ 4

; Changes AF, BC, DE, HL.
load_logo:
        push ix
        push iy
        ld ix, logo_letters
        ld iy, ART_COLOURS + TILE_LOGO * 8
        ld b, LOGO_LETTERS
_letter:
        push bc
        ld c, 0
_column:
        call load_logo_column
        inc c
        ld a, c
        cp LETTER_BYTES + 1
        jr c, _column
        ld de, LETTER_SIZE
        add ix, de
        pop bc
        djnz _letter
        pop iy
        pop ix
        ret

; In: IX = letter, C = its column, IY = VRAM. Out: IY past the column.
; Changes AF, B, DE, HL.
load_logo_column:
        xor a
        sub (ix + 0)
        ld b, a                         ; the line of the letter, negative above it
_line:  call shade_logo_line
        push iy
        pop hl
        call WRTVRM
        set 5, h                        ; + ART_PATTERNS
        ld a, e
        call WRTVRM
        inc iy
        inc b
        ld a, b
        add a, (ix + 0)
        cp LOGO_ROWS * 8
        jr c, _line
        ret

; Works out eight pixels. Where face, depth and sky all meet, the sky wins.
; In: IX = letter, B = line, C = column. Out: E = pattern, A = colours.
; Changes F, D, HL.
shade_logo_line:
        ld a, b
        sub LETTER_DEPTH
        ld b, a
        ld hl, 0
        rept LETTER_DEPTH               ; smear the lines above to the right
        call letter_bits
        ld a, h
        or d
        rra
        ld h, a
        push af
        ld a, l
        or e
        ld l, a
        pop af
        rr l
        inc b
        endm
        call letter_bits
        ld a, e
        or a
        jr nz, _face
        ld e, l
        ld a, DEPTH_COLOUR * 16 + 1
        ret
_face:  or l
        inc a
        ld d, DEPTH_COLOUR
        jr z, _colour
        ld d, 1
_colour:
        ld a, b
        ld hl, logo_gradient
        call art_entry
        call swap_nibbles
        or d
        ret

; In: IX = letter, B = line, C = column. Out: E = the face's pixels there, and
; D = those to their left; none outside the letter. Changes AF.
letter_bits:
        ld de, 0
        ld a, b
        cp LETTER_LINES
        ret nc
        push hl
        push ix
        pop hl
        add a, a
        add a, a
        add a, c
        ld e, a
        add hl, de
        ld e, d
        ld a, c
        or a
        jr z, _here
        ld d, (hl)
        cp LETTER_BYTES
        jr z, _done
_here:  inc hl
        ld e, (hl)
_done:  pop hl
        ret

; A colour for each line of a letter: from white heat down to embers.
logo_gradient:
        db 15, 15, 15, 11, 15, 11, 11, 11, 11, 11, 11, 10
        db 11, 10, 10, 10, 10,  9, 10,  9,  9,  9,  9,  8
        db  9,  8,  8,  8,  8,  8,  6,  8,  6,  6,  6,  6

; Puts the logo in name_copy. Changes AF, BC, DE, HL.
draw_logo:
        ld hl, name_copy + LOGO_ROW * 32 + LOGO_COLUMN
        ld de, 32
        ld a, TILE_LOGO
        ld c, LOGO_LETTERS * (LETTER_BYTES + 1)
_column:
        push hl
        ld b, LOGO_ROWS
_tile:  ld (hl), a
        inc a
        add hl, de
        djnz _tile
        pop hl
        inc hl
        dec c
        jr nz, _column
        ret

        include "art/logo_pictures.asm"
