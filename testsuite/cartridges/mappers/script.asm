; Checks written as scripts, for boards that the table of probe.asm cannot
; describe. A script runs from RAM, with the cartridge in pages 0 to 2:
;
;           check "Bank 5 appears at 8000", MANUAL, "..."
;           script
;           poke 0x7000, 5
;           shows 0x8000, 5
;           done
;
; The cartridge supplies the script `home`, which puts its registers as a reset
; does and runs before and after every other. A step may name page 3 only while
; this code is at 0x4000.
;
; The assembled 8 KB are one block of the ROM. `msx1 test` makes the others,
; blank, and gives each block its number at TAG.

        include "slots/access.asm"

TAG             equ 0x000E      ; a word; in this block, reserved bytes of the header
NOTHING         equ 0xFFFF      ; the tag of open bus, and of blank memory

STEP_END        equ 0
STEP_POKE       equ 1
STEP_OUTPUT     equ 2
STEP_BYTE       equ 3
STEP_WORD       equ 4
STEP_SIZE       equ 5

HOME_COPY       equ SCRATCH + 0x100
HOME_SIZE       equ 0x100
SCRIPT_COPY     equ HOME_COPY + HOME_SIZE
SCRIPT_SIZE     equ 0x400

step    macro kind, address, value
        db kind
        dw address, value
        endm

script  macro
        call run_script
script_start defl $
        endm

; A script that sees the board as the BIOS left it.
script_at_reset macro
        call run_script_at_reset
script_start defl $
        endm

done    macro
        db STEP_END
        if $ - script_start > SCRIPT_SIZE
        .error The script is too long
        endif
        endm

home_script macro
home:
script_start defl $
        endm

poke    macro address, value
        step STEP_POKE, address, value
        endm

output  macro port, value
        step STEP_OUTPUT, port, value
        endm

reads   macro address, value
        step STEP_BYTE, address, value
        endm

; The 8 KB at ADDRESS are this block of the ROM.
shows   macro address, block
        step STEP_WORD, address + TAG, block
        endm

; The blocks from 0x4000 to 0xBFFF.
view    macro first, second, third, fourth
        shows 0x4000, first
        shows 0x6000, second
        shows 0x8000, third
        shows 0xA000, fourth
        endm

; The same, counted in banks of 16 KB.
view_16 macro first, second
        view 2 * (first), 2 * (first) + 1, 2 * (second), 2 * (second) + 1
        endm

; The whole check for a board that answers only in pages 1 and 2.
check_open_bus macro
        check "Pages 0 and 3 are open bus", OPENMSX, "agrees with openMSX"
        script
        shows 0x0000, NOTHING
        shows 0x2000, NOTHING
        shows 0xC000, NOTHING
        shows 0xE000, NOTHING
        done
        endm

; These take the script from their return address, and end the check.
run_script_at_reset:
        ld de,play_at_reset + IN_RAM
        jr load_script
run_script:
        ld de,play + IN_RAM
load_script:
        pop hl
        push de
        ld de,SCRIPT_COPY
        ld bc,SCRIPT_SIZE
        ldir
        ld hl,home
        ld de,HOME_COPY
        ld bc,HOME_SIZE
        ldir
        ld hl,player
        ld de,SCRATCH
        ld bc,player_end - player
        ldir
        call find_cartridge
        ld a,c
        ld (own_slot + IN_RAM),a
        call read_subslots
        pop hl
        push af
        push de
        call _enter
        pop de
        pop bc
        ld a,(own_slot + IN_RAM)
        add a,a
        call c,write_subslots
        ld ix,SCRIPT_COPY
_compare:
        ld a,(ix+0)
        or a
        ret z
        ld l,(ix+1)
        ld h,(ix+2)
        ld e,(ix+3)
        ld d,(ix+4)
        cp STEP_BYTE
        call nc,expect_de
        ld de,STEP_SIZE
        add ix,de
        jr _compare
_enter: ld a,c
        rrca
        rrca
        call _below_page_3
        ld b,a
        bit 7,c
        call nz,write_subslots
        ld a,c
        ld b,d
        call _below_page_3
        out (PPI_SLOTS),a
        jp (hl)
; Sets A to the slot register B with the low bits of A for pages 0 to 2.
_below_page_3:
        call spread
        xor b
        and 0x3F
        xor b
        ret

; Writes B to the subslot register, with DE as plan_page_3 left it.
write_subslots:
        store_subslots
        ret

; The player, which runs at SCRATCH. A step that reads leaves what it found in
; place of its address.
player:
play:   call play_home + IN_RAM
play_at_reset:
        ld hl,SCRIPT_COPY
        call play_steps + IN_RAM
play_home:
        ld hl,HOME_COPY
play_steps:
        ld a,(hl)
        or a
        ret z
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        push hl
        ld b,(hl)
        ex de,hl
        cp STEP_OUTPUT
        jr c,_poke
        jr z,_output
        push af
        call play_read + IN_RAM
        ld e,a
        ld d,0
        inc hl
        pop af
        cp STEP_WORD
        jr nz,_found
        call play_read + IN_RAM
        ld d,a
_found: pop hl
        push hl
        dec hl
        ld (hl),d
        dec hl
        ld (hl),e
        jr _next
_output:
        ld c,l
        out (c),b
        jr _next
_poke:  call play_page_3 + IN_RAM
        ld a,b
        jr nc,_far
        ld (hl),a
        jr _next
_far:   call poke_slot
_next:  pop hl
        inc hl
        inc hl
        jr play_steps

play_read:
        call play_page_3 + IN_RAM
        jp nc,peek_slot
        ld a,(hl)
        ret

; Sets C to the cartridge's slot, and clears the carry if HL is in page 3.
play_page_3:
        ld a,(own_slot + IN_RAM)
        ld c,a
        ld a,h
        cp 0xC0
        ret
own_slot:
        db 0
player_end:

IN_RAM          equ SCRATCH - player
