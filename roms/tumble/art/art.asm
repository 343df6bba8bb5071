; Everything that is seen. art.inc lists what the games may use.

; ---- RAM
ink_pairs       equ art_ram             ; 0x34 bytes: see rolling.asm
inks            equ ink_pairs + 0x34    ; 10: the colour for each digit of a picture
cube_names      equ inks + 10           ; CUBE_TILES: the cube being drawn
line_buffer     equ cube_names + 12     ; 8: a tile on its way to VRAM
roll_slots      equ line_buffer + 8     ; 3 x SLOT_SIZE
slots_in_use    equ roll_slots + 18     ; how many of them this screen has
painted_tile    equ slots_in_use + 1
twinkle_clock   equ painted_tile + 1
title_clock     equ twinkle_clock + 1
title_step      equ title_clock + 1
title_cubes     equ title_step + 1      ; 9: the rotations on the title screen

        if ink_pairs / 256 != cube_names / 256
        .error ink_pairs and inks must lie in one page
        endif

; ---- Tiles. The thirds of the screen are alike, but for the title's logo.
; Text and scenery share the tiles below 64.
TILE_TOPS       equ 64                  ; 2 for each face
TILE_WAISTS     equ TILE_TOPS + 6 * 2   ; 4 for each rotation
TILE_LEFTS      equ TILE_WAISTS + 24 * 4 ; 3 for each face
TILE_RIGHTS     equ TILE_LEFTS + 6 * 3  ; 3 for each face
TILE_FINISHED_1 equ TILE_RIGHTS + 6 * 3 ; 12 each from here on
TILE_ROLLING    equ TILE_FINISHED_1 + 12 ; three slots, or two in a duel,
TILE_FINISHED_2 equ TILE_ROLLING + 24   ; where the third is player 2's

        include "art/tiles.asm"
        include "art/font.asm"
        include "art/backdrop.asm"
        include "art/cubes.asm"
        include "art/cube_pictures.asm"
        include "art/rolling.asm"
        include "art/rolling_pictures.asm"
        include "art/sprites.asm"
        include "art/hero_pictures.asm"
        include "art/sprite_pictures.asm"
        include "art/title.asm"
        include "art/logo.asm"
        include "art/portrait.asm"

; Loads all that play shows. It takes some frames, so clear the screen first.
; In: A = cube style. Changes AF, BC, DE, HL.
load_play_art:
        call load_cubes

; Loads the sprites and the tiles below 64. Changes AF, BC, DE, HL.
load_common_art:
        call load_font
        call load_scenery
        jp load_sprites
