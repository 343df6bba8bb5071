; Music and effects.
;
; Three voices play the tune: the melody on channel A, the bass on B, and chords
; and drums on C. A fourth plays effects and borrows channel C, while the third
; goes on unheard and so keeps its place. Time is counted in frames, so like the
; game, the music is a sixth slower at 50 Hz.
;
; The game only leaves requests, each a single byte, and run_sound acts on them.
; That is why none of these routines needs interrupts off.

        include "sound/notation.inc"

tune_playing    equ sound_ram           ; TUNE_*, or 0 when it has ended
tune_request    equ sound_ram + 1
effect_playing  equ sound_ram + 2       ; EFFECT_*, or 0
effect_request  equ sound_ram + 3
sound_paused    equ sound_ram + 4
sound_busy      equ sound_ram + 5       ; 1 while run_sound runs
tune_tempo      equ sound_ram + 6       ; frames in a step
tune_clock      equ sound_ram + 7       ; frames until the next step
pluck_request   equ sound_ram + 8       ; high byte of an envelope period to start, or 0
psg_copy        equ sound_ram + 9       ; R0-R10 as this frame wants them
PSG_COPY_SIZE   equ 11
PSG_NOISE       equ 6
voice_a         equ psg_copy + PSG_COPY_SIZE
voice_b         equ voice_a + VOICE_SIZE
voice_c         equ voice_b + VOICE_SIZE
voice_effect    equ voice_c + VOICE_SIZE
SOUND_RAM_USED  equ voice_effect + VOICE_SIZE - sound_ram

; The top bits of R7 must be 10: they make the joystick ports an input and an output.
MIXER_TONES     equ 0xB8
MIXER_NOISE_C   equ 0x9C                ; tones on A and B, noise on C
READ_AHEAD      equ 3                   ; frames
SHAPE_DECAY     equ 0x09                ; one fall, then silence

; Stops all sound. Changes AF, B, HL.
init_sound:
        ld hl, sound_ram
        ld b, SOUND_RAM_USED
        xor a
_clear: ld (hl), a
        inc hl
        djnz _clear
        ret

; Starts tune A (TUNE_*) in place of any other, and ends a pause. Changes AF.
play_tune:
        ld (tune_request), a            ; first, or the old tune's end could clear the next
        ld (tune_playing), a
        ; Falls through.

; Lets the tune go on from where it was paused. Changes AF.
resume_sound:
        xor a
        ld (sound_paused), a
        ret

; Holds the tune, and plays the pause chime. Changes AF.
pause_sound:
        ld a, EFFECT_PAUSE
        ld (sound_paused), a
        ; Falls through.

; Starts effect A (EFFECT_*), unless a more important one is playing. Changes F.
play_effect:
        push hl
        ld hl, effect_request
        cp (hl)
        jr c, _done
        ld (hl), a
_done:  pop hl
        ret

; Plays one frame. Call it on every interrupt, with interrupts off. WRTPSG turns
; them on, so another may come in on top; that one returns at once.
; Changes AF, BC, DE, HL, IX.
run_sound:
        ld hl, sound_busy
        bit 0, (hl)
        ret nz
        inc (hl)
        call run_tune
        call run_effect
        call send_psg_copy
        xor a
        ld (sound_busy), a
        ret

; Puts this frame of the tune, or silence, in psg_copy.
run_tune:
        ld a, (tune_request)
        or a
        jr nz, _start
        ld a, (sound_paused)
        or a
        jr nz, _silence
        ld a, (tune_playing)
        or a
        jr z, _silence
        call count_time
        jr c, _ended
        ld ix, voice_a
        call sound_voice
        ld (psg_copy), hl
        ld (psg_copy + PSG_VOLUME), a
        ld ix, voice_b
        call sound_voice
        ld (psg_copy + 2), hl
        ld (psg_copy + PSG_VOLUME + 1), a
        ld ix, voice_c
        jp sound_channel_c
_start: call start_tune
        jr _silence
_ended: xor a
        ld (tune_playing), a
_silence:
        ld a, MIXER_TONES
        ld (psg_copy + PSG_MIXER), a
        ld hl, 0
        ld (psg_copy + PSG_VOLUME), hl
        ld (psg_copy + PSG_VOLUME + 1), hl
        ret

; Reading a score is the costly part, so the voices read their next notes in turn,
; in the last three frames of a step. They strike them together in the first.
; Out: carry if the tune has ended.
count_time:
        ld hl, tune_clock
        dec (hl)
        jr z, _strike
        ld a, (hl)
        cp READ_AHEAD + 1
        ret nc
        ld hl, _readers - 2
        call sound_table_entry
        push hl
        pop ix
        jp step_voice
_readers:
        dw voice_c, voice_b, voice_a
_strike:
        ld a, (tune_tempo)
        ld (hl), a
        ld ix, voice_a
        call strike_note
        ld ix, voice_b
        call strike_note
        ld ix, voice_c
        call strike_note
        or a
        ret

; Puts this frame of the effect, if there is one, over channel C.
run_effect:
        ld ix, voice_effect
        ld hl, effect_request
        ld a, (hl)
        ld (hl), 0
        or a
        call nz, start_effect
        ld a, (effect_playing)
        or a
        ret z
        call step_voice                 ; an effect's step is one frame
        jr c, _ended
        call strike_note
        jr sound_channel_c
_ended: xor a
        ld (effect_playing), a
        ret

; Gives channel C to voice IX. It is the only channel that plays noise.
sound_channel_c:
        call sound_voice
        ld (psg_copy + 4), hl
        ld b, MIXER_TONES
        bit FRAME_NOISE_BIT, c
        jr z, _set
        ld b, MIXER_NOISE_C
_set:   ld (psg_copy + PSG_VOLUME + 2), a
        ld a, b
        ld (psg_copy + PSG_MIXER), a
        ret

; In: A = tune.
start_tune:
        ld hl, tunes - 2
        call sound_table_entry
        ld a, (hl)
        inc hl
        ld (tune_tempo), a
        ld ix, voice_a
        call start_voice
        ld ix, voice_b
        call start_voice
        ld ix, voice_c
        call start_voice
        xor a
        ld (tune_request), a
        ld a, READ_AHEAD + 1
        ld (tune_clock), a
        ret

; In: A = effect, IX = voice_effect.
start_effect:
        ld hl, effect_playing
        cp (hl)
        ret c
        ld (hl), a
        add a, a
        ld e, a
        ld d, 0
        ld hl, effects - 2
        add hl, de
        jp start_voice

; Writes R0-R10, and starts the hardware envelope if a note was plucked.
send_psg_copy:
        ld hl, psg_copy
        ld d, 0
        ld b, PSG_COPY_SIZE
_next:  ld a, d
        ld e, (hl)
        call WRTPSG
        inc hl
        inc d
        djnz _next
        ld hl, pluck_request
        ld a, (hl)
        or a
        ret z
        ld (hl), b
        ld e, a
        ld a, PSG_ENVELOPE + 1
        call WRTPSG
        ld a, PSG_SHAPE
        ld e, SHAPE_DECAY
        jp WRTPSG

        include "sound/voice.asm"
        include "sound/instruments.asm"
        include "sound/effects.asm"
        include "sound/tunes.asm"
