; The moves of the demos. roll/demos.asm plays them.

DEMO_SEED       equ 1
DEMO_SOLO_STAGE equ 12
DEMO_DUEL_STAGE equ 33

recording_solo:
        move UP_RIGHT, 9
        move DOWN_RIGHT, 6
        move UP_LEFT, 6
        move DOWN_LEFT, 1
        move UP_LEFT, 3
        move UP_RIGHT, 8
        move UP_LEFT, 6
        move DOWN_RIGHT, 3
        move UP_LEFT, 8
        move DOWN_RIGHT, 4
        move UP_LEFT, 3
        move DOWN_RIGHT, 2
        move DOWN_LEFT, 3
        move UP_RIGHT, 2
        move DOWN_RIGHT, 2
        move DOWN_RIGHT, 3
        move DOWN_RIGHT, 2
        move UP_RIGHT, 3
        move DOWN_LEFT, 2
        move UP_RIGHT, 2
        db RECORDING_END

recording_duel_1:
        move UP_RIGHT, 9
        move DOWN_RIGHT, 6
        move UP_LEFT, 6
        move DOWN_RIGHT, 1
        move DOWN_LEFT, 3
        move DOWN_RIGHT, 8
        move UP_RIGHT, 6
        move DOWN_LEFT, 3
        move UP_RIGHT, 8
        move UP_LEFT, 4
        move UP_LEFT, 3
        move UP_RIGHT, 2
        move DOWN_RIGHT, 3
        move UP_LEFT, 2
        move UP_LEFT, 2
        move UP_RIGHT, 3
        move UP_RIGHT, 2
        move UP_LEFT, 3
        move DOWN_LEFT, 2
        move DOWN_RIGHT, 2
        move UP_LEFT, 4
        db RECORDING_END

recording_duel_2:
        move UP_RIGHT, 9
        move DOWN_LEFT, 2
        move UP_RIGHT, 8
        move DOWN_LEFT, 8
        move UP_RIGHT, 2
        move DOWN_LEFT, 4
        move DOWN_RIGHT, 2
        move UP_LEFT, 3
        move DOWN_RIGHT, 2
        move UP_RIGHT, 3
        move UP_LEFT, 1
        move UP_LEFT, 3
        move DOWN_RIGHT, 6
        move DOWN_RIGHT, 3
        move DOWN_LEFT, 6
        move UP_RIGHT, 2
        move DOWN_LEFT, 3
        move UP_RIGHT, 1
        move DOWN_LEFT, 3
        db RECORDING_END
