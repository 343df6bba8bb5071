; The end of both benchmarks: the set-up, and the work that each frame does.
; These routines change AF, BC, DE and HL.

; SCREEN 2 with every table filled, 16x16 sprites and three tone channels.
setup:  ld hl,vdp_registers
        ld bc,8*256+0x80
setup_register:
        ld a,(hl)
        inc hl
        out (VDP_CONTROL),a
        ld a,c
        out (VDP_CONTROL),a
        inc c
        djnz setup_register

        ld hl,0
        call set_write_address
        ld de,1
setup_vram:                     ; pseudo-random bytes in all 16 KB
        ld a,e
        rlca
        rlca
        add a,d
        xor l
        ld d,e
        ld e,a
        out (VDP_DATA),a
        inc hl
        bit 6,h
        jr z,setup_vram

        ld hl,sprites
        ld b,32
setup_sprite:                   ; Y, X, pattern, colour
        ld a,b
        add a,a
        add a,b
        add a,a
        ld (hl),a
        inc hl
        ld a,b
        rrca
        rrca
        rrca
        ld (hl),a
        inc hl
        ld a,b
        add a,a
        add a,a
        ld (hl),a
        inc hl
        ld a,b
        and 7
        add a,8
        ld (hl),a
        inc hl
        djnz setup_sprite

        ld a,7
        out (PSG_SELECT),a
        ld a,0xB8               ; tones on, noise off
        out (PSG_WRITE),a
        xor a
        ld (frame),a

        ld hl,VECTORS           ; IM 2, so that no BIOS code runs from here on
        ld de,VECTORS+1
        ld bc,256
        ld (hl),HIGH VECTOR_JUMP
        ldir
        ld a,0xC3
        ld (VECTOR_JUMP),a
        ld hl,interrupt
        ld (VECTOR_JUMP+1),hl
        ld a,HIGH VECTORS
        ld i,a
        im 2

        ld a,0xE2               ; display and interrupt on
        out (VDP_CONTROL),a
        ld a,0x81
        out (VDP_CONTROL),a
        in a,(VDP_CONTROL)
        ret

vdp_registers:
        db 0x02,0x82,0x06,0xFF,0x03,0x36,0x07,0x04

; HL = VRAM address.
set_write_address:
        ld a,l
        out (VDP_CONTROL),a
        ld a,h
        or 0x40
        out (VDP_CONTROL),a
        ret

; Send B bytes from HL to VRAM, 29 T-states apart: safe on any line.
send:   ld c,VDP_DATA
send_byte:
        outi
        jp nz,send_byte
        ret

; Send the sprite table, then move each sprite down and sideways.
update_sprites:
        ld hl,SPRITE_TABLE
        call set_write_address
        ld hl,sprites
        ld b,128
        call send
        ld hl,sprites
        ld b,32
move_sprite:
        ld a,(hl)
        inc a
        cp 192                  ; never 208, which would end the table
        jr c,move_store
        xor a
move_store:
        ld (hl),a
        inc hl
        ld a,b
        and 3
        scf
        adc a,(hl)
        ld (hl),a
        inc hl
        inc hl
        inc hl
        djnz move_sprite
        ret

; Give each channel a new period (0x100-0x3FF) and volume (8-15).
update_sound:
        ld a,(frame)
        ld e,a
        ld b,0
sound_channel:
        ld a,b
        add a,a
        ld d,a
        out (PSG_SELECT),a
        ld a,e
        out (PSG_WRITE),a
        ld a,d
        inc a
        out (PSG_SELECT),a
        ld a,b
        inc a
        out (PSG_WRITE),a
        add a,7
        out (PSG_SELECT),a
        ld a,e
        and 7
        or 8
        out (PSG_WRITE),a
        ld a,e
        add a,85
        ld e,a
        inc b
        ld a,b
        cp 3
        jr nz,sound_channel
        ret

        ds 0x8000-$,0xFF
