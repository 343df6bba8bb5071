; Sending tiles to VRAM.

; Finds a tile's colours in the top third; its pattern is ART_PATTERNS further.
; In: A = tile. Out: HL. Changes F.
tile_address:
        ld l, a
        ld h, 0
        add hl, hl
        add hl, hl
        add hl, hl
        ret

; Gives a tile its pattern or its colours, in all three thirds.
; In: A = tile, DE = 8 bytes. Out: DE past them. Changes F, HL.
load_pattern:
        call tile_address
        set 5, h                        ; + ART_PATTERNS
        jr load_thirds
load_colours:
        call tile_address
load_thirds:
        push af
        push bc
        ld b, 3
_third: push bc
        push de
        call SETWRT
        ex de, hl
        ld b, 8
        call send_bytes
        ex de, hl
        ld a, h
        add a, 8
        ld h, a
        pop de
        pop bc
        djnz _third
        ld hl, 8
        add hl, de
        ex de, hl
        pop bc
        pop af
        ret

; Writes bytes at the VDP's address, 29 T-states apart: the most it can take.
; In: HL = bytes, B = count. Out: HL past them, C = the port. Changes F, B.
send_bytes:
        ld c, VDP_DATA
_byte:  outi
        jp nz, _byte
        ret

; Chooses the colours for the digits of the pictures loaded next.
; In: HL = ten colours. Changes F, BC, DE, HL.
choose_inks:
        ld de, inks
        ld bc, 10
        ldir
        ret

; Loads one tile of a picture (see macros.inc) in the present inks.
; In: A = tile, DE = its pattern, BC = 8 x the tiles in the picture.
; Out: DE = the next pattern. Changes F, HL.
load_inked_tile:
        push bc
        push de
        push af
        ex de, hl
        add hl, bc
        ld de, line_buffer
        ld b, 8
_line:  ld a, (hl)
        rept 4
        rrca
        endm
        call ink
        rept 4
        rlca
        endm
        ld c, a
        ld a, (hl)
        call ink
        or c
        ld (de), a
        inc hl
        inc de
        djnz _line
        pop af
        ld de, line_buffer
        call load_colours
        pop de
        pop bc
        jr load_pattern

; Loads a whole picture into consecutive tiles, in the present inks.
; In: A = first tile, DE = picture, B = its tiles, at most 31.
; Changes AF, BC, DE, HL.
load_picture:
        ld c, b
        sla c
        sla c
        sla c
_tile:  push bc
        ld b, 0
        call load_inked_tile
        pop bc
        inc a
        djnz _tile
        ret

; In: bits 0-3 of A = a digit. Out: A = its colour. Changes F.
ink:    push hl
        and 0x0F
        add a, low inks
        ld l, a
        ld h, high inks
        ld a, (hl)
        pop hl
        ret

; In: HL = table, A = index. Out: HL = the entry, A = its byte. Changes F.
art_entry:
        add a, l
        ld l, a
        adc a, h
        sub l
        ld h, a
        ld a, (hl)
        ret

; In and out: A. Changes F.
swap_nibbles:
        rrca
        rrca
        rrca
        rrca
        ret
