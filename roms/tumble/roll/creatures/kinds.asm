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

; A line of the table. The routines may change all but IX.
KIND_PATTERN    equ 0
KIND_COLOUR     equ 1
KIND_LEAVING    equ 2           ; starts its next hop
KIND_LANDING    equ 4           ; it has landed on the cube whose byte is in B
KIND_MEETING    equ 6           ; it touches the hero in IY

kind    macro pattern, colour, leaving, landing, meeting
        db pattern, colour
        dw leaving, landing, meeting
        endm

kinds:  ;    pattern            colour             leaving    landing        meeting
        kind SPRITE_FLEE,       FLEE_COLOUR,       descend,   no_matter,     take_bell
        kind SPRITE_FREEZE,     FREEZE_COLOUR,     descend,   no_matter,     take_snowflake
        kind SPRITE_FAST,       FAST_COLOUR,       descend,   no_matter,     take_carrot
        kind SPRITE_SLOW,       SLOW_COLOUR,       descend,   no_matter,     take_snail
        kind SPRITE_LONG_HOP,   LONG_HOP_COLOUR,   descend,   no_matter,     take_spring
        kind SPRITE_INVINCIBLE, INVINCIBLE_COLOUR, descend,   no_matter,     take_star
        kind SPRITE_SPINNER,    SPINNER_COLOUR,    spin_down, no_matter,     take_creature
        kind SPRITE_CHASER,     CHASER_COLOUR,     chase,     land_chaser,   attack
        kind SPRITE_BOUNCER,    BOUNCER_COLOUR,    descend,   land_bouncer,  attack
        kind SPRITE_CREATURE,   0,                 descend,   land_coloured, attack

; In: A = KIND_*.  Out: HL = that field of the creature's kind.  Changes AF, DE.
kind_field:
        ld e, a
        ld a, (ix + OBJ_KIND)
        add a, a
        add a, a
        add a, a
        add a, e
        ld e, a
        ld d, 0
        ld hl, kinds
        add hl, de
no_matter:
        ret

; Goes on to one of the routines of the creature's kind.  In: A = KIND_*; BC is passed on.
call_kind:
        call kind_field
        ld a, (hl)
        inc hl
        ld h, (hl)
        ld l, a
        jp (hl)
