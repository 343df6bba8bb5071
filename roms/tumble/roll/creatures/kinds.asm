; What each kind of creature looks like, and what it does.

; The values of OBJ_KIND: pick-ups, then the spinner, then the enemies.
HANDBELL        equ 0
SNOWFLAKE       equ 1
CARROT          equ 2
SNAIL           equ 3
SPRING          equ 4
STAR            equ 5
SPINNER         equ 6
CHASER          equ 7
BOUNCER         equ 8
COLOURED        equ 9           ; six of them, told apart by CREATURE_FACE
FIRST_ENEMY     equ CHASER

roll_kinds:
        ;    pattern            colour             leaving    landing        meeting
        kind SPRITE_FLEE,       FLEE_COLOUR,       descend,   no_matter,     take_bell
        kind SPRITE_FREEZE,     FREEZE_COLOUR,     descend,   no_matter,     take_snowflake
        kind SPRITE_FAST,       FAST_COLOUR,       descend,   no_matter,     take_carrot
        kind SPRITE_SLOW,       SLOW_COLOUR,       descend,   no_matter,     take_snail
        kind SPRITE_LONG_HOP,   LONG_HOP_COLOUR,   descend,   no_matter,     take_spring
        kind SPRITE_INVINCIBLE, INVINCIBLE_COLOUR, descend,   no_matter,     take_star
        kind SPRITE_SPINNER,    SPINNER_COLOUR,    spin_down, no_matter,     take_creature
        kind SPRITE_CHASER,     CHASER_COLOUR,     chase,     land_chaser,   bite
        kind SPRITE_BOUNCER,    BOUNCER_COLOUR,    descend,   land_bouncer,  bite
        kind SPRITE_CREATURE,   0,                 descend,   land_coloured, bite
