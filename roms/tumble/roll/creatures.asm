; The things that come down the board.
;
; They live in `creatures`: MAX_CREATURES records of engine/objects.inc. The
; engine shows each one whose OBJ_STATE is not STATE_ABSENT as one sprite, and
; does nothing else to them. What they have to work with:
;
;   engine/hopping.asm    drop_object, start_hop, start_fall, move_object,
;                         object_cell, cell_ahead, touching_hero
;   engine/heroes.asm     kill_hero; the timers HERO_FAST, HERO_SLOW,
;                         HERO_LONG_HOP and HERO_INVINCIBLE need only be set
;   engine/score.asm      add_points
;   engine/interrupt.asm  random, and no other source of chance: demos depend on it
;   roll/cubes.asm        cube_at, top_face, roll_cube
;   memory.inc            stage, players, ticks; freeze_timer need only be set,
;                         and stops the clock, but the creatures must heed it

; Called when a stage or a life starts, after the engine has zeroed `creatures`.
; May change all.
reset_creatures:
        ret

; Called every tick of play after the heroes have moved, but not in a bonus
; stage. Has 14,000 T-states at most. May change all.
run_creatures:
        ret
