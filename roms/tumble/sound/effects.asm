; The effects, in the order of EFFECT_*. Their lengths are in frames.

effects:
        dw creature_hop_effect, roll_effect, hop_effect, menu_move_effect
        dw score_tick_effect, undone_effect, colour_step_effect, cube_finished_effect
        dw time_warning_effect, hatch_effect, pick_up_effect, freeze_effect
        dw disc_effect, chaser_lured_effect, line_effect, fall_effect
        dw hit_effect, menu_select_effect, extra_life_effect, pause_effect

creature_hop_effect:
        use SOFT_BLIP
        notes G3,1, D3,1, A3,2
        fine

roll_effect:
        use RUMBLE
        notes G2,3, C2,4
        fine

hop_effect:
        use BLIP
        notes G4,1, E4,1, G4,1, B4,1, D5,1, G5,3
        fine

menu_move_effect:
        use BLIP
        notes E5,2, B5,5
        fine

score_tick_effect:
        use BLIP
        notes G6,1, C6,1, r,1
        fine

undone_effect:
        use BLIP
        notes Eb4,3, A3,6
        fine

colour_step_effect:
        use SPARKLE
        notes E5,3, G5,8
        fine

cube_finished_effect:
        use SPARKLE
        notes G5,3, C6,3, E6,12
        fine

time_warning_effect:
        use BLIP
        notes B6,4, r,2, B6,6
        fine

hatch_effect:
        use CRASH
        notes C6,2, r,2, C6,2
        use BLIP
        notes A6,2, Bb6,5, A6,2, G6,2, Eb6,6
        fine

pick_up_effect:
        use BLIP
        notes C5,2, G5,2, E5,2, C6,2, G5,2, E6,2, C6,2, G6,7
        fine

freeze_effect:
        use SPARKLE
        notes B6,3, Fs6,3, A6,3, E6,3, G6,3, D6,3, F6,3, C6,14
        fine

disc_effect:
        use SPARKLE
        accompany rising_figure, G, A, B, Cs, Eb, F
        fine
rising_figure:
        notes C5,4, E5,4, G5,4, C6,4
        end_figure

chaser_lured_effect:
        use BLIP
        notes C6,2, Fs5,2, A5,2, Eb5,2, Fs5,2, C5,2, Eb5,2, A4,2, C5,2, Fs4,2, r,3
        use SPARKLE
        notes G5,4, D6,14
        fine

line_effect:
        use SPARKLE
        notes C5,3, E5,3, G5,3, D5,3, Fs5,3, A5,3, E5,3, Gs5,3, B5,3, E6,14
        fine

fall_effect:
        use BLIP
        accompany falling_figure, F, Cs, A
        notes F5,2, E5,2, Eb5,2, D5,2, Cs5,2, C5,2, B4,2, Bb4,2, Ab4,2, Fs4,2, r,4
        use CRASH
        notes C2,20
        fine
falling_figure:
        notes C6,2, B5,2, Bb5,2, A5,2
        end_figure

hit_effect:
        use CRASH
        notes C4,3, Fs3,3, C3,20
        fine

menu_select_effect:
        use SPARKLE
        notes C5,3, G5,3, C6,3, G6,14
        fine

extra_life_effect:
        use SPARKLE
        notes F5,4, A5,4, C6,4, F6,8, D6,4, F6,4, A6,14
        fine

pause_effect:
        use BELL
        notes A5,6, D6,6, Fs6,6, D6,16
        fine
