; Boxes: a busy two-step in D minor.

boxes_tune:
        tune 7, boxes_melody, boxes_bass, boxes_harmony
        metre 8

boxes_melody:
        use HARP
        phrase boxes_opening
        bar G5,1, Bb5,1, D6,2, Bb5,1, G5,1, E5,2
        bar A5,2, Cs5,1, E5,1, A4,2, r,2
        phrase boxes_opening
        bar G5,1, F5,1, E5,2, A5,1, G5,1, Cs5,2
        bar D5,2, A4,2, D5,2, r,2
        again boxes_melody
boxes_opening:
        bar D5,1, r,1, F5,1, D5,1, A5,2, F5,2
        bar E5,1, r,1, G5,1, E5,1, C6,2, G5,2
        bar F5,1, A5,1, C6,1, A5,1, F5,2, C5,2
        bar D5,1, F5,1, Bb5,3, A5,1, F5,2
        end_figure

boxes_bass:
        use PLUCKED_BASS
        accompany boxes_tread, Dm, C, F, Bb, Gm, A, Dm, C, F, Bb, A, Dm
        again boxes_bass
boxes_tread:
        bar C3,2, G2,2, C3,2, E3,1, G2,1
        end_figure

boxes_harmony:
        use CHORD_STAB
        accompany boxes_knock, Dm, C, F, Bb, Gm, A, Dm, C, F, Bb, A, Dm
        again boxes_harmony
boxes_knock:
        bar kick,1, C5,1, hat,1, C5,1, snare,1, C5,1, hat,2
        end_figure
