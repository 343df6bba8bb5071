; What the games need to know about the art. The routines are in art.asm's
; files; all may change AF, BC, DE and HL, and keep IX and IY.
;
;   load_title_art      tiles and sprites of the title screen
;   draw_title          fills name_copy, leaving the MENU_* area blank
;   animate_title       early in each tick of the title; sends and empties the sprite list
;   load_play_art       tiles and sprites of play; A = cube style, 0-2
;   load_common_art     the same without Roll's cubes, which leaves a game the tiles from 64
;   load_creature_sprites  HL = a game's own pictures, C = how many
;   draw_backdrop       fills name_copy: sky and status labels; A = players, 1-2
;   draw_cube           B = row, C = column, A = the cell's byte (bit 7 ignored)
;   draw_rolling_cube   B, C, A = rotation before, D = direction, E = phase;
;                       draw_cube on that cell ends the roll
;   draw_flashing_cube  B, C, A = the cell's byte, E = a count of ticks
;   load_rolling_tiles  once a tick while play art is shown: sends one picture
;                       of a rolling cube to VRAM, or makes the stars twinkle;
;                       the longest of these jobs takes 13,000 T-states
;   face_colour         A = face, 0-5 -> A = its colour on top of a cube, in the
;                       style loaded; changes only AF and HL

; Where the tables are in VRAM.
ART_COLOURS             equ VRAM_COLOURS
ART_SPRITES             equ VRAM_SPRITE_PATTERNS
ART_PATTERNS            equ VRAM_PATTERNS
ART_NAMES               equ VRAM_NAMES

; Text. A character's tile is its ASCII code less TEXT_OFFSET. Every screen
; has the space, digits, capitals and ! ' - . / : ?
TEXT_OFFSET             equ 0x20
TILE_BLANK              equ 0
TILE_LIFE               equ '#' - TEXT_OFFSET   ; a heart
TILE_SET                equ '*' - TEXT_OFFSET   ; a star
TILE_CURSOR             equ '>' - TEXT_OFFSET   ; an arrowhead

; The board. A sprite at (CELL_X + column * CELL_WIDTH, CELL_Y + row *
; CELL_HEIGHT) stands on that cell; CELL_Y is as the VDP wants it.
BOARD_TILE_ROW          equ 3
BOARD_TILE_COLUMN       equ 2
CELL_WIDTH              equ 24
CELL_HEIGHT             equ 16
CELL_X                  equ BOARD_TILE_COLUMN * 8 + 8
CELL_Y                  equ BOARD_TILE_ROW * 8 - 5
CUBE_STYLES             equ 3
ROLL_PHASES             equ 3   ; phases 0-2, best shown for 3 or 4 ticks each

; Where the status panel's numbers go, as offsets in name_copy.
STATUS_SCORE_1          equ 4           ; 6 digits
STATUS_LIVES_1          equ 32 + 2      ; 1 digit
STATUS_TIME             equ 32 + 15     ; 2 digits
STATUS_HIGH_SCORE       equ 25          ; one player: 6 digits
STATUS_LINES            equ 32 + 11     ; one player: 1 digit, lines to make
STATUS_STAGE            equ 32 + 29     ; one player: 2 digits
STATUS_SCORE_2          equ 25          ; duel: 6 digits
STATUS_LIVES_2          equ 32 + 23     ; duel: 1 digit
STATUS_SETS_1           equ 32 + 9      ; duel: 1 digit
STATUS_SETS_2           equ 32 + 30     ; duel: 1 digit

; The part of the title screen that is left for the menu, in tiles.
MENU_ROW                equ 15
MENU_ROWS               equ 7
MENU_COLUMN             equ 7
MENU_COLUMNS            equ 18

; Sprites, as pattern numbers for the attribute table.
; The hero is HERO_LAYERS sprites in one place, with patterns 4 apart: fur,
; clothes, outline. The outline may be left out where sprites are scarce.
HERO_LAYERS             equ 3
HERO_POSE               equ HERO_LAYERS * 4
SPRITE_HERO_STAND       equ 0                   ; + direction * HERO_POSE, in the
SPRITE_HERO_HOP         equ 4 * HERO_POSE       ; order up-left, up-right, down-left, down-right
SPRITE_HERO_FALL        equ 8 * HERO_POSE
SPRITE_HERO_HIT         equ 9 * HERO_POSE
SPRITE_HERO_CHEER       equ 10 * HERO_POSE
HERO_1_FUR              equ 15
HERO_1_CLOTHES          equ 8
HERO_2_FUR              equ 11
HERO_2_CLOTHES          equ 5
HERO_OUTLINE            equ 1

; Creatures are one sprite. The pattern named is on a cube, the next (+ 4) in the air.
SPRITE_CREATURES        equ 11 * HERO_POSE      ; 14 patterns, which a game may replace
SPRITE_SPINNER          equ SPRITE_CREATURES
SPRITE_BOUNCER          equ SPRITE_SPINNER + 8
SPRITE_CHASER           equ SPRITE_BOUNCER + 8
SPRITE_CREATURE         equ SPRITE_CHASER + 8   ; coloured by face_colour
SPINNER_COLOUR          equ 7
BOUNCER_COLOUR          equ 9
CHASER_COLOUR           equ 13

; Pick-ups are one sprite with one pattern.
SPRITE_FLEE             equ SPRITE_CREATURE + 8 ; a bell
SPRITE_FREEZE           equ SPRITE_FLEE + 4     ; a snowflake
SPRITE_FAST             equ SPRITE_FREEZE + 4   ; a carrot
SPRITE_SLOW             equ SPRITE_FAST + 4     ; a snail
SPRITE_LONG_HOP         equ SPRITE_SLOW + 4     ; a spring
SPRITE_INVINCIBLE       equ SPRITE_LONG_HOP + 4 ; a star
FLEE_COLOUR             equ 11
FREEZE_COLOUR           equ 7
FAST_COLOUR             equ 9
SLOW_COLOUR             equ 3
LONG_HOP_COLOUR         equ 7
INVINCIBLE_COLOUR       equ 11

SPRITE_ROCK             equ SPRITE_INVINCIBLE + 4
SPRITE_PAPER            equ SPRITE_ROCK + 4
SPRITE_SCISSORS         equ SPRITE_PAPER + 4
SPRITE_CURSOR           equ SPRITE_ROCK         ; on the title only; 8 lines high
CURSOR_COLOUR           equ FAST_COLOUR

; Add this to the pattern of a creature or a pick-up for its silhouette. Shown in
; black behind it, that keeps it clear of a cube of its own colour. Give it the
; last planes, so that it is the first to go when a line is full.
SPRITE_SILHOUETTE       equ SPRITE_SCISSORS + 4 - SPRITE_SPINNER
