; Keeping the list of levels in another slot, on an ASCII 8 KB cartridge with SRAM.
;
; The SRAM takes the place of Tumble's second half, where the sound driver is. So
; interrupts are off meanwhile, and this code and store.asm must be in the first.

SRAM_REGISTER   equ 0x7000      ; chooses the bank at SRAM
SRAM_BANK       equ 0xFF        ; which bit means SRAM depends on the size of the ROM
ROM_BANK        equ 0
SRAM            equ 0x8000
SRAM_SIZE       equ 0x2000
SRAM_SPARE      equ SRAM + 0x200        ; a second copy, for a power cut while saving
NO_SRAM         equ 0xFF
SLOT_EXPANDED   equ 0x80
SLOTS           equ 16

; Out: Z if a cartridge had levels, which are now the list.  Changes all.
load_from_sram:
        ld hl, take_levels

; Sets sram_slot to the first slot that is not RAM and passes a test, or to NO_SRAM.
; In:  HL = the test, which sees the slot's SRAM bank and gives Z for yes
; Out: Z if one did.  Changes all.
find_sram:
        ld (sram_test), hl
        xor a
_slot:  push af
        call try_slot
        pop bc
        ret z
        ld a, b
        inc a
        cp SLOTS
        jr c, _slot
lose_sram:
        or NO_SRAM
        ld (sram_slot), a
        ret

; In: A = 4 x secondary + primary slot.  Out: Z if it passes.
try_slot:
        ld c, a
        and 3
        ld hl, EXPTBL
        call art_entry
        and SLOT_EXPANDED
        or c
        jp m, _exists
        cp 4
        jr nc, refuse_slot
_exists:
        ld (sram_slot), a
        ld e, a
        call find_own_slot
        cp e
        jr z, refuse_slot
        ld e, ROM_BANK
        call show_bank
        call is_writable
        call hide_bank
        jr z, refuse_slot
        ld e, SRAM_BANK
        call show_bank
        ld hl, (sram_test)
        call jump_to_hl

; Brings Tumble's second half back, and leaves the SRAM out of reach of stray writes.
; Changes BC, DE, HL.
hide_bank:
        push af
        call find_own_slot
        ld h, high SRAM
        call ENASLT
        ld e, ROM_BANK
        call choose_bank
        pop af
        ei
        ret

refuse_slot:
        or 0xFF
        ret

; Shows a bank of sram_slot at SRAM, with interrupts off.  In: E = bank.  Changes AF, BC, DE, HL.
show_bank:
        call choose_bank
        ld a, (sram_slot)
        ld h, high SRAM
        jp ENASLT

; Writes E to the bank register of sram_slot. Interrupts off. Changes AF, BC, D, HL.
choose_bank:
        ld a, (sram_slot)
        ld hl, SRAM_REGISTER
        jp WRSLT

; ---- The tests for find_sram.

; Copies an undamaged list to RAM, if there is one.
take_levels:
        ld hl, SRAM
        call _copy
        ret z
        ld hl, SRAM_SPARE
_copy:  push hl
        ld de, store_heading
        ld bc, HEADING_SIZE
        call compare_bytes
        pop hl
        ret nz
        ld de, level_store
        ld bc, STORE_SIZE
        ldir
        ld a, (level_count)
        dec a
        cp MOST_LEVELS
        jr nc, refuse_slot
        ld hl, level_store
        ld bc, STORE_SIZE
        jp find_check

; All 0xFF or all 0x00. Anything else may be another game's, and is not even probed.
is_blank_sram:
        ld hl, SRAM
        ld bc, SRAM_SIZE
        ld a, (hl)
        inc a
        cp 2
        jr nc, refuse_slot
        dec a
_byte:  cpi
        ret nz
        jp pe, _byte

; Out: Z if the first byte at SRAM keeps what is written. It is put back. Changes A, HL.
is_writable:
        ld hl, SRAM
        ld a, (hl)
        cpl
        ld (hl), a
        cp (hl)
        cpl
        ld (hl), a
        ret

; Writes the list, if there is SRAM for it; one that fails is given up.  Changes all.
save_to_sram:
        ld a, (sram_slot)
        cp NO_SRAM
        ret z
        ld e, SRAM_BANK
        call show_bank
        ld de, SRAM
        call _copy
        ld de, SRAM_SPARE
        call z, _copy
        call hide_bank
        ret z
        jp lose_sram
_copy:  ld hl, level_store
        ld bc, STORE_SIZE
        push hl
        push de
        push bc
        ldir
        pop bc
        pop de
        pop hl

; In: HL and DE = bytes, BC = how many.  Out: Z if they are the same.  Changes A, BC, DE, HL.
compare_bytes:
        ld a, (de)
        inc de
        cpi
        ret nz
        jp pe, compare_bytes
        ret

        if $ > SRAM
        .error sram.asm must lie in the first half of the cartridge
        endif
