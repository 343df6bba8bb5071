; The list of levels. It is kept in RAM just as it is in SRAM: see README.md.

STORE_VERSION   equ 1
MOST_LEVELS     equ 40

store_heading:  db "TUMBLE", STORE_VERSION
HEADING_SIZE    equ $ - store_heading

level_count     equ level_store + HEADING_SIZE
levels          equ level_count + 1
store_check     equ levels + MOST_LEVELS * LEVEL_SIZE   ; word
STORE_SIZE      equ store_check + 2 - level_store

; Fills the list, the first time: from SRAM, or else with the built-in levels.
; Holds interrupts up for some frames.  Changes all.
open_store:
        ld hl, store_is_open
        bit 0, (hl)
        ret nz
        inc (hl)
        call load_from_sram
        ret z
        ld hl, is_blank_sram
        call find_sram

; Changes AF, BC, DE, HL.
restore_built_in_levels:
        ld hl, level_store
        ld bc, STORE_SIZE - 1
        xor a
        call fill_memory
        ld hl, store_heading
        ld de, level_store
        ld c, HEADING_SIZE
        ldir
        ld hl, built_in_levels
        ld bc, 1 + BUILT_IN_LEVELS * LEVEL_SIZE
        ldir
        ret

; Out: HL = level `stage` in the list, BC = LEVEL_SIZE.  Changes AF.
listed_level:
        ld hl, levels - LEVEL_SIZE
        ld bc, LEVEL_SIZE
        ld a, (stage)
_next:  add hl, bc
        dec a
        jr nz, _next
        ret

; Out: HL = the level after `stage`, DE = that of `stage`, BC = the bytes from HL to the
;      list's end, and Z if there are none.  Changes A.
later_levels:
        call listed_level
        push hl
        add hl, bc
        ex de, hl
        ld hl, store_check
        sbc hl, de
        ld b, h
        ld c, l
        ex de, hl
        pop de
        ret

; Copies level `stage` to `level`.  Changes AF, BC, DE, HL.
fetch_level:
        call listed_level
        ld de, level
        ldir
        ret

; These two step `stage` through the list, going round at its ends.  Change AF, HL.
following_level:
        ld hl, stage
        ld a, (level_count)
        cp (hl)
        jr nz, _step
        ld (hl), 0
_step:  inc (hl)
        ret
previous_level:
        ld hl, stage
        dec (hl)
        ret nz
        ld a, (level_count)
        ld (hl), a
        ret

; Puts `level` into the list, which must have room, after `stage`.  Changes all.
insert_level:
        ld hl, level_count
        inc (hl)
        call following_level
        call later_levels
        jr z, replace_level
        ld hl, store_check - 1 - LEVEL_SIZE
        ld de, store_check - 1
        lddr

; Puts `level` in the place of level `stage`.  Changes all.
replace_level:
        call listed_level
        ex de, hl
        ld hl, level
        ldir
        jr save_store

; Takes level `stage` out. With the last one gone, the built-in levels return.  Changes all.
remove_level:
        call later_levels
        jr z, _count
        ldir
_count: ld hl, level_count
        dec (hl)
        call z, restore_built_in_levels
        ld a, (level_count)
        ld hl, stage
        cp (hl)
        jr nc, save_store
        ld (hl), a

; Changes all.
save_store:
        ld hl, level_store
        ld bc, STORE_SIZE - 2
        call append_check
        jp save_to_sram

; Writes the check of some bytes after them.  In and changes: as find_check.
append_check:
        call find_check
        ld (hl), d
        inc hl
        ld (hl), e
        ret

; The check is CRC-16/XMODEM, so that of bytes which end with their own is 0.
; In: HL = bytes, BC = how many.  Out: DE = the check, Z if it is 0, HL past them.
; Changes A, BC.
find_check:
        ld de, 0
_byte:  push bc
        ld a, (hl)
        xor d
        ld d, a
        ld b, 8
_bit:   sla e
        rl d
        jr nc, _next
        ld a, d
        xor 0x10
        ld d, a
        ld a, e
        xor 0x21
        ld e, a
_next:  djnz _bit
        pop bc
        cpi                     ; HL + 1, BC - 1
        jp pe, _byte
        ld a, d
        or e
        ret
