; Mini: a clockwork polka in C.
mini_tune:
        tune 6, mini_melody, mini_bass, mini_harmony
        metre 16

mini_melody:
        use BELL
        phrase mini_opening
        bar A5,2, F5,2, A5,1, B5,1, C6,2, D6,4, A5,4
        bar B5,2, D6,2, G5,2, A5,2, B5,4, r,4
        phrase mini_opening
        bar F5,2, A5,2, D6,2, C6,2, B5,2, G5,2, A5,2, B5,2
        bar C6,4, G5,2, E5,2, C5,4, r,4
        again mini_melody
mini_opening:
        bar E5,2, G5,2, E5,1, F5,1, G5,2, C6,2, r,2, G5,4
        bar E5,2, A5,2, E5,1, Gs5,1, A5,2, C6,2, r,2, E6,4
        end_figure

mini_bass:
        use BASS
        accompany mini_oom, C, C, Am, Am, F, Dm, G, G, C, C, Am, Am, Dm, G, C, C
        again mini_bass
mini_oom:
        notes C3,2, r,2, G2,2, r,2      ; half a bar
        end_figure

mini_harmony:
        use CHORD_STAB
        accompany mini_pah, C, C, Am, Am, F, Dm, G, G, C, C, Am, Am, Dm, G, C, C
        again mini_harmony
mini_pah:
        notes hat,2, C5,2, hat,2, C5,2
        end_figure
