; How music is written down.
;
; A score is what one voice plays. Lengths are in steps: a tune's tempo says how
; many frames a step lasts (at least 4), and in an effect it is one frame.
;
;   metre 16                    each bar from here on has 16 steps
;   use FLUTE                   the instrument of the notes that follow
;   bar C5,4, Fs5,2, r,2, ...   pitch and length in pairs; the assembler counts the steps
;   notes C5,4, ...             the same, uncounted
;   accompany walk, C, Am, F    plays the figure `walk` once on each chord
;   phrase hook                 plays the figure `hook` as it is written
;   again label                 goes on from the label
;   fine                        ends an effect or, in the melody, a tune
;
; A pitch is C1 to B7, with s for sharp and b for flat (see name_note); r is a
; rest, and kick, snare and hat are drums, for channel C only. Labels that macros
; are given cannot be local ones.
;
; A figure is a piece of score that closes with end_figure. It is written on a
; chord of C major. `accompany` moves it to each chord's root, at most a fourth
; down or a tritone up, and lowers its thirds on a minor chord. Figures do not nest.

; ---- What a voice remembers.
VOICE_FRAME             equ 0           ; word: the sounding note's next frame
VOICE_PITCH             equ 2
VOICE_FLAT_THIRD        equ 3           ; 1 if it belongs to a minor chord
VOICE_NEXT              equ 4           ; the same four bytes for the note just read
VOICE_SCORE             equ 8           ; word: the next byte of score
VOICE_WAIT              equ 10          ; steps until it is read
VOICE_LENGTH            equ 11          ; of the notes that follow
VOICE_INSTRUMENT        equ 12          ; word
VOICE_FIGURE            equ 14          ; word
VOICE_RETURN            equ 16          ; word: the score after the figure
VOICE_ROOT              equ 18          ; of the figure's chord, in semitones from C
VOICE_MINOR             equ VOICE_NEXT + VOICE_FLAT_THIRD
VOICE_SIZE              equ 19

; ---- The bytes of a score. Those below SCORE_UNPITCHED are semitones above C1.
SCORE_UNPITCHED         equ 0x60        ; plus a rest or a drum
SCORE_CHORD             equ 0x80        ; plus 2 x (root + LOWEST_ROOT), plus 1 if minor
SCORE_LENGTH            equ 0xA0        ; plus 1-63 steps
SCORE_INSTRUMENT        equ 0xE0        ; plus its number
SCORE_END_FIGURE        equ 0xFC
SCORE_FIGURE            equ 0xFD        ; and its address
SCORE_AGAIN             equ 0xFE        ; and an address
SCORE_FINE              equ 0xFF

OCTAVE                  equ 12
MAJOR_THIRD             equ 4
LOWEST_ROOT             equ 5           ; G, in semitones below C

PITCH_R                 equ SCORE_UNPITCHED     ; pasmo spells r as the register
PITCH_kick              equ SCORE_UNPITCHED + 1
PITCH_snare             equ SCORE_UNPITCHED + 2
PITCH_hat               equ SCORE_UNPITCHED + 3

; Names a note in seven octaves, and the major and minor chords on it.
name_note macro semitone, major, minor, in1, in2, in3, in4, in5, in6, in7
PITCH_##in1 equ semitone + 0 * OCTAVE
PITCH_##in2 equ semitone + 1 * OCTAVE
PITCH_##in3 equ semitone + 2 * OCTAVE
PITCH_##in4 equ semitone + 3 * OCTAVE
PITCH_##in5 equ semitone + 4 * OCTAVE
PITCH_##in6 equ semitone + 5 * OCTAVE
PITCH_##in7 equ semitone + 6 * OCTAVE
CHORD_##major equ SCORE_CHORD + 2 * ((semitone + LOWEST_ROOT) mod OCTAVE)
CHORD_##minor equ CHORD_##major + 1
        endm

        name_note 0,  C,   Cm,  C1,  C2,  C3,  C4,  C5,  C6,  C7
        name_note 1,  Cs,  Csm, Cs1, Cs2, Cs3, Cs4, Cs5, Cs6, Cs7
        name_note 2,  D,   Dm,  D1,  D2,  D3,  D4,  D5,  D6,  D7
        name_note 3,  Ds,  Dsm, Ds1, Ds2, Ds3, Ds4, Ds5, Ds6, Ds7
        name_note 3,  Eb,  Ebm, Eb1, Eb2, Eb3, Eb4, Eb5, Eb6, Eb7
        name_note 4,  E,   Em,  E1,  E2,  E3,  E4,  E5,  E6,  E7
        name_note 5,  F,   Fm,  F1,  F2,  F3,  F4,  F5,  F6,  F7
        name_note 6,  Fs,  Fsm, Fs1, Fs2, Fs3, Fs4, Fs5, Fs6, Fs7
        name_note 7,  G,   Gm,  G1,  G2,  G3,  G4,  G5,  G6,  G7
        name_note 8,  Gs,  Gsm, Gs1, Gs2, Gs3, Gs4, Gs5, Gs6, Gs7
        name_note 8,  Ab,  Abm, Ab1, Ab2, Ab3, Ab4, Ab5, Ab6, Ab7
        name_note 9,  A,   Am,  A1,  A2,  A3,  A4,  A5,  A6,  A7
        name_note 10, Bb,  Bbm, Bb1, Bb2, Bb3, Bb4, Bb5, Bb6, Bb7
        name_note 11, B,   Bm,  B1,  B2,  B3,  B4,  B5,  B6,  B7

metre macro steps
bar_steps defl steps
        endm

use macro instrument
        db SCORE_INSTRUMENT + instrument
        endm

; The body of `notes` and `bar`: one note, with its length only if that changes.
one_note macro pitch, steps
        if steps != last_steps
        db SCORE_LENGTH + steps
        endif
        db PITCH_##pitch
last_steps defl steps
steps_so_far defl steps_so_far + steps
        endm

notes macro pitch, steps
last_steps defl 0
steps_so_far defl 0
        rept 32
        if nul pitch
        exitm
        endif
        one_note pitch, steps
        .shift
        .shift
        endm
        endm

bar macro pitch, steps
last_steps defl 0
steps_so_far defl 0
        rept 32
        if nul pitch
        exitm
        endif
        one_note pitch, steps
        .shift
        .shift
        endm
        if steps_so_far != bar_steps
        .error This bar does not fit the metre
        endif
        endm

accompany macro figure, chord
        db SCORE_FIGURE
        dw figure
        rept 16
        if nul chord
        exitm
        endif
        db CHORD_##chord
        .shift
        endm
        endm

phrase macro figure
        db SCORE_FIGURE
        dw figure
        db CHORD_C
        endm

end_figure macro
        db SCORE_END_FIGURE
        endm

again macro place
        db SCORE_AGAIN
        dw place
        endm

fine macro
        db SCORE_FINE
        endm

; ---- An instrument is a list of frames, each two bytes: a volume with these
; flags, and a value. sound/instruments.asm has a macro for each kind.
FRAME_PLUCK_BIT         equ 4           ; as in R8-R10: follow the hardware envelope
FRAME_BEND_BIT          equ 5
FRAME_NOISE_BIT         equ 6
FRAME_LOOP_BIT          equ 7
FRAME_VOLUME            equ 0x1F        ; mask
