; The heartbeat. The BIOS saves every register and calls H.KEYI, which jumps here.
;
; Sound is played on every interrupt. A tick of the game runs with interrupts on,
; so when one takes more than a frame, as loading a screen does, the next interrupt
; comes in on top of it, finds `busy` set, and plays only the sound.
interrupt:
        call RDVDP              ; reading the status ends the VDP's request
        call run_sound
        ld hl, busy
        ld a, (hl)
        or a
        jr nz, _leave
        inc (hl)
        ei
        call tick
        xor a
        ld (busy), a
_leave: call RDVDP              ; a frame that ends just now must not go unheard
        rlca
        call c, run_sound
        ei
        ret
