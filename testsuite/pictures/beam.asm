; Keeping time with the beam. All T-state counts include the MSX's M1 wait.

LINE            equ 228
LINES_BEFORE    equ 8           ; a raster routine starts on line -8
RASTER_TIME     equ 208 * LINE  ; and returns on line 200
SHORTEST_WAIT   equ 186
EXTRA_WAIT      equ 18 + 17 + SHORTEST_WAIT - 11 - 18 + 11
LOCK_TIME       equ 34 + 35 + 5 + 12    ; from the start of line 192 to lock_to_beam's return

; Takes exactly so many T-states. Changes AF, BC, DE and HL.
WAIT    macro tstates
        if (tstates) < SHORTEST_WAIT
        .error The wait is too short
        endif
        ld hl,0 + (tstates) - SHORTEST_WAIT
        call delay
        endm

; Waits EXTRA_WAIT, and 51 lines more at 50 Hz.
wait_extra:
        ld hl,(extra_time)
        jp delay

; Takes HL + SHORTEST_WAIT T-states, with the load and the call of WAIT.
delay:  ld bc,-32
delay_32:
        inc de
        add hl,bc
        jr c,delay_32
        ld a,l                  ; each bit that is left adds its own weight
        rra
        jr nc,$ + 3
        ret nc
        rra
        jr nc,$ + 3
        inc de
        rra
        jr nc,$ + 3
        inc de
        jr nc,$ + 3
        inc de
        rra
        jr nc,$ + 5
        nop
        ld d,0
        rra
        jr nc,$ + 7
        nop
        ld d,0
        ld d,0
        ret

; An interrupt sets the carry and returns with interrupts off, in 19 + 5 + 11 T-states.
take_interrupts:
        ld hl,VECTORS
        ld de,VECTORS + 1
        ld bc,256
        ld (hl),high HANDLER
        ldir
        ld hl,0C937h            ; scf, ret
        ld (HANDLER),hl
        ld a,high VECTORS
        ld i,a
        im 2
        ret

; Returns up to 4 T-states late, as HALT idles in steps of 5. R1 must enable the interrupt.
wait_frame:
        in a,(VDP_CONTROL)
        ei
        halt
        ret

; Sets extra_time by the frame rate. Changes AF, BC, DE and HL.
measure_frame:
        call blank_screen
        call wait_frame
        in a,(VDP_CONTROL)
        WAIT 280 * LINE
        in a,(VDP_CONTROL)
        rla
        ld hl,0
        jr c,frame_measured
        ld hl,51 * LINE
frame_measured:
        ld (extra_time),hl
        ret

; Returns at the same T-state of every frame. It opens interrupts for one instant
; just before the frame flag is due, and one T-state later in each frame after
; that, until one is taken. No status read comes near enough to lose the flag.
lock_to_beam:
        ld ixl,40               ; an emulator with another frame length still goes on
        call wait_frame
        WAIT 131 * LINE - 19 - 5 - 11 - 11 - 11 - 12 + 32
        jp lock_clear
lock_again:
        WAIT 131 * LINE + 1
lock_clear:
        in a,(VDP_CONTROL)      ; 12
        call wait_extra
        WAIT 131 * LINE - EXTRA_WAIT - 12 - 15 - 32
        or a                    ; 5
        ei                      ; 5
        nop                     ; 5: the instant is at the end of this
        di                      ; 5
        ret c                   ; 6
        dec ixl                 ; 10
        jp nz,lock_again        ; 11
        ret

; A raster routine is RASTER, then writes in the order of their times, then END_RASTER.
; Lines count from the first active one, and pixels from the left of the active area.
RASTER  macro
now     defl 5
        endm

; Waits so that an access, `lead` T-states into the code that follows, meets the beam.
MEET    macro row, pixel, lead
due     defl (row + LINES_BEFORE) * LINE + (pixel + 63) * 2 / 3 - lead
        WAIT due - now
now     defl due
        endm

CONTROL macro first, second
        ld a,first
        out (VDP_CONTROL),a
        ld a,second
        out (VDP_CONTROL),a
now     defl now + 40
        endm

SET_REGISTER macro row, pixel, register, value
        MEET row, pixel, 37
        CONTROL value, 80h + register
        endm

SET_VRAM macro row, pixel, address, value
        MEET row, pixel, 57
        CONTROL low (address), 40h + (address) / 256
        ld a,value
        out (VDP_DATA),a
now     defl now + 20
        endm

END_RASTER macro
        WAIT RASTER_TIME - now - 11
        ret
        endm
