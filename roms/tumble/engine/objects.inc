; The records of everything that hops. Routines take an object in IX. Where a
; creature and a hero meet, the creature is in IX and the hero in IY.

OBJ_STATE               equ 0           ; STATE_*
OBJ_KIND                equ 1           ; the game's own
OBJ_ROW                 equ 2           ; the cell it is on, or bound for;
OBJ_COLUMN              equ 3           ;   may be off the board, and negative
OBJ_DIRECTION           equ 4           ; of its last hop
OBJ_SPEED               equ 5           ; a hop takes 256 / speed ticks
OBJ_PROGRESS            equ 6           ; of a hop, in 256ths; of a fall, in ticks
OBJ_HOP_ROWS            equ 7           ; how far this hop goes, signed; 0 in a drop
OBJ_HOP_COLUMNS         equ 8
OBJ_Y                   equ 9           ; the sprite's four attributes
OBJ_X                   equ 10
OBJ_PATTERN             equ 11
OBJ_COLOUR              equ 12          ; 0 hides it, but not a creature's silhouette
OBJ_TIMER               equ 13          ; the game's own, as are the two bytes after it
OBJ_SIZE                equ 16

STATE_ABSENT            equ 0
STATE_STANDING          equ 1
STATE_HOPPING           equ 2
STATE_DROPPING          equ 3           ; coming in from above the screen
STATE_FALLING           equ 4           ; off the board; absent once out of sight
STATE_HIT               equ 5           ; heroes only
STATE_RIDING            equ 6           ; a hero whom the game moves

CREATURE_REST           equ OBJ_TIMER           ; ticks until it hops
CREATURE_GRACE          equ OBJ_TIMER + 1       ; ticks until a newcomer can hurt

MAX_CREATURES           equ 8

NORMAL_SPEED            equ 16
FAST_SPEED              equ 26
SLOW_SPEED              equ 10

; A hero is an object with more fields. OBJ_COLOUR is that of his fur.
HERO_CLOTHES            equ 16          ; colour
HERO_PAD                equ 17          ; PAD_* held
HERO_PRESSED            equ 18          ; PAD_* that went down in this tick
HERO_FAST               equ 19          ; four timers, each 0 when off, that
HERO_SLOW               equ 20          ;   drop by one every TIMER_TICKS
HERO_LONG_HOP           equ 21
HERO_INVINCIBLE         equ 22
HERO_LIVES              equ 23          ; counting the one in play
HERO_SCORE              equ 24          ; BCD, 3 bytes
HERO_START_ROW          equ 28
HERO_START_COLUMN       equ 29
HERO_MARK               equ 30          ; the bit of a cell that says he finished it
HERO_CUBES              equ 31          ; finished in this stage
HERO_LINES              equ 32          ; made in this stage
HERO_SETS               equ 33          ; won in this match
HERO_HAND               equ 34          ; HAND_*
HERO_RECORDING          equ 35          ; word: his next move in a demo
HERO_NEXT_LIFE          equ 37          ; BCD word: the score that earns one, in hundreds

HERO_TIMERS             equ 4
TIMER_TICKS             equ 4           ; also for freeze_timer

; The controls. The first six are as the joystick port gives them.
PAD_UP                  equ 0x01
PAD_DOWN                equ 0x02
PAD_LEFT                equ 0x04
PAD_RIGHT               equ 0x08
PAD_FIRE_A              equ 0x10
PAD_FIRE_B              equ 0x20
PAD_PAUSE               equ 0x40        ; F1, player 1 only
PAD_CONTINUE            equ 0x80        ; F5, player 1 only
PAD_DIRECTIONS          equ PAD_UP | PAD_DOWN | PAD_LEFT | PAD_RIGHT
PAD_FIRE                equ PAD_FIRE_A | PAD_FIRE_B

; Names for the fields most worth watching in a debugger.
state_1                 equ hero_1 + OBJ_STATE
row_1                   equ hero_1 + OBJ_ROW
column_1                equ hero_1 + OBJ_COLUMN
lives_1                 equ hero_1 + HERO_LIVES
score_1                 equ hero_1 + HERO_SCORE
cubes_1                 equ hero_1 + HERO_CUBES
lines_1                 equ hero_1 + HERO_LINES
sets_1                  equ hero_1 + HERO_SETS
state_2                 equ hero_2 + OBJ_STATE
row_2                   equ hero_2 + OBJ_ROW
column_2                equ hero_2 + OBJ_COLUMN
lives_2                 equ hero_2 + HERO_LIVES
score_2                 equ hero_2 + HERO_SCORE
cubes_2                 equ hero_2 + HERO_CUBES
lines_2                 equ hero_2 + HERO_LINES
sets_2                  equ hero_2 + HERO_SETS
