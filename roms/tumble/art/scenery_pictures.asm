; The pictures of the sky and the status panel.

; Digits 0 to 9: black, blue, light blue, cyan, white, yellow, light yellow, red,
; light red and grey.
scenery_inks:
        db 1, 4, 5, 7, 15, 10, 11, 8, 9, 14

scenery_picture macro first_tile, tiles
        db first_tile, tiles
        picture tiles
        endm

scenery:
; The line under the status panel.
        scenery_picture TILE_RULE, 1
        dots8 0000,0000
        dots8 3333,3333
        dots8 1111,1111
        dots8 1010,1010
        dots8 0000,0000
        dots8 0000,0000
        dots8 0000,0000
        dots8 0000,0000
        end_picture

; A life.
        scenery_picture TILE_LIFE, 1
        dots8 0880,8800
        dots8 8888,8880
        dots8 8888,8880
        dots8 7777,7770
        dots8 0777,7700
        dots8 0077,7000
        dots8 0007,0000
        dots8 0000,0000
        end_picture

; A set won.
        scenery_picture TILE_SET, 1
        dots8 0004,0000
        dots8 0044,4000
        dots8 6666,6660
        dots8 0666,6600
        dots8 0066,6000
        dots8 0550,5500
        dots8 0500,0500
        dots8 0000,0000
        end_picture

; The cursor.
        scenery_picture TILE_CURSOR, 1
        dots8 0440,0000
        dots8 0444,4000
        dots8 0333,3330
        dots8 0333,3333
        dots8 0333,3330
        dots8 0222,2000
        dots8 0220,0000
        dots8 0000,0000
        end_picture

; Three small stars, one below the other.
        scenery_picture TILE_STARS, 3
        dots8 0000,0000
        dots8 0000,0000
        dots8 0020,0000
        dots8 0000,0000
        dots8 0000,0000
        dots8 0000,0000
        dots8 0000,0000
        dots8 0000,0000
        dots8 0000,0000
        dots8 0000,0000
        dots8 0000,0000
        dots8 0000,0000
        dots8 0000,0000
        dots8 0000,0010
        dots8 0000,0000
        dots8 0000,0000
        dots8 0000,0000
        dots8 0000,0100
        dots8 0000,0000
        dots8 0000,0000
        dots8 0000,0000
        dots8 0000,0000
        dots8 0100,0000
        dots8 0000,0000
        end_picture

; The model's label.
        scenery_picture TILE_GOAL, 2
        dots16 0440,0400,0400,4000
        dots16 4000,4040,4040,4000
        dots16 3030,3030,3330,3000
        dots16 3030,3030,3030,3000
        dots16 0220,0200,2020,2220
        dots16 0000,0000,0000,0000
        dots16 0000,0000,0000,0000
        dots16 0000,0000,0000,0000
        end_picture

; A big star.
        scenery_picture TILE_BIG_STAR, 1
        dots8 0000,0000
        dots8 0001,0000
        dots8 0002,0000
        dots8 0222,2200
        dots8 0002,0000
        dots8 0001,0000
        dots8 0000,0000
        dots8 0000,0000
        end_picture

; The moon.
        scenery_picture TILE_MOON, 4
        dots16 0000,6660,0000,0000
        dots16 0066,6600,0000,0000
        dots16 0666,6000,0000,0000
        dots16 0666,6000,0000,0000
        dots16 6666,0000,0000,0000
        dots16 6666,0000,0000,0000
        dots16 6666,0000,0000,0000
        dots16 6666,6000,0000,0000
        dots16 6666,6000,0000,0000
        dots16 5555,5500,0000,5000
        dots16 0555,5555,0055,5000
        dots16 0555,5555,5555,0000
        dots16 0055,5555,5550,0000
        dots16 0000,5555,5000,0000
        dots16 0000,0000,0000,0000
        dots16 0000,0000,0000,0000
        end_picture

; Mountains: a slope up, a slope down and a valley.
        scenery_picture TILE_PEAKS, 3
        dots8 0000,0002
        dots8 0000,0022
        dots8 0000,0222
        dots8 0000,1111
        dots8 0011,1111
        dots8 1111,1111
        dots8 1111,1111
        dots8 1111,1111
        dots8 2000,0000
        dots8 0200,0000
        dots8 2020,0000
        dots8 0101,0000
        dots8 1010,1100
        dots8 1101,0111
        dots8 1111,1111
        dots8 1111,1111
        dots8 0000,0000
        dots8 0000,0000
        dots8 0000,0000
        dots8 0002,2000
        dots8 0111,1010
        dots8 1111,1111
        dots8 1111,1111
        dots8 1111,1111
        end_picture

        db 0
