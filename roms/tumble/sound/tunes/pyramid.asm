; Pyramid: a caravan in D, with the flat second and sharp third of the desert.
pyramid_tune:
        tune 7, pyramid_melody, pyramid_bass, pyramid_harmony
        metre 16

pyramid_melody:
        use FLUTE
        phrase pyramid_opening
        bar G5,3, Bb5,1, A5,2, G5,2, Fs5,2, G5,2, Eb5,4
        bar Fs5,2, Eb5,2, D5,8, r,4
        phrase pyramid_opening
        bar C6,3, Bb5,1, A5,2, G5,2, Eb5,2, G5,2, C5,4
        bar D5,2, Fs5,2, D5,8, r,4
        use LEAD
        bar G5,2, r,1, G5,1, Bb5,2, D6,6, C6,2, Bb5,2
        bar C6,2, r,1, C6,1, G5,2, Eb5,6, r,4
        bar Eb5,2, G5,2, Bb5,2, Eb6,4, D6,2, C6,2, Bb5,2
        bar A5,1, Bb5,1, A5,2, Fs5,2, Eb5,2, D5,4, r,4
        again pyramid_melody
pyramid_opening:
        bar D5,3, A4,1, D5,2, Eb5,2, Fs5,4, r,2, A5,2
        bar G5,1, A5,1, G5,2, Fs5,2, Eb5,2, Fs5,4, D5,4
        end_figure

pyramid_bass:
        use PLUCKED_BASS
        accompany pyramid_gait, D, D, Eb, D, D, D, Cm, D, Gm, Cm, Eb, D
        again pyramid_bass
pyramid_gait:
        bar C3,3, C3,3, G2,2, C3,4, G2,2, E3,2
        end_figure

pyramid_harmony:
        use CHORD_STAB
        accompany pyramid_drums, D, D, Eb, D, D, D, Cm, D, Gm, Cm, Eb, D
        again pyramid_harmony
pyramid_drums:
        bar kick,2, C4,2, hat,2, C4,2, kick,2, hat,1, hat,1, snare,4
        end_figure
