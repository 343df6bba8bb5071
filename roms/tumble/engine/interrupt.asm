; The interrupt, which runs the whole game. The BIOS saves every register and calls
; H.KEYI, which jumps here.
;
; Sound is played on every interrupt. A tick of the game runs with interrupts on,
; so when one takes more than a frame, as loading a screen does, the next interrupt
; comes in on top of it, finds `busy` set, and plays only the sound.
interrupt:
        call RDVDP              ; reading the status ends the VDP's request
        ld hl, frames
        inc (hl)
        call run_sound
        ld hl, busy
        ld a, (hl)
        or a
        jr nz, _nested
        inc (hl)
        ei
        call tick
        xor a
        ld (busy), a
        jr _leave
_nested:
        call note_overrun
_leave: call RDVDP              ; a frame that ends just now must not go unheard
        rlca
        jr nc, _done
        call run_sound
        call note_overrun
_done:  ei
        ret

; Counts a frame that got no tick, if it matters in this scene.  Changes AF, HL.
note_overrun:
        ld a, (scene)
        cp SCENE_PLAY
        jr z, _count
        cp SCENE_BONUS
        ret nz
_count: ld hl, overruns
        inc (hl)
        ret nz
        dec (hl)                ; stops at 255
        ret

; One step of the game. The screen comes first, while the beam is in the border.
tick:
        ld hl, ticks
        inc (hl)
        call send_sprites
        call send_screen_quarter
        ld a, (scene)
        cp SCENE_STAGE_START
        call nc, load_moving_tiles
        call read_controls
        ld a, (demo)
        or a
        call nz, pressed_by_either
        jp nz, title            ; any key ends a demo
        ld hl, scene_wait
        dec (hl)
        ret nz
        ld hl, (scene_step)
        jp (hl)

; A scene is written as one run of code that calls these two to let time pass.
; They end the tick, and a later tick goes on after the call. So they work only
; with nothing on the stack, not from a subroutine, and they keep no register.
next_tick:
        ld a, 1
; In: A = how many ticks
wait_ticks:
        ld (scene_wait), a
        pop hl
        ld (scene_step), hl
        ret

; Holds the tick up until the next interrupt.  Changes AF, HL.
wait_frame:
        ld hl, frames
        ld a, (hl)
_wait:  cp (hl)
        jr z, _wait
        ret

; Holds the tick up until the tune has ended. Only nested interrupts can end it,
; so this counts on the BIOS's VRAM calls leaving interrupts on.  Changes all.
wait_for_tune:
        call send_sprites
        call send_screen
_wait:  ld a, (tune_playing)
        or a
        jr nz, _wait
        ret

; Out: A = a random byte. The refresh register R counts instructions, so it depends
; on everything the players have done. With steady_chance it is left out, and the
; same moves give the same game on every machine.  Changes F.
random:
        push bc
        ld a, (random_seed)
        ld b, a
        add a, a
        add a, a
        add a, b
        add a, 59               ; times 5 plus an odd number: visits all 256 values
        ld b, a
        ld a, (steady_chance)
        or a
        ld a, b
        jr nz, _keep
        ld a, r
        add a, b
_keep:  ld (random_seed), a
        ld b, a
        rrca                    ; the high bits are the less regular
        rrca
        rrca
        rrca
        xor b
        rrca
        pop bc
        ret
