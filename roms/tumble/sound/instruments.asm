; Instruments: what a note does in each frame of its life.

; The plain note, for one frame at each of the volumes given (0-15).
volumes macro level
        rept 16
        if nul level
        exitm
        endif
        db level, 0
        .shift
        endm
        endm

; One frame, some semitones above the note. A third (4) turns minor with the chord.
above macro level, semitones
        db level, semitones
        endm

; One frame with a little added to the tone period: vibrato.
bend macro level, amount
        db (1 shl FRAME_BEND_BIT) + level, amount
        endm

; One frame of noise, from 1 (a hiss) to 31 (a rumble).
noise macro level, period
        db (1 shl FRAME_NOISE_BIT) + level, period
        endm

; Starts the hardware envelope, which dies away in `time` x 37 ms. 0 lets it run on.
pluck macro time
        db 1 shl FRAME_PLUCK_BIT, time
        endm

; Repeats the last few frames for as long as the note lasts.
sustain macro frames
        db 1 shl FRAME_LOOP_BIT, 255 - 2 * frames
        endm

LEAD            equ 0
FLUTE           equ 1
BELL            equ 2
BASS            equ 3
PLUCKED_BASS    equ 4
CHORD_STAB      equ 5
HARP            equ 6
HORN            equ 7
BLIP            equ 8
SOFT_BLIP       equ 9
SPARKLE         equ 10
CRASH           equ 11
RUMBLE          equ 12

instruments:
        dw lead_frames, flute_frames, bell_frames, bass_frames, plucked_bass_frames
        dw chord_stab_frames, harp_frames, horn_frames, blip_frames, soft_blip_frames
        dw sparkle_frames, crash_frames, rumble_frames

unpitched_instruments:
        dw rest_frames, kick_frames, snare_frames, hat_frames

; ---- For melodies

lead_frames:                            ; a firm attack, then vibrato
        volumes 14, 13, 13, 12, 12, 12, 12, 11, 11, 11, 11, 11
        bend 11, 1
        bend 11, 2
        bend 11, 1
        bend 11, 0
        bend 11, -1
        bend 11, -2
        bend 11, -1
        bend 11, 0
        sustain 8

flute_frames:                           ; swells, then wavers
        volumes 9, 11, 12, 13, 13, 13, 12, 12, 12, 12
        bend 12, 1
        bend 12, 1
        bend 11, 1
        bend 11, 0
        bend 11, -1
        bend 11, -1
        bend 11, -1
        bend 11, 0
        bend 11, 1
        bend 11, 1
        sustain 8

bell_frames:                            ; struck an octave up, with an echo
        above 13, OCTAVE
        volumes 14, 13, 12, 12, 11, 11, 10, 10, 9, 9, 8, 8, 10, 10, 9, 9
        volumes 8, 8, 7, 7, 6
        sustain 1

; ---- For the accompaniment

bass_frames:
        volumes 14, 13, 13, 12, 12, 11, 11, 10, 10, 9, 8
        sustain 1

plucked_bass_frames:
        pluck 16
        pluck 0
        sustain 1

chord_stab_frames:                      ; three notes in quick turn pass for a chord
        above 11, 0
        above 11, MAJOR_THIRD
        above 11, 7
        above 10, 0
        above 10, MAJOR_THIRD
        above 9, 7
        above 8, 0
        above 8, MAJOR_THIRD
        above 8, 7
        sustain 3

harp_frames:
        volumes 11, 11, 10, 9, 9, 8, 8, 7, 7, 6
        sustain 1

horn_frames:
        volumes 9, 11, 12, 11, 11, 10
        sustain 1

; ---- Drums. Their note is C2.

kick_frames:
        above 13, 19
        above 13, 10
        above 12, 3
        above 9, 0
rest_frames:
        volumes 0
        sustain 1

snare_frames:
        above 13, 22
        noise 12, 6
        noise 11, 8
        noise 9, 8
        noise 7, 6
        noise 5, 6
        volumes 0
        sustain 1

hat_frames:
        noise 9, 1
        noise 6, 1
        volumes 0
        sustain 1

; ---- For effects

blip_frames:
        volumes 14, 13, 12, 11, 10, 8, 6, 4, 0
        sustain 1

soft_blip_frames:
        volumes 11, 10, 8, 5, 0
        sustain 1

sparkle_frames:                         ; flickers between two octaves as it fades
        irp level, 14, 13, 12, 11, 9, 7, 5
        above level, 0
        above level, OCTAVE
        endm
        volumes 0
        sustain 1

crash_frames:
        noise 15, 10
        above 15, 0
        irp level, 15, 14, 13, 12, 11, 10, 8, 6, 4
        noise level, 32 - level
        noise level, 35 - level
        endm
        volumes 0
        sustain 1

rumble_frames:
        noise 10, 28
        above 12, 0
        noise 8, 22
        noise 5, 18
        volumes 0
        sustain 1
