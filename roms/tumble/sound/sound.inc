; The names of the tunes and effects. sound/sound.asm describes the routines.

; For play_tune. Those from TUNE_STAGE_START to TUNE_DUEL_WON end, and clear tune_playing;
; the rest repeat.
TUNE_NONE               equ 0           ; stops the music
TUNE_TITLE              equ 1
TUNE_STAGE              equ 2           ; plus the cube style, 0-2
TUNE_BONUS              equ 5
TUNE_DUEL               equ 6
TUNE_STAGE_START        equ 7
TUNE_STAGE_CLEAR        equ 8
TUNE_LIFE_LOST          equ 9
TUNE_GAME_OVER          equ 10
TUNE_DUEL_WON           equ 11
TUNE_PYRAMID            equ 12
TUNE_MINI               equ 13
TUNE_BOXES              equ 14

; For play_effect, in rising priority: an effect gives way to itself and to those below it here.
EFFECT_CREATURE_HOP     equ 1
EFFECT_ROLL             equ 2
EFFECT_HOP              equ 3
EFFECT_MENU_MOVE        equ 4
EFFECT_SCORE_TICK       equ 5
EFFECT_UNDONE           equ 6
EFFECT_COLOUR_STEP      equ 7
EFFECT_CUBE_FINISHED    equ 8
EFFECT_TIME_WARNING     equ 9
EFFECT_HATCH            equ 10
EFFECT_PICK_UP          equ 11
EFFECT_FREEZE           equ 12
EFFECT_DISC             equ 13
EFFECT_CHASER_LURED     equ 14
EFFECT_LINE             equ 15
EFFECT_FALL             equ 16
EFFECT_HIT              equ 17
EFFECT_MENU_SELECT      equ 18
EFFECT_EXTRA_LIFE       equ 19
EFFECT_PAUSE            equ 20          ; pause_sound plays it
