; A voice: it reads a score step by step, and plays each note on an instrument
; frame by frame. In all of these, IX points at the voice.

; In: HL points at the address of a score. Out: HL is past it. Changes A.
start_voice:
        ld a, (hl)
        ld (ix + VOICE_SCORE), a
        inc hl
        ld a, (hl)
        ld (ix + VOICE_SCORE + 1), a
        inc hl
        ld (ix + VOICE_WAIT), 1
        ld (ix + VOICE_FRAME), low rest_frames
        ld (ix + VOICE_FRAME + 1), high rest_frames
        xor a
        ld (ix + VOICE_ROOT), a
        ld (ix + VOICE_MINOR), a
        ret

; Moves on one step, and reads the next note if it is due.
; Out: carry if the score has ended. Changes AF, DE, HL.
step_voice:
        or a
        dec (ix + VOICE_WAIT)
        ret nz
        ld e, (ix + VOICE_SCORE)
        ld d, (ix + VOICE_SCORE + 1)
_read:  ld a, (de)
        inc de
        cp SCORE_CHORD
        jr c, prepare_note
        cp SCORE_LENGTH
        jr c, _chord
        cp SCORE_INSTRUMENT
        jr nc, _command
        sub SCORE_LENGTH
        ld (ix + VOICE_LENGTH), a
        jr _read

_chord: sub SCORE_CHORD
        ld l, a
        and 1
        ld (ix + VOICE_MINOR), a
        ld a, l
        srl a
        sub LOWEST_ROOT
        ld (ix + VOICE_ROOT), a
        ld (ix + VOICE_RETURN), e
        ld (ix + VOICE_RETURN + 1), d
        ld e, (ix + VOICE_FIGURE)
        ld d, (ix + VOICE_FIGURE + 1)
        jr _read

_command:
        cp SCORE_END_FIGURE
        jr c, _instrument
        jr z, _end_figure
        cp SCORE_FINE
        scf
        ret z
        ex de, hl                       ; the other two take an address
        ld e, (hl)
        inc hl
        ld d, (hl)
        cp SCORE_AGAIN
        jr z, _read
        ld (ix + VOICE_FIGURE), e
        ld (ix + VOICE_FIGURE + 1), d
        inc hl
        ex de, hl
        jr _read

_end_figure:
        xor a
        ld (ix + VOICE_ROOT), a
        ld (ix + VOICE_MINOR), a
        ld e, (ix + VOICE_RETURN)
        ld d, (ix + VOICE_RETURN + 1)
        jr _read

_instrument:
        sub SCORE_INSTRUMENT
        ld hl, instruments
        call sound_table_entry
        ld (ix + VOICE_INSTRUMENT), l
        ld (ix + VOICE_INSTRUMENT + 1), h
        jp _read

; In: A = a pitch, a rest or a drum; DE = the score after it. Out: no carry.
prepare_note:
        ld (ix + VOICE_SCORE), e
        ld (ix + VOICE_SCORE + 1), d
        ld e, (ix + VOICE_LENGTH)
        ld (ix + VOICE_WAIT), e
        cp SCORE_UNPITCHED
        jr nc, _unpitched
        ld e, a
        bit 0, (ix + VOICE_MINOR)
        jr z, _in_key
_octave:
        sub OCTAVE
        jr nc, _octave
        cp 256 + MAJOR_THIRD - OCTAVE
        ld a, e
        jr nz, _in_key
        dec a
_in_key:
        add a, (ix + VOICE_ROOT)
        ld l, (ix + VOICE_INSTRUMENT)
        ld h, (ix + VOICE_INSTRUMENT + 1)
        jr _start
_unpitched:
        sub SCORE_UNPITCHED
        ld hl, unpitched_instruments
        call sound_table_entry
        ld a, PITCH_C2
_start: ld (ix + VOICE_NEXT + VOICE_PITCH), a
        ld (ix + VOICE_NEXT + VOICE_FRAME), l
        ld (ix + VOICE_NEXT + VOICE_FRAME + 1), h
        or a
        ret

; Strikes the note that the last step_voice read, if it read one. Changes AF, BC, DE, HL.
strike_note:
        ld a, (ix + VOICE_WAIT)
        cp (ix + VOICE_LENGTH)
        ret nz
        push ix
        pop de
        ld hl, VOICE_NEXT
        add hl, de
        rept VOICE_NEXT
        ldi
        endm
        ret

; Plays the next frame of the voice's instrument.
; Out: HL = tone period, A = volume register, C = the frame's flags. Changes DE.
sound_voice:
        ld l, (ix + VOICE_FRAME)
        ld h, (ix + VOICE_FRAME + 1)
_read:  ld c, (hl)
        inc hl
        ld e, (hl)
        bit FRAME_LOOP_BIT, c
        jr z, _frame
        ld d, 0xFF
        add hl, de
        jr _read
_frame: inc hl
        ld (ix + VOICE_FRAME), l
        ld (ix + VOICE_FRAME + 1), h
        ld a, c
        and 0xF0
        ld a, e
        jr nz, _special
        cp MAJOR_THIRD
        jr nz, _tone
        sub (ix + VOICE_FLAT_THIRD)
_tone:  ld e, 0
_period:                                ; A = semitones and E = bend, from the note
        add a, (ix + VOICE_PITCH)
        ld hl, tone_periods
        call sound_table_entry
        ld a, e
        rla
        sbc a, a
        ld d, a
        add hl, de
        ld a, c
        and FRAME_VOLUME
        ret

_special:
        bit FRAME_BEND_BIT, c
        jr nz, _bend
        ld hl, psg_copy + PSG_NOISE
        bit FRAME_NOISE_BIT, c
        jr nz, _store
        ld hl, pluck_request
_store: ld (hl), a
        ld e, 0
_bend:  xor a
        jr _period

; In: HL = a table of words, A = an index below 128. Out: HL = that word. Changes AF.
sound_table_entry:
        add a, a
        add a, l
        ld l, a
        adc a, h
        sub l
        ld h, a
        ld a, (hl)
        inc hl
        ld h, (hl)
        ld l, a
        ret

; Equal temperament from C1, with A4 at 440 Hz: a period is 111,861 / frequency.
; The twelve figures are sixteen times the periods of the lowest octave.
tone_periods:
octave_divisor defl 16
        rept 7
        irp period, 54728, 51656, 48757, 46020, 43437, 40999, 38698, 36526, 34476, 32541, 30715, 28991
        dw (period + octave_divisor / 2) / octave_divisor
        endm
octave_divisor defl octave_divisor * 2
        endm
