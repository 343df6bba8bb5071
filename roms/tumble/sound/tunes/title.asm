; The title: C major, with a tune that hops in threes across the beat.

title_tune:
        tune 6, title_melody, title_bass, title_harmony
        metre 16

title_melody:
        use LEAD
        bar C5,3, E5,3, G5,2, r,2, E5,2, G5,2, A5,2
        bar C6,3, B5,3, A5,2, E5,6, r,2
        bar F5,3, A5,3, C6,2, r,2, A5,2, G5,2, F5,2
        bar E5,3, F5,3, E5,2, D5,6, r,2
        bar C5,3, E5,3, G5,2, r,2, E5,2, G5,2, A5,2
        bar B5,3, A5,3, Gs5,2, E5,4, Fs5,2, Gs5,2
        bar A5,3, C6,3, A5,2, F5,2, A5,2, C6,2, D6,2
        bar B5,3, A5,3, B5,2, G5,6, r,2
        use FLUTE
        bar A5,6, G5,2, A5,2, C6,4, A5,2
        bar B5,6, A5,2, B5,2, D6,4, B5,2
        bar E6,3, D6,3, B5,2, G5,4, B5,4
        bar C6,3, B5,3, A5,2, E5,6, r,2
        use LEAD
        bar F5,2, A5,2, D6,4, C6,2, A5,2, F5,4
        bar Ab5,2, C6,2, F6,4, D6,2, C6,2, Ab5,4
        bar G5,3, C6,3, E6,2, D6,3, B5,3, G5,2
        bar C6,6, r,2, G5,2, F5,2, E5,2, D5,2
        again title_melody

title_bass:
        use BASS
        accompany title_bounce, C, Am, F, G, C, E, F, G
        accompany title_climb, F, G, Em, Am, Dm, Fm
        bar G2,3, G2,3, G3,2, G2,3, A2,3, B2,2
        bar C3,4, G2,2, C2,2, r,2, G2,2, A2,2, B2,2
        again title_bass
title_bounce:
        bar C3,3, C3,3, G2,2, C3,2, C4,2, G2,2, G3,2
        end_figure
title_climb:
        bar C3,4, C3,2, E3,2, G3,2, C4,2, G3,2, E3,2
        end_figure

title_harmony:
        use CHORD_STAB
        accompany title_offbeat, C, Am, F, G, C, E, F, G
        use HARP
        accompany title_ripple, F, G, Em, Am
        use CHORD_STAB
        accompany title_offbeat, Dm, Fm
        bar kick,2, C5,2, snare,2, C5,2, kick,2, G4,2, snare,2, G4,2
        bar C5,6, kick,2, snare,2, snare,1, snare,1, snare,2, snare,2
        again title_harmony
title_offbeat:
        bar kick,2, C5,2, snare,2, C5,1, hat,1, kick,2, C5,2, snare,2, C5,2
        end_figure
title_ripple:
        bar kick,1, G4,1, C5,1, E5,1, snare,1, E5,1, C5,1, G4,1, kick,1, G4,1, C5,1, E5,1, snare,1, E5,1, C5,1, G4,1
        end_figure
