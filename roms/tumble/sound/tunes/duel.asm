; The duel: a gallop in A minor, in which two instruments answer each other.

duel_tune:
        tune 5, duel_melody, duel_bass, duel_harmony
        metre 16

duel_melody:
        use LEAD
        accompany duel_challenge, Am
        use BELL
        bar C6,2, B5,1, A5,1, E5,2, A5,2, C6,4, r,4
        use LEAD
        accompany duel_challenge, G
        use BELL
        bar B5,2, A5,1, G5,1, D5,2, G5,2, B5,4, r,4
        use LEAD
        bar A5,3, G5,3, F5,2, C5,4, F5,2, A5,2
        bar D6,3, C6,3, A5,2, F5,4, A5,2, D6,2
        bar B5,2, C6,1, B5,1, Gs5,2, B5,2, E6,6, r,2
        bar E5,2, F5,2, Gs5,2, A5,2, B5,2, Gs5,2, E5,2, B4,2
        accompany duel_challenge, Dm, Am, Bb
        bar Gs5,3, A5,3, B5,2, E5,2, D5,2, C5,2, B4,2
        again duel_melody
duel_challenge:
        bar C5,2, C5,1, C5,1, G5,2, E5,2, C6,3, G5,3, r,2
        end_figure

duel_bass:
        use BASS
        accompany duel_gallop, Am, Am, G, G, F, Dm, E, E, Dm, Am, Bb, E
        again duel_bass
duel_gallop:
        bar C3,2, C3,1, C3,1, G3,2, C3,2, C3,2, C3,1, C3,1, E3,2, G3,2
        end_figure

duel_harmony:
        use CHORD_STAB
        accompany duel_drums, Am, Am, G, G, F, Dm, E, E, Dm, Am, Bb, E
        again duel_harmony
duel_drums:
        bar kick,2, C4,2, snare,2, C4,2, kick,2, C4,2, snare,2, snare,1, hat,1
        end_figure
