; The three stage tunes. Hops take channel C so often that melody and bass must
; carry the harmony between them.

; Stages 1-10: an easy shuffle in F major over a walking bass.
stroll_tune:
        tune 7, stroll_melody, stroll_bass, stroll_harmony
        metre 12

stroll_melody:
        use FLUTE
        phrase stroll_opening
        bar Bb4,2, D5,1, G5,2, F5,1, r,2, D5,1, Bb4,3
        bar C5,2, D5,1, E5,2, G5,4, r,3
        phrase stroll_opening
        bar G5,2, F5,1, D5,2, Bb4,1, C5,2, E5,1, G5,2, E5,1
        bar F5,6, r,3, Eb5,3
        use LEAD
        bar D5,5, F5,1, Bb5,3, A5,2, G5,1
        bar F5,2, r,1, F5,2, Cs5,4, r,3
        bar C5,5, F5,1, A5,3, G5,2, F5,1
        bar Fs5,2, r,1, A5,2, D5,4, r,3
        bar B4,2, D5,1, G5,2, A5,1, B5,3, G5,3
        bar Bb5,2, A5,1, G5,2, D5,4, F5,3
        bar E5,2, G5,1, C6,2, Bb5,1, r,2, G5,1, E5,3
        bar C5,2, r,1, C5,2, D5,1, C5,2, Bb4,1, G4,3
        again stroll_melody
stroll_opening:
        bar A4,2, C5,1, F5,2, A5,1, r,2, G5,1, F5,3
        bar A5,2, F5,1, E5,2, D5,4, r,3
        end_figure

stroll_bass:
        use BASS
        accompany stroll_walk, F, Dm, Gm, C, F, Dm
        bar G2,3, Bb2,3, C3,3, E3,3
        bar F3,3, C3,3, F2,3, A2,3
        accompany stroll_walk, Bb, Bbm, F, D, G, Gm, C
        bar C3,3, Bb2,3, G2,3, E3,3
        again stroll_bass
stroll_walk:
        bar C3,3, E3,3, G3,3, E3,2, G2,1
        end_figure

stroll_harmony:
        use CHORD_STAB
        accompany stroll_swing, F, F, Dm, Dm, Gm, Gm, C, C, F, F, Dm, Dm, Gm, C, F, F
        accompany stroll_swing, Bb, Bb, Bbm, Bbm, F, F, D, D, G, G, Gm, Gm, C, C, C, C
        again stroll_harmony
stroll_swing:
        notes hat,2, hat,1, C4,2, hat,1 ; half a bar
        end_figure

; Stages 11-20: on tiptoe in D minor, over a plucked bass.
tiptoe_tune:
        tune 7, tiptoe_melody, tiptoe_bass, tiptoe_harmony
        metre 16

tiptoe_melody:
        use BELL
        phrase tiptoe_opening
        bar G5,2, r,1, G5,1, Bb5,2, G5,2, D5,2, E5,2, F5,2, G5,2
        bar E5,3, F5,1, E5,2, Cs5,2, A4,6, r,2
        phrase tiptoe_opening
        bar E5,2, Gs5,2, B5,2, Gs5,2, A5,2, G5,2, E5,2, Cs5,2
        bar D5,4, A4,2, D5,6, r,2, E5,2
        use FLUTE
        bar F5,6, A5,2, C6,4, A5,4
        bar G5,6, E5,2, C5,6, r,2
        bar D5,6, G5,2, Bb5,4, G5,4
        bar A5,6, F5,2, D5,6, r,2
        bar D5,2, F5,2, Bb5,4, A5,2, Bb5,2, D6,4
        bar Bb5,2, A5,2, G5,4, D5,2, G5,2, Bb5,4
        bar Gs5,4, B5,4, E5,4, Gs5,4
        bar A5,6, r,2, G5,2, F5,2, E5,2, Cs5,2
        again tiptoe_melody
tiptoe_opening:
        bar D5,2, r,1, D5,1, F5,2, D5,2, A5,2, Gs5,2, A5,4
        bar Bb5,2, r,1, A5,1, Bb5,2, F5,2, D5,6, r,2
        end_figure

tiptoe_bass:
        use PLUCKED_BASS
        accompany tiptoe_creep, Dm, Bb, Gm, A, Dm, Bb
        bar E3,4, B2,4, A2,4, Cs3,4
        accompany tiptoe_creep, Dm, F, C, Gm, Dm, Bb, Gm, E, A
        again tiptoe_bass
tiptoe_creep:
        bar C3,4, G2,4, C3,3, C3,1, E3,2, G2,2
        end_figure

tiptoe_harmony:
        use CHORD_STAB
        accompany tiptoe_tick, Dm, Bb, Gm, A, Dm, Bb
        bar hat,2, E4,2, hat,2, E4,2, hat,2, A4,2, snare,2, A4,2
        accompany tiptoe_tick, Dm
        use HARP
        accompany tiptoe_ripple, F, C, Gm, Dm, Bb, Gm, E, A
        again tiptoe_harmony
tiptoe_tick:
        bar hat,2, C4,1, r,1, hat,2, C4,1, r,1, hat,2, C4,1, r,1, snare,2, C4,1, hat,1
        end_figure
tiptoe_ripple:
        bar C4,2, G4,2, E4,2, G4,2, C5,2, G4,2, snare,2, G4,2
        end_figure

; Stages 21-50: a climb in E minor that breaks into G major.
summit_tune:
        tune 6, summit_melody, summit_bass, summit_harmony
        metre 16

summit_melody:
        use LEAD
        phrase summit_opening
        bar Fs5,3, G5,3, A5,2, r,2, Fs5,2, D5,2, Fs5,2
        bar Ds5,3, E5,3, Fs5,2, B4,6, r,2
        phrase summit_opening
        bar A5,3, B5,3, C6,2, r,2, B5,2, A5,2, G5,2
        bar Fs5,4, Ds5,2, Fs5,2, B5,6, r,2
        use FLUTE
        bar C6,6, B5,2, G5,4, E5,2, G5,2
        bar A5,6, G5,2, Fs5,4, D5,2, Fs5,2
        bar G5,3, A5,3, B5,2, D6,4, B5,2, A5,2
        bar B5,6, A5,2, G5,6, r,2
        use LEAD
        bar E5,2, A5,2, C6,2, E6,4, C6,2, A5,4
        bar E5,2, G5,2, C6,2, E6,4, C6,2, G5,4
        bar Fs5,3, Bb5,3, Cs6,2, E6,4, Cs6,4
        bar Ds6,6, B5,2, A5,2, G5,2, Fs5,2, Ds5,2
        again summit_melody
summit_opening:
        bar E5,3, B4,3, E5,2, r,2, Fs5,2, G5,2, B5,2
        bar G5,3, E5,3, C5,2, E5,6, r,2
        end_figure

summit_bass:
        use BASS
        accompany summit_drive, Em, C, D, B, Em, C, Am, B, C, D, G, Em, Am, C, Fs, B
        again summit_bass
summit_drive:
        bar C3,2, C3,1, C3,1, C4,2, C3,2, G2,2, C3,2, G3,2, E3,2
        end_figure

summit_harmony:
        use CHORD_STAB
        accompany summit_rock, Em, C, D, B, Em, C, Am, B
        use HARP
        accompany summit_run, C, D, G, Em, Am, C, Fs, B
        again summit_harmony
summit_rock:
        bar kick,2, hat,1, C4,1, snare,2, C4,2, kick,2, kick,2, snare,2, C4,2
        end_figure
summit_run:
        bar kick,1, E4,1, G4,1, C5,1, snare,2, G4,1, E4,1, kick,1, E4,1, G4,1, C5,1, snare,2, E5,1, C5,1
        end_figure
