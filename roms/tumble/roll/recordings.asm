; The moves of the demos.

DEMO_SEED       equ 1
DEMO_SOLO_STAGE equ 1
DEMO_DUEL_STAGE equ 33

recording_solo:
        move DOWN_LEFT, 6
        move DOWN_LEFT, 3
        move DOWN_LEFT, 3
        move DOWN_LEFT, 3
        move DOWN_RIGHT, 3
        db RECORDING_END

recording_duel_1:
recording_duel_2:
        db RECORDING_END
