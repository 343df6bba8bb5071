; The scenes, in order. scenes.tsv says what each shows, and its source.

SCENE_TILES     equ 8           ; offsets after the name; R0-R7 come first
SCENE_SPRITES   equ 9
SCENE_RASTER    equ 11
SCENE_SIZE      equ 13
EMPTY           equ 0
TILES           equ 1

ENTRY   macro title, r0, r1, r2, r3, r4, r7, contents, sprites, routine
        db title, 0
        db r0, r1, r2, r3, r4, ATTRIBUTES / 80h, SHAPES / 800h, r7, contents
        dw sprites, routine
        endm

scenes:
        ENTRY "graphics-1", 0, ON, 0Eh, 6Eh, 1, 01h, TILES, no_sprites, still
        ENTRY "graphics-2", M3, ON, 0Eh, 0FFh, 3, 01h, TILES, no_sprites, still
        ENTRY "multicolour", 0, ON + M2, 0Eh, 0FFh, 4, 01h, TILES, no_sprites, still
        ENTRY "text", 0, ON + M1, 0Eh, 0FFh, 0, 0F4h, TILES, priority, still
        ENTRY "text-thirds", M3, ON + M1, 0Eh, 0FFh, 3, 0B6h, TILES, no_sprites, still
        ENTRY "text-thirds-masked", M3, ON + M1, 0Eh, 0FFh, 1, 1Eh, TILES, no_sprites, still
        ENTRY "multicolour-thirds", M3, ON + M2, 0Eh, 0FFh, 7, 01h, TILES, no_sprites, still
        ENTRY "bars", 0, ON + M1 + M2, 0Eh, 0FFh, 0, 0F4h, TILES, priority, still
        ENTRY "bars-m3", M3, ON + M1 + M2, 0Eh, 0FFh, 3, 0A1h, TILES, no_sprites, still
        ENTRY "tables-swapped", M3, ON, 0Fh, 7Fh, 7, 01h, TILES, no_sprites, still
        ENTRY "mask-r4-0", M3, ON, 0Eh, 0FFh, 0, 01h, TILES, no_sprites, still
        ENTRY "mask-r4-2", M3, ON, 0Eh, 0FFh, 2, 01h, TILES, no_sprites, still
        ENTRY "mask-r3-thirds", M3, ON, 0Eh, 0BFh, 3, 01h, TILES, no_sprites, still
        ENTRY "mask-r3-patterns", M3, ON, 0Eh, 0F5h, 3, 01h, TILES, no_sprites, still
        ENTRY "backdrop", 0, ON, 0Eh, 6Eh, 0, 0Dh, TILES, no_sprites, still
        ENTRY "backdrop-0", 0, ON + M1, 0Eh, 0FFh, 0, 70h, TILES, no_sprites, still
        ENTRY "text-colour-0", 0, ON + M1, 0Eh, 0FFh, 0, 05h, TILES, no_sprites, still
        ENTRY "blanked", M3, OFF, 0Eh, 0FFh, 3, 0F6h, TILES, priority, still
        ENTRY "4k", 0, ON - 80h, 0Eh, 80h, 0, 01h, TILES, no_sprites, still
        ENTRY "sprites-8", 0, ON, 0Eh, 6Eh, 0, 01h, EMPTY, sizes, still
        ENTRY "sprites-8-magnified", 0, ON + MAGNIFIED, 0Eh, 6Eh, 0, 01h, EMPTY, sizes, still
        ENTRY "sprites-16", 0, ON + LARGE, 0Eh, 6Eh, 0, 01h, EMPTY, sizes, still
        ENTRY "sprites-16-magnified", 0, ON + LARGE + MAGNIFIED, 0Eh, 6Eh, 0, 01h, EMPTY, sizes, still
        ENTRY "sprites-early-clock", 0, ON + LARGE + MAGNIFIED, 0Eh, 6Eh, 0, 04h, EMPTY, early, still
        ENTRY "sprites-edges", 0, ON + LARGE, 0Eh, 6Eh, 0, 04h, EMPTY, edges, still
        ENTRY "sprites-y-wrap", 0, ON + LARGE + MAGNIFIED, 0Eh, 6Eh, 0, 04h, EMPTY, wrap, still
        ENTRY "sprites-priority", M3, ON + LARGE + MAGNIFIED, 0Eh, 0FFh, 3, 01h, TILES, priority, still
        ENTRY "sprites-multicolour", 0, ON + M2 + LARGE, 0Eh, 0FFh, 4, 01h, TILES, priority, still
        ENTRY "sprites-four-a-line", 0, ON + LARGE, 0Eh, 6Eh, 0, 01h, EMPTY, crowd, still
        ENTRY "sprites-terminator", 0, ON + LARGE, 0Eh, 6Eh, 0, 01h, EMPTY, terminated, still
        ENTRY "cloning-r4-0", M3, ON + LARGE, 0Eh, 9Fh, 0, 01h, EMPTY, clones, still
        ENTRY "cloning-r4-1", M3, ON + LARGE, 0Eh, 0FFh, 1, 01h, EMPTY, clones, still
        ENTRY "cloning-r4-2", M3, ON + LARGE, 0Eh, 0FFh, 2, 01h, EMPTY, clones, still
        ENTRY "cloning-none", M3, ON + LARGE, 0Eh, 9Fh, 3, 01h, EMPTY, clones, still
        ENTRY "beam-backdrop", 0, ON, 0Eh, 6Eh, 0, 01h, EMPTY, no_sprites, backdrop_steps
        ENTRY "beam-names", 0, ON, 0Eh, 6Eh, 0, 01h, TILES, no_sprites, name_steps
        ENTRY "beam-patterns", 0, ON, 0Eh, 6Eh, 0, 01h, TILES, no_sprites, pattern_steps
        ENTRY "beam-mode", 0, ON, 0Eh, 6Eh, 4, 01h, TILES, no_sprites, mode_steps
        ENTRY "beam-blanking", 0, ON, 0Eh, 6Eh, 0, 04h, TILES, no_sprites, blanking_steps
        ENTRY "beam-vram", 0, ON, 0Eh, 6Eh, 0, 01h, TILES, no_sprites, vram_race
        ENTRY "beam-sprites", 0, ON + LARGE + MAGNIFIED, 0Eh, 6Eh, 0, 01h, EMPTY, raced, sprite_race
        db 0
