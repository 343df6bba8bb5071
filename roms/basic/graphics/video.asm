; The VDP as programs reach it: VPOKE, VPEEK, VDP() and BASE().

VDP_REGISTERS   equ 8
MODE_TABLES     equ 5           ; names, colours, patterns, sprite attributes, sprite patterns

        section vram_access

; VPOKE address,byte
st_vpoke:
        call eval_vram_address
        push de
        call eval_next_byte
        ex (sp),hl
        call wrtvrm
        pop hl
        ret

; VPEEK(address)
fn_vpeek:
        call FRCINT
        ex de,hl
        call check_vram_address
        ex de,hl
        call rdvrm
        jp return_byte

; DE = the expression at HL. Error 5 unless it is 0 to 16383.
eval_vram_address:
        call eval_integer
; The same check of the address in DE. Changes only AF and B.
check_vram_address:
        ld a,d
        ld b,0x40
        jp check_below

        section vdp_registers

; VDP(register)=byte
st_vdp:
        ld a,VDP_REGISTERS
        call eval_argument_below
        push de
        call expect_equal
        call GETBYT
        pop bc
        ld b,a
        jp wrtvdp

; VDP(register): its copy. Number 8 is the status at the last frame interrupt, which follows the copies.
fn_vdp:
        ld a,VDP_REGISTERS + 1
        call eval_argument_below
        add a,low RG0SAV
        ld e,a
        ld d,high RG0SAV
        ld a,(de)
        jp return_byte_in_text

        section table_bases

; BASE(table): its address in VRAM.
fn_base:
        call eval_table
        ex de,hl
        push de
        ld e,(hl)
        inc hl
        ld d,(hl)
        ex de,hl
        call return_word_single
        pop hl
        ret

; Reads "(table)": B = its number, and DE = the variable that holds its address.
eval_table:
        ld a,4 * MODE_TABLES
        call eval_argument_below
        ld b,a
        add a,a
        add a,low TXTNAM
        ld e,a
        ld d,high TXTNAM
        ret

; BASE(table)=address. Error 5 unless the VDP can put the table there.
st_base:
        call eval_table
        push de
        push bc
        call expect_equal
        call eval_vram_address
        pop bc
        ex (sp),hl
        push hl
        ld a,b
        ld c,-1                 ; C = the table's mode
_mode:  inc c
        sub MODE_TABLES
        jr nc,_mode
        ld hl,_address_bits + MODE_TABLES - 256
        call add_hl_a
        ld a,b
        ld b,(hl)
        sub 11                  ; screen 2's colours and patterns
        cp 2
        jr nc,_check
        ld b,3
_check: ld h,d
        ld l,e
_shift: add hl,hl
        djnz _shift
        ld a,h
        or l
        jp nz,err_illegal_call
        pop hl
        ld (hl),e
        inc hl
        ld (hl),d
        ld a,(SCRMOD)
        cp c
        call z,_apply
        pop hl
        ret

; The original sets the VDP up for the next mode in screens 1 and 2, until a SCREEN mends it.
_apply: dec a
        jp m,settxt
        jp z,setgrp
        jp setmlt

; How many of the top bits of each table's address may be set.
_address_bits:
        db 6, 10, 5, 9, 5
