; Rock, paper, scissors settles a set that nobody has won. During a count of three
; each player picks a hand, unseen; chance picks for one who does not.

HAND_ROCK       equ 0
HAND_PAPER      equ 1
HAND_SCISSORS   equ 2
HANDS           equ 3

COUNT_TICKS     equ 64          ; for each of "3", "2" and "1"
REVEAL_TICKS    equ 90
SHOWDOWN_ROW    equ 6           ; of the board
SHOWDOWN_COLUMN equ 2           ; player 1's; player 2 stands opposite
COUNT_PLACE     equ name_copy + 16 * SCREEN_COLUMNS + 15
HAND_DISTANCE   equ 22          ; pixels from its hero

; The last three patterns are free for player 2's hands, which point the other way.
SPRITE_MIRRORED_ROCK equ 256 - HANDS * 4

showdown:
        call open_stage
        ld hl, VRAM_SPRITE_PATTERNS + SPRITE_ROCK * 8
        ld de, VRAM_SPRITE_PATTERNS + SPRITE_MIRRORED_ROCK * 8
        rept HANDS
        call mirror_sprite
        endm
        call draw_showdown
        ld hl, page_showdown
        call print_page
        ld a, SCENE_SHOWDOWN
        ld (scene), a

_round: call random_hand
        ld (hero_1 + HERO_HAND), a
        call random_hand
        ld (hero_2 + HERO_HAND), a
        ld a, 3 * COUNT_TICKS
        ld (scene_count), a
_count: call draw_count
        ld de, HAND_ROCK * 256 + HAND_ROCK
        ld a, (scene_count)     ; the fists pump
        rrca
        rrca
        and 4
        call draw_hands
        call next_tick
        ld ix, hero_1
        call pick_hand
        ld ix, hero_2
        call pick_hand
        ld hl, scene_count
        dec (hl)
        jr nz, _count

        ld a, '!' - TEXT_OFFSET
        ld (COUNT_PLACE), a
        ld a, EFFECT_MENU_SELECT
        call play_effect
        ld a, REVEAL_TICKS
        ld (scene_count), a
_reveal:
        ld a, (hero_1 + HERO_HAND)
        ld d, a
        ld a, (hero_2 + HERO_HAND)
        ld e, a
        xor a
        call draw_hands
        call next_tick
        ld hl, scene_count
        dec (hl)
        jr nz, _reveal

        ld a, (hero_1 + HERO_HAND)
        ld hl, hero_2 + HERO_HAND
        sub (hl)
        jr z, _round
        jr nc, _beats           ; each hand beats the one before it, going round
        add a, HANDS
_beats: dec a
        ld hl, hero_1
        jr z, _won
        ld hl, hero_2
_won:   push hl
        call draw_showdown      ; without the words
        pop hl
        jp set_won

; Draws the heroes face to face under an empty sky.  Changes all but IY.
draw_showdown:
        call draw_empty_stage
        ld ix, hero_1
        ld c, SHOWDOWN_COLUMN
        ld a, DOWN_RIGHT
        call take_stand
        ld ix, hero_2
        ld c, BOARD_SIZE - 1 - SHOWDOWN_COLUMN
        ld a, DOWN_LEFT

; Stands a hero on a cube of his own.
; In: IX = hero, C = column, A = the way he faces.  Changes AF, BC, DE, HL.
take_stand:
        ld (ix + OBJ_DIRECTION), a
        call end_powers
        ld b, SHOWDOWN_ROW
        call place_object
        call board_cell
        ld a, (ix + HERO_MARK)
        ld (hl), a
        call draw_cube
        jp pose_hero

; Out: A = any hand.  Changes F.
random_hand:
        call random
        and 3
        cp HANDS
        jr nc, random_hand
        ret

; Up is rock, down is paper and fire is scissors.  In: IX = hero.  Changes AF, BC.
pick_hand:
        ld a, (ix + HERO_PRESSED)
        ld b, a
        ld c, HAND_SCISSORS
        and PAD_FIRE
        jr nz, _pick
        ld c, HAND_ROCK
        rr b                    ; PAD_UP
        jr c, _pick
        ld c, HAND_PAPER
        rr b                    ; PAD_DOWN
        ret nc
_pick:  ld (ix + HERO_HAND), c
        ret

; Shows and sounds each number of the count as it comes up.  Changes AF, BC, DE, HL.
draw_count:
        ld a, (scene_count)
        ld b, a
        and COUNT_TICKS - 1
        ret nz
        ld a, b
        rlca
        rlca
        ld de, COUNT_PLACE
        call print_digit
        ld a, EFFECT_TIME_WARNING
        jp play_effect

; Lists the heroes and their hands. The hands are held above their heads, where
; they share no line with them.
; In: D, E = the hands of players 1 and 2, A = pixels to lift them.  Changes all.
draw_hands:
        push de
        push af
        call draw_objects
        pop af
        pop bc
        cpl
        add a, CELL_Y + SHOWDOWN_ROW * CELL_HEIGHT - CELL_HEIGHT
        ld d, a
        push bc
        ld e, CELL_X + SHOWDOWN_COLUMN * CELL_WIDTH + HAND_DISTANCE
        ld a, b
        ld bc, SPRITE_ROCK * 256 + HERO_1_FUR
        call _hand
        pop bc
        ld e, CELL_X + (BOARD_SIZE - 1 - SHOWDOWN_COLUMN) * CELL_WIDTH - HAND_DISTANCE
        ld a, c
        ld bc, SPRITE_MIRRORED_ROCK * 256 + HERO_2_FUR
_hand:  add a, a
        add a, a
        add a, b
        ld b, a
        jp add_sprite

page_showdown:  db 4, "A DRAW! CHOOSE YOUR HAND", 0
                db 6, "UP     ROCK    ", 0
                db 8, "DOWN   PAPER   ", 0
                db 10, "FIRE   SCISSORS", 0, 0
