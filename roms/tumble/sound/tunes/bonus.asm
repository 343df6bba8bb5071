; The bonus stage: a music-box waltz in G major.

bonus_tune:
        tune 9, bonus_melody, bonus_bass, bonus_harmony
        metre 6

bonus_melody:
        use BELL
        phrase bonus_opening
        bar C6,1, B5,1, A5,1, G5,1, E5,2
        bar A5,1, G5,1, E5,1, Cs5,1, E5,2
        bar Fs5,2, A5,2, D6,2
        bar C6,2, A5,2, Fs5,2
        phrase bonus_opening
        bar E5,1, G5,1, C6,2, E6,2
        bar Eb6,2, C6,2, G5,2
        bar Fs5,1, G5,1, A5,2, Fs5,2
        bar G5,4, r,2
        again bonus_melody
bonus_opening:
        bar D5,1, G5,1, B5,2, G5,2
        bar Ds5,1, Fs5,1, B5,2, Fs5,2
        bar E5,1, G5,1, B5,1, E6,1, D6,2
        bar B5,4, G5,2
        end_figure

bonus_bass:
        use PLUCKED_BASS
        accompany bonus_oom, G, B, Em, G, C, A, D, D, G, B, Em, G, C, Cm, D, G
        again bonus_bass
bonus_oom:
        bar C3,4, G3,2
        end_figure

bonus_harmony:
        use CHORD_STAB
        accompany bonus_pah, G, B, Em, G, C, A, D, D, G, B, Em, G, C, Cm, D, G
        again bonus_harmony
bonus_pah:
        bar hat,2, C5,1, r,1, C5,1, r,1
        end_figure
