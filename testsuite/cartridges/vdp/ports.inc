; Single port accesses, spaced so that no mode loses one. They change A.

control macro value
        ld a,value
        call write_control
        endm

data    macro value
        ld a,value
        call write_data
        endm

; Reads the data port.
expect_data macro value
        call read_data
        expect value
        endm

; These two change HL as well.
poke    macro address, value
        ld hl,address
        ld a,value
        call poke_vram
        endm

expect_vram macro address, value
        ld hl,address
        call peek_vram
        expect value
        endm

write_control:
        out (VDP_CONTROL),a
        ret

write_data:
        out (VDP_DATA),a
        ret

read_data:
        in a,(VDP_DATA)
        ret

; Sets Z if R1 bit 7 leaves VRAM addresses alone, as on all but the TMS99xxA.
probe_4k_mode:
        poke 0x0040, 0x11
        poke 0x0080, 0x22
        set_register 1, 0
        ld hl,0x0040
        call peek_vram
        cp 0x11
        set_register 1, R1_16K
        ret
