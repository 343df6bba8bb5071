; The discs beside the pyramid. One lies where a hop up from the end of a row comes
; down; it carries the hero to the top, and is gone.

TILE_SIDE_DISC  equ TILE_EDGES - ON_FACES + BLOCK_TILES ; 2
DISC_IN_BLOCK   equ SCREEN_COLUMNS + 1  ; its place among the tiles of a block
SPRITE_DISC     equ SPRITE_ROCK
DISC_POINTS     equ 0x0050      ; for each that is left
RIDE_TICKS      equ 120
DISC_BELOW_HERO equ 14

; For eight rounds in turn: the rows with a disc on the left, and on the right.
; Bit 0 is the apex's row.
disc_layouts:
        db %010000, %010000
        db %001000, %100000
        db %100010, %000100
        db %000100, %010010
        db %100000, %001001
        db %010100, %100010
        db %001010, %010100
        db %100101, %001010

; On black. Any eight in a row colour the lines of a disc.
disc_colours:
        rept 2
        db 0x81, 0x91, 0xB1, 0xF1, 0x71, 0x51, 0x41, 0xD1
        endm

; Changes AF, BC, DE, HL.
load_discs:
        ld de, disc_patterns
        ld a, TILE_SIDE_DISC
        call load_pattern
        inc a
        call load_pattern
        ld hl, disc_sprite
        ld a, SPRITE_DISC
        ld c, 1
        jp load_sprite_pictures

; A `load_moving_tiles`: the colours run over the discs, a half in each tick.
spin_discs:
        call disc_colour
        ex de, hl
        ld a, (ticks)
        and 1
        add a, TILE_SIDE_DISC
        call load_colours
        jp twinkle

; Out: HL = this tick's place in disc_colours, A = its byte.  Changes F.
disc_colour:
        ld a, (ticks)
        rrca
        rrca
        and 7
        ld hl, disc_colours
        jp art_entry

; Puts this round's discs out.  Changes AF, BC, DE, HL.
place_discs:
        call rounds_played
        and 7
        add a, a
        ld hl, disc_layouts
        call art_entry
        ld de, discs
        ldi
        ldi
        ld bc, 256 * (PYRAMID_ROWS - 1) + 1
_next:  call find_disc
        jr z, _none
        push bc
        ld de, 256 * (TILE_SIDE_DISC + 1) + TILE_SIDE_DISC
        call draw_disc
        pop bc
_none:  call next_disc_place
        jp p, _next
        ret

; In and out: B = row, C = side.  Out: M after the last.  Changes A.
next_disc_place:
        ld a, c
        xor 1
        ld c, a
        ret z
        dec b
        ret

; In:  B = row, C = 0 for the left side or 1 for the right
; Out: NZ if a disc is there, HL = the side's byte of `discs`, A = the row's bit.  Changes E.
find_disc:
        ld hl, discs
        ld a, c
        call art_entry
        ld e, b
        inc e
        ld a, 0x80
_row:   rlca
        dec e
        jr nz, _row
        and (hl)
        ret

; Takes a disc away, if one is there.  In: as find_disc.  Out: carry if one was, and then
; BC is changed.  Changes AF, DE, HL.
remove_disc:
        call find_disc
        ret z
        xor (hl)
        ld (hl), a
        ld de, TILE_BLANK * 256 + TILE_BLANK

; In: B = row, C = side, E and D = its two tiles.  Out: carry.  Changes AF, C, DE, HL.
draw_disc:
        push de
        ld a, b
        add a, 2
        dec c
        jr z, _column
        neg
_column:
        add a, APEX_COLUMN
        ld c, a
        call block_place
        ld de, DISC_IN_BLOCK
        add hl, de
        pop de
        ld (hl), e
        inc hl
        ld (hl), d
        scf
        ret

; Starts the ride, if the hero has come down on a disc.
; In: IX = hero.  Out: carry if he has.  Changes AF, BC, DE, HL.
take_disc:
        call object_cell
        call cell_at
        ccf
        ret nc
        ld a, b
        cp PYRAMID_ROWS
        ret nc
        ld a, (ix + OBJ_DIRECTION)
        and 1
        ld c, a
        call remove_disc
        ret nc
        ld (ix + OBJ_STATE), STATE_RIDING
        ld a, RIDE_TICKS
        ld (ride_timer), a
        ld a, EFFECT_DISC
        call play_effect
        scf
        ret

; Call once a tick: a disc rises along the pyramid's edge, and waits over the apex.
; In: IX = hero.  Changes AF, BC, HL.
ride_disc:
        ld a, (ix + OBJ_STATE)
        cp STATE_RIDING
        ret nz
        ld (ix + OBJ_PATTERN), SPRITE_HERO_CHEER
        ld hl, ride_timer
        dec (hl)
        jr z, _let_down
        ld a, (hl)
        rrca
        ld a, (ix + OBJ_Y)
        sbc a, 1                ; three lines for every two pixels across
        jr nc, _rise
        xor a                   ; no higher than the top of the screen
_rise:  ld (ix + OBJ_Y), a
        ld a, (ix + OBJ_X)
        cp MIDDLE_X
        ret z
        inc (ix + OBJ_X)
        ret c
        dec a
        ld (ix + OBJ_X), a
        ret
_let_down:
        ld (ix + OBJ_STATE), STATE_DROPPING     ; OBJ_HOP_ROWS stays, so the apex is coloured
        ld (ix + OBJ_ROW), 0
        ld (ix + OBJ_COLUMN), APEX_COLUMN
        ret

; Lists the disc under a hero who rides one.  Changes AF, BC, DE, HL.
draw_ridden_disc:
        ld a, (state_1)
        cp STATE_RIDING
        ret nz
        call disc_colour
        call swap_nibbles
        and 0x0F
        ld c, a
        ld b, SPRITE_DISC
        ld hl, (hero_1 + OBJ_Y)
        ld a, l
        add a, DISC_BELOW_HERO
        ld d, a
        ld e, h
        jp add_sprite

; Takes one of the discs that are left, and pays for it.
; Out: carry if there was one.  Changes all.
pay_for_disc:
        ld bc, 256 * (PYRAMID_ROWS - 1) + 1
_next:  call remove_disc
        jr c, _pay
        call next_disc_place
        jp p, _next
        or a
        ret
_pay:   ld a, EFFECT_PICK_UP
        ld de, DISC_POINTS
        call pay_hero
        call draw_status
        scf
        ret
