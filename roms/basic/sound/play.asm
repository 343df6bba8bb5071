; PLAY: turns three strings into packets for the BIOS's queues (bios/music.asm).
;
; The voices take turns, each until its queue is nearly full, so that none runs dry while another
; waits. IX is the record of the voice whose turn it is, and VOICEN its number.

; The fields of a voice's record, after those of macro.asm
VOICE_WAITING   equ 7           ; non-zero until all its string is queued
VOICE_OCTAVE    equ 15          ; zero until the first PLAY after GICINI
VOICE_LENGTH    equ 16
VOICE_TEMPO     equ 17
VOICE_VOLUME    equ 18          ; as in a packet
VOICE_ENVELOPE  equ 19
VOICE_STACK     equ 21          ; between its turns, the strings that X has put aside
STACKED_STRINGS equ 4

LARGEST_PACKET  equ 7

; Games call this address with HL at their own strings.
        fixed_section play_statement, 0x73E5

; PLAY string[,string[,string]]
st_play:
        call H_PLAY
        ld b,VOICES
_string:                        ; none is freed until all are made
        push bc
        call FRMEVL
        rst GETYPR
        jp nz,err_type_mismatch
        pop bc
        ld de,(DAC + 2)
_stack: push de
        dec b
        jr z,_all
        call skip_comma
        jr nz,_string
        ld de,no_string
        jr _stack
_all:   call expect_end
        jp play_strings

        section play_voices

; Plays the three strings whose descriptors' addresses are on the stack, and returns from PLAY.
play_strings:
        ld a,VOICES
_open:  dec a
        pop de
        push af
        ld (DAC + 2),de
        call string_value
        pop af
        push af
        push hl
        call open_voice
        pop hl
        pop af
        or a
        jr nz,_open

        push hl
        call queue_voices
        di
        ld hl,PLYCNT
        inc (hl)
        push af
        call strtms
        pop af
        ei
_wait:  or a
        jr z,_done
        ld a,(INTFLG)
        cp STOP_BREAK
        jr z,_stopped
        call queue_voices
        jr _wait
_stopped:
        call gicini
_done:  pop hl
        ret

; Gives voice A the B characters at DE to play. Changes HL and IX too.
open_voice:
        call select_voice
        call open_macro
        xor a
        ld (ix + MACRO_DEPTH),a
        ld (ix + VOICE_WAITING),1
        ld l,VOICE_OCTAVE
        call getvc2
        ld a,(hl)
        or a
        ret nz
        ex de,hl
        ld hl,_defaults
        ld bc,VOICE_STACK - VOICE_OCTAVE
        ldir
        ret
_defaults:
        db 4, 4, 120, VOLUME_ITEM + 8, 255
no_string:                      ; also the descriptor of an empty string
        db 0

; Makes it the turn of voice A. Changes only AF, HL and IX.
select_voice:
        ld (VOICEN),a
        ld l,0
        call getvc2
        push hl
        pop ix
        ret

; Gives each voice a turn. A = the number of those that have more to queue. Changes HL and IX too.
queue_voices:
        ld bc,0
_voice: push bc
        ld a,c
        call select_voice
        ld a,(ix + VOICE_WAITING)
        or a
        call nz,queue_voice
        pop bc
        ld a,b
        add a,(ix + VOICE_WAITING)
        ld b,a
        inc c
        ld a,c
        cp VOICES
        jr nz,_voice
        ld a,b
        ret

        section play_turn

; Queues the voice's commands until they end or its queue is nearly full. Changes HL too.
queue_voice:
        ld a,(ix + MACRO_DEPTH)
        add a,a
        ld b,a
        add a,a
        add a,VOICE_STACK
        ld l,a
        call getvc2
        inc b
        jr _restored
_restore:
        dec hl
        ld d,(hl)
        dec hl
        ld e,(hl)
        push de
_restored:
        djnz _restore

_command:
        ld a,(VOICEN)
        call lftq
        ld a,l
        cp LARGEST_PACKET + 1
        jr c,_suspend
        call next_command
        jr z,_end
        call play_command
        call end_command
        jr _command
_end:   ld (ix + VOICE_WAITING),a
        ld a,END_OF_TUNE
        jp queue_music_byte

_suspend:
        ld a,(ix + MACRO_DEPTH)
        ld b,STACKED_STRINGS + 1
        call check_below
        add a,a
        ret z
        ld b,a
        ld l,VOICE_STACK
        call getvc2
_save:  pop de
        ld (hl),e
        inc hl
        ld (hl),d
        inc hl
        djnz _save
        ret

        section play_function

; PLAY(voice): -1 while voice 1, 2 or 3 is playing, or for 0 while any is.
fn_play:
        ld a,VOICES + 1
        call eval_argument_below
        push hl
        ld hl,_voice_bits
        add hl,de
        ld a,(MUSICF)
        and (hl)
        add a,-1
        sbc a,a
        call return_signed_byte
        pop hl
        ret
_voice_bits:
        db %111, %001, %010, %100
