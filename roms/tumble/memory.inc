; Where everything lives: video memory, and the RAM at 0xE000-0xEFFF.

; ---- Video memory: Graphics II, with the colours below the patterns.
VRAM_COLOURS            equ 0x0000
VRAM_SPRITE_PATTERNS    equ 0x1800
VRAM_PATTERNS           equ 0x2000
VRAM_NAMES              equ 0x3800
VRAM_SPRITES            equ 0x3B00
VRAM_SHAKEN_NAMES       equ 0x3C00      ; shown in turn with the names, to shake the screen
VRAM_SIZE               equ 0x4000
VRAM_THIRD              equ 0x0800      ; patterns or colours of eight tile rows

; ---- The four ways to hop. Bit 0 is set for right, and bit 1 for down.
UP_LEFT                 equ 0
UP_RIGHT                equ 1
DOWN_LEFT               equ 2
DOWN_RIGHT              equ 3

; ---- Roll's board: 9 x 9 cells, row by row. Cubes stand where row + column is even.
BOARD_SIZE              equ 9
BOARD_CELLS             equ BOARD_SIZE * BOARD_SIZE
CELL_EMPTY              equ 0xFF
CELL_ROTATION           equ 0x1F        ; mask
CELL_ROLLING_BIT        equ 7
CELL_FINISHED_1_BIT     equ 6
CELL_FINISHED_2_BIT     equ 5

; ---- RAM. Everything up to RAM_CLEARED_END is zeroed at boot.
RAM_START               equ 0xE000

; The flow of the program.
scene                   equ 0xE000      ; SCENE_*
scene_step              equ 0xE001      ; word: where the scene goes on in the next tick
ticks                   equ 0xE003      ; counts every tick
scene_wait              equ 0xE004      ; ticks until the scene goes on
busy                    equ 0xE005      ; 1 while a tick runs
frames                  equ 0xE006      ; counts every interrupt
overruns                equ 0xE007      ; frames of play that got no tick; stays 0
scene_count             equ 0xE008      ; a counter for the scene's own loops
random_seed             equ 0xE009
demo                    equ 0xE00A      ; 1 while the game plays itself
next_demo               equ 0xE00B      ; 0 one player, 1 the duel
play_step               equ 0xE00C      ; word: where a loop goes on after a pause or a celebration
paused_scene            equ 0xE00E
steady_chance           equ 0xE00F      ; 1 keeps the R register out of `random`

; The menu.
menu_items              equ 0xE010      ; word: the page shown
menu_choice             equ 0xE012      ; the line that the cursor is on
menu_idle               equ 0xE013      ; counts down to a demo
menu_scenes             equ 0xE014      ; 5 words: where each choice leads

; The game. "BCD" is two decimal digits to a byte, the lowest byte first.
players                 equ 0xE020      ; 1 or 2
stage                   equ 0xE021      ; from 1, in binary
time_left               equ 0xE022      ; BCD
time_fraction           equ 0xE023      ; ticks until time_left drops
lines_needed            equ 0xE024      ; 0 in a bonus stage
freeze_timer            equ 0xE025      ; while not 0, only the heroes move
sets_to_win             equ 0xE026
set_number              equ 0xE027      ; from 1
winner                  equ 0xE028      ; word: the hero who cleared the stage or took the set
high_score              equ 0xE02A      ; Roll's: BCD, 3 bytes
bonus_prize             equ 0xE02D      ; BCD: what the last bonus cube paid, in hundreds
cheer_effect            equ 0xE02E      ; word: a routine for each tick of the cheering
cheer_text              equ 0xE030      ; word: what is said after it

; The games of engine/colouring.asm.
fresh_colour            equ 0xE032      ; the landings that a cube needs at first
spoilt_colour           equ 0xE033      ; and that a finished one needs once landed on
cells_left              equ 0xE034      ; cubes that are not finished

rules                   equ 0xE040      ; the game in play, as engine/rules.inc lays it out

; The records of engine/objects.inc.
hero_1                  equ 0xE100
hero_2                  equ 0xE140
creatures               equ 0xE180      ; MAX_CREATURES objects
rolls                   equ 0xE200      ; MAX_ROLLS records of roll/cubes.asm

; The screen.
sprite_list             equ 0xE280      ; the attribute table, on its way to VRAM
sprite_list_end         equ 0xE300      ; word: where the next sprite goes
first_creature          equ 0xE302      ; the one with the foremost plane
first_group             equ 0xE303      ; in a duel: 0 hero 1, 1 hero 2, 2 the creatures
message_area            equ 0xE304      ; word: where in name_copy the message is
under_message           equ 0xE320      ; the three rows that a message hides

sound_ram               equ 0xE400      ; 160 bytes, laid out in sound/
art_ram                 equ 0xE4A0      ; 160 bytes, laid out in art/
creature_speed          equ 0xE540      ; of their hops
creature_rest           equ 0xE541      ; ticks between two; roll/creatures.asm has the next 14
pyramid_ram             equ 0xE550      ; 48 bytes, laid out in pyramid/
boxes_ram               equ 0xE580      ; 128 bytes, laid out in boxes/
RAM_CLEARED_END         equ 0xE600

grid_tables             equ 0xE600      ; 128 bytes: see engine/rules.inc
CELLS_SIDE              equ 16
cells                   equ 0xE700      ; the board of engine/colouring.asm, row by row
level_store             equ 0xE800      ; the levels of Boxes: see boxes/store.asm

STACK_TOP               equ 0xEAFF

board                   equ 0xEC00      ; BOARD_CELLS bytes
LINE_MARKS_BIT          equ 7           ; turns the address of a cell into that of its mark
line_marks              equ 0xEC80      ; for each cell: not 0 if it is in a winning line
name_copy               equ 0xED00      ; the name table, 32 x 24, on its way to VRAM

SCREEN_COLUMNS          equ 32
SCREEN_ROWS             equ 24

; ---- The values of `scene`.
SCENE_LOADING           equ 0
SCENE_TITLE             equ 1           ; with the choice of games
SCENE_OPTIONS           equ 2           ; a game's own pages of the menu
SCENE_STAGE_START       equ 3
SCENE_PLAY              equ 4
SCENE_BONUS             equ 5
SCENE_PAUSE             equ 6
SCENE_LIFE_LOST         equ 7
SCENE_STAGE_CLEAR       equ 8
SCENE_BONUS_OVER        equ 9
SCENE_GAME_OVER         equ 10
SCENE_SHOWDOWN          equ 11          ; rock, paper, scissors
SCENE_SET_OVER          equ 12
SCENE_MATCH_OVER        equ 13
SCENE_LEVEL_LIST        equ 14          ; these four are the editor of Boxes
SCENE_QUESTION          equ 15
SCENE_LEVEL_CODE        equ 16
SCENE_EDITOR            equ 17
