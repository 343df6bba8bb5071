; The tunes that end. Their three voices are equally long, and the melody ends them.

stage_start_tune:
        tune 5, stage_start_melody, stage_start_bass, stage_start_harmony
        metre 22
stage_start_melody:
        use LEAD
        bar C5,2, E5,1, G5,2, E5,1, F5,2, A5,1, B5,2, D6,1, C6,8, r,2
        fine
stage_start_bass:
        use BASS
        bar C3,3, E3,3, F3,3, G3,3, C3,8, r,2
stage_start_harmony:
        use HORN
        bar G4,2, C5,1, E5,2, C5,1, C5,2, F5,1, D5,2, F5,1, E5,8, r,2

stage_clear_tune:
        tune 5, stage_clear_melody, stage_clear_bass, stage_clear_harmony
        metre 36
stage_clear_melody:
        use LEAD
        bar E5,1, G5,1, C6,2, G5,2, A5,1, C6,1, F6,2, C6,2, D6,2, B5,2, G5,2, A5,2, B5,2, D6,2, C6,10, r,2
        fine
stage_clear_bass:
        use BASS
        bar C3,4, E3,2, F3,4, Fs3,2, G3,4, D3,2, G2,4, B2,2, C3,2, G2,2, C2,6, r,2
stage_clear_harmony:
        use HORN
        bar C5,1, E5,1, G5,2, E5,2, F5,1, A5,1, C6,2, A5,2, B5,2, G5,2, D5,2, F5,2, G5,2, F5,2, E5,10, r,2

life_lost_tune:
        tune 6, life_lost_melody, life_lost_bass, life_lost_harmony
        metre 18
life_lost_melody:
        use FLUTE
        bar G5,1, Ab5,1, G5,2, Eb5,1, F5,1, Eb5,2, D5,1, B4,2, C5,6, r,1
        fine
life_lost_bass:
        use BASS
        bar C3,4, Ab2,4, G2,3, C2,6, r,1
life_lost_harmony:
        use HORN
        bar Eb5,4, C5,4, F4,3, Eb4,6, r,1

game_over_tune:                         ; the title's opening, slow and in the minor
        tune 9, game_over_melody, game_over_bass, game_over_harmony
        metre 30
game_over_melody:
        use FLUTE
        bar C5,2, Eb5,2, G5,2, Ab5,3, G5,1, F5,2, Eb5,2, F5,1, Eb5,1, C5,2, D5,2, B4,2, C5,7, r,1
        fine
game_over_bass:
        use HORN
        bar C3,6, F3,6, Ab2,6, G2,4, C2,7, r,1
game_over_harmony:
        use HARP
        bar Eb4,2, G4,2, Eb4,2, C5,2, Ab4,2, C5,2, C5,2, Ab4,2, Fs4,2, G4,2, F4,2, Eb4,7, r,1

duel_won_tune:
        tune 5, duel_won_melody, duel_won_bass, duel_won_harmony
        metre 44
duel_won_melody:
        use LEAD
        bar E5,2, A5,1, B5,1, Cs6,4, A5,4, D6,2, Cs6,1, B5,1, A5,2, Fs5,2, A5,4, B5,2, E6,2, D6,2, B5,2, Cs6,10, r,2
        fine
duel_won_bass:
        use BASS
        bar A2,4, E3,4, Cs3,4, D3,4, Fs3,4, D3,4, E3,4, E2,4, A2,10, r,2
duel_won_harmony:
        use CHORD_STAB
        bar kick,2, A4,2, snare,2, A4,2, A4,4, kick,2, D4,2, snare,2, D4,2, D4,4, E4,4, snare,2, snare,1, snare,1, A4,10, r,2
