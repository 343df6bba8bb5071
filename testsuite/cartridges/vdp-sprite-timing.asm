; When the sprite flags and the sprite number change within a line.
;
; Nobody has measured F against the beam, so most checks compare two sprite
; events with each other. A T-state is 1.5 pixels, and an event may fall on
; either side of one.

        include "harness/harness.asm"
        include "timing/clock.asm"
        suite "VDP sprite timing"

ROW             equ 100         ; the line that shows the sprites
ROW_TIME        equ LINE_0 + ROW * LINE
SCAN_TIME       equ ROW_TIME - LINE
HIDDEN_Y        equ 200
END_OF_TABLE    equ 208

; Starts the clock and the display. Pattern 0 is one dot, at its top left.
start_display:
        ld hl,SPRITE_PATTERNS
        ld bc,8
        xor a
        call fill_vram
        ld a,0x80
        call poke_vram
        call start_clock
        set_register 1, R1_CLOCK + R1_DISPLAY
hide_sprites:
        ld bc,32 * 256
        ld de,HIDDEN_Y * 256
_next:  call place_sprite
        inc c
        djnz _next
        ret

; Puts sprite C at Y = D and X = E. Changes HL.
place_sprite:
        ld a,c
        add a,a
        add a,a
        ld l,a
        ld h,high SPRITES
        ld a,d
        call poke_vram
        inc l
        ld a,e
        call poke_vram
        inc l
        xor a
        call poke_vram
        inc l
        ld a,15
        jp poke_vram

; Puts sprites C and C + 1 on each other at Y = D and X = E, and moves C on.
place_pair:
        rept 2
        call place_sprite
        inc c
        endm
        ret

; Trials for `first_time`.
shows_fifth:
        call status_at
        rlca
        rlca
        ret
shows_collision:
        call status_at
        and STATUS_C
        add a,0xFF
        ret

; Sets HL to the time at which 5S rises when sprite C is the fifth on ROW.
time_fifth:
        push bc
        call hide_sprites
        ld de,256 * (ROW - 1)
        ld bc,4 * 256
_four:  call place_sprite
        inc e
        inc c
        djnz _four
        pop bc
        call place_sprite
        first_time shows_fifth, SCAN_TIME - 100
        ret

; Sets HL to the time at which C rises for a collision at X = E on ROW.
time_collision:
        push de
        call hide_sprites
        pop de
        ld d,ROW - 1
        ld c,0
        call place_pair
        first_time shows_collision, ROW_TIME - 100
        ret

; Set HL to the T-states between two events of the same kind.
between_fifths macro earlier, later
        ld c,earlier
        call time_fifth
        push hl
        ld c,later
        call time_fifth
        pop de
        call subtract
        endm
between_collisions macro earlier, later
        ld e,earlier
        call time_collision
        push hl
        ld e,later
        call time_collision
        pop de
        call subtract
        endm

; Reads the status into D at time HL, and into A 96 pixels later.
read_twice:
        ld c,VDP_CONTROL
        start_before STROBE_C
        in d,(c)
        idle 64 - 12
        in a,(VDP_CONTROL)
        ret

; Reads C into bit 5 of A at about pixel 90 of ROW, and into bit 4 at about 186.
collisions_seen:
        ld hl,ROW_TIME + 102
        call read_twice
        and STATUS_C
        rrca
        ld e,a
        ld a,d
        and STATUS_C
        or e
        ret

        check "A line is 228 T", MANUAL, "TI data manual: 342 pixels"
        call start_display
        ld de,256 * (10 - 1)
        ld c,0
        call place_pair
        first_time shows_collision, LINE_0 + 10 * LINE - 100
        push hl
        ld e,0
        call time_collision
        pop de
        call subtract
        expect_word LINE * (ROW - 10)
        ret

; The value found is 100 plus the T-states into the line.
        check "F is 92 lines after line 100's C", OPENMSX, "agrees with openMSX, to a third of a line"
        call start_display
        ld e,0
        call time_collision
        ld de,ROW_TIME - 100
        call subtract
        expect_range 100 - 16, 100 + 60
        ret

; Sprite 4 is scanned 360 pixels before pixel 0 of its line. The pixel pipeline's
; length is unknown, so 16 pixels are allowed either way.
        check "5S rises on the line before", HARDWARE, "the IO demo's author; TI's timing chart"
        call start_display
        ld c,4
        call time_fifth
        push hl
        ld e,0
        call time_collision
        pop de
        call subtract
        expect_range 240 - 11, 240 + 11
        ret

        check "5S: sprites 4 to 7 take 6 pixels", DERIVED, "TI's timing chart"
        call start_display
        between_fifths 4, 7
        expect_word 4
        ret

        check "5S: sprites 7 to 8 take 12 pixels", DERIVED, "TI's timing chart"
        call start_display
        between_fifths 7, 8
        expect_word 8
        ret

        check "5S: the scan yields a CPU slot", DERIVED, "TI's timing chart: 24 pixels from sprite 9 to 11"
        call start_display
        between_fifths 9, 11
        expect_word 16
        ret

        check "5S: sprites 4 to 31, 258 pixels", DERIVED, "TI's timing chart"
        call start_display
        between_fifths 4, 31
        expect_word 172
        ret

; Three sprites are scanned in 32 pixels. hap saw garbage in some reads, so one
; good reading out of four neighbouring ones is enough.
        check "The sprite number counts live", HARDWARE, "hap; the rate is that of TI's timing chart"
live_number:
        call start_display
        ld hl,SCAN_TIME + 80
        ld b,4
_try:   push hl
        call read_twice
        pop hl
        sub d
        cp 9
        jr z,_done
        inc hl
        djnz _try
_done:  expect 9
        ret

        check "The number rests on Y = 208", HARDWARE, "hap"
        call start_display
        ld c,10
        ld d,END_OF_TABLE
        call place_sprite
        ld hl,SCAN_TIME + 130
        call read_twice
        expect 10
        ld a,d
        expect 10
        ret

        check "C rises at the colliding pixel", MANUAL, "TI data manual: tested as each pixel is made"
        call start_display
        between_collisions 20, 200
        expect_word 120
        between_collisions 20, 23
        expect_word 2
        ret

        check "C rises again on the same line", DERIVED, "TI data manual: tested as each pixel is made"
        call start_display
        ld c,0
        ld de,256 * (ROW - 1) + 30
        call place_pair
        ld e,140
        call place_pair
        call collisions_seen
        expect STATUS_C + STATUS_C / 2
        ret

        check "One overlap raises C once", MANUAL, "TI data manual"
        call start_display
        ld c,0
        ld de,256 * (ROW - 1) + 30
        call place_pair
        call collisions_seen
        expect STATUS_C
        ret

        end_suite
        pad_to 0x8000
