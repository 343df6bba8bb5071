; The three music queues, and the player that the frame interrupt runs.
;
; A queue record is: put index, get index, a spare byte, size - 1, ring address.
; A tune is a series of packets that ends with 0xFF. A packet is two bytes,
; NNNDDDDD DDDDDDDD (N bytes follow, and last for D frames), then any of
;   00..PPPP PPPPPPPP   tone period
;   10.MVVVV            volume V, or with M set the envelope of shape V
;   01......            envelope period in two more bytes, high first
; The last two may share their first byte.

        page0_section bios_music

VOICES          equ 3
VOICE_SIZE      equ 37          ; a voice record; its first word counts frames
QUEUE_SIZE      equ 128
END_OF_TUNE     equ 0xFF

; Changes AF, BC, DE, HL.
reset_music:
        ld hl,MUSICF
        ld bc,2 + VOICES * VOICE_SIZE
        call clear_memory
        ld hl,_records
        ld de,QUETAB
        ld bc,VOICES * 6
        ldir
        ret
_records:
        dw 0, (QUEUE_SIZE - 1) * 256, VOICAQ
        dw 0, (QUEUE_SIZE - 1) * 256, VOICAQ + QUEUE_SIZE
        dw 0, (QUEUE_SIZE - 1) * 256, VOICAQ + 2 * QUEUE_SIZE

; HL = the record of queue A, B its put index, C its get index, A its size - 1.
; Changes F.
open_queue:
        ld b,a
        add a,a
        add a,b
        add a,a
        ld hl,(QUEUES)
        call add_hl_a
        push hl
        ld b,(hl)
        inc hl
        ld c,(hl)
        inc hl
        inc hl
        ld a,(hl)
        pop hl
        ret

; HL = the address of byte A in the ring of the record at HL. Changes AF, BC.
queue_byte:
        ld bc,4
        add hl,bc
        ld c,(hl)
        inc hl
        ld h,(hl)
        ld l,c
        jp add_hl_a

; LFTQ: HL = the free bytes in queue A. Changes AF, BC.
lftq:
        call open_queue
        ld l,a
        ld a,c
        scf
        sbc a,b
        and l
        ld l,a
        ld h,0
        ret

; PUTQ: adds E to queue A, or returns Z if it is full. Changes AF, BC, HL.
putq:
        call open_queue
        inc b
        and b
        cp c
        ret z
        push af
        push hl
        call queue_byte
        ld (hl),e
        pop hl
        pop af
        ld (hl),a               ; last, because the player may interrupt
        ret

; Takes A from queue D; an empty queue gives END_OF_TUNE. Changes F.
take_byte:
        push hl
        push bc
        ld a,d
        call open_queue
        push af
        ld a,b
        cp c
        pop bc
        ld a,END_OF_TUNE
        jr z,_done
        inc hl
        ld a,(hl)
        inc a
        and b
        ld (hl),a
        dec hl
        call queue_byte
        ld a,(hl)
_done:  pop bc
        pop hl
        ret

; GETVC2: HL = byte L of the record of voice VOICEN. Changes AF.
getvc2:
        ld a,(VOICEN)
        jr voice_field

; GETVCP: HL = byte 2 of the record of voice A. Changes AF.
getvcp:
        ld l,2
; HL = byte L of the record of voice A. Changes AF.
voice_field:
        push de
        ld h,0
        ld de,VCBA - VOICE_SIZE
        add hl,de
        ld de,VOICE_SIZE
        inc a
_voice: add hl,de
        dec a
        jr nz,_voice
        pop de
        ret

; STRTMS: starts the next of PLYCNT waiting tunes, unless one is playing.
; Changes AF, HL.
strtms:
        ld a,(MUSICF)
        or a
        ret nz
        ld hl,PLYCNT
        or (hl)
        ret z
        dec (hl)
        ld hl,1
        ld (VCBA),hl
        ld (VCBA + VOICE_SIZE),hl
        ld (VCBA + 2 * VOICE_SIZE),hl
        ld a,%00000111
        ld (MUSICF),a
        ret

; One frame of every playing voice. Changes AF, BC, DE, HL.
play_music:
        ld d,0                  ; the voice
        ld c,1                  ; and its bit in MUSICF
_voice: ld a,(MUSICF)
        and c
        call nz,play_voice
        sla c
        inc d
        ld a,d
        cp VOICES
        jr nz,_voice
        jr strtms

; Changes AF, B, E, HL.
play_voice:
        ld a,d
        ld l,0
        call voice_field
        ld a,(hl)
        sub 1
        ld (hl),a
        inc hl
        jr nc,_counted
        dec (hl)
_counted:
        or (hl)
        ret nz

        call take_byte
        cp END_OF_TUNE
        jr z,_stop
        ld b,a
        and %00011111
        ld (hl),a
        dec hl
        call take_byte
        ld (hl),a
        ld a,b
        rlca
        rlca
        rlca
        and %00000111
        ret z
        ld b,a                  ; bytes left in the packet

_item:  call take_byte
        dec b
        ld h,a
        and %11000000
        jr z,_tone
        bit 7,h
        call nz,_volume
        bit 6,h
        jr z,_next
        call take_byte
        dec b
        ld h,a
        ld l,PSG_ENVELOPE
        jr _period
_tone:  ld l,d
        sla l
_period:                        ; H and the next byte go to register pair L
        call take_byte
        dec b
        ld e,a
        ld a,l
        call write_psg
        inc a
        ld e,h
        call write_psg
_next:  ld a,b
        dec a
        jp p,_item
        ret

_stop:  ld a,(MUSICF)
        xor c
        ld (MUSICF),a
        ld h,0
_volume:
        ld a,h
        and %00011111
        ld e,a
        ld a,PSG_VOLUME
        add a,d
        call write_psg
        bit 4,e
        ret z
        res 4,e
        ld a,PSG_SHAPE
        jp write_psg
