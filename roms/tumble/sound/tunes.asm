; The tunes, in the order of TUNE_*.

; A tune's heading: the frames in a step, and the scores of its three voices.
tune macro tempo, melody, bass, harmony
        db tempo
        dw melody, bass, harmony
        endm

tunes:  dw title_tune, stroll_tune, tiptoe_tune, summit_tune, bonus_tune, duel_tune
        dw stage_start_tune, stage_clear_tune, life_lost_tune, game_over_tune, duel_won_tune
        dw pyramid_tune, mini_tune, boxes_tune

        include "sound/tunes/title.asm"
        include "sound/tunes/stages.asm"
        include "sound/tunes/bonus.asm"
        include "sound/tunes/duel.asm"
        include "sound/tunes/jingles.asm"
        include "sound/tunes/pyramid.asm"
        include "sound/tunes/mini.asm"
        include "sound/tunes/boxes.asm"
