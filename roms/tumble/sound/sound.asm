; The sound driver's entry points, still silent.
tune_playing    equ sound_ram
init_sound:
run_sound:
play_tune:
play_effect:
pause_sound:
resume_sound:
        ret
