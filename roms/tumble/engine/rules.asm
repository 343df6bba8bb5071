; What differs from one game to the next. Each game has a record like `roll_rules`,
; with the fields that rules.inc lists, and the engine works from a copy in RAM.

; Puts a game's rules in force.  In: HL = its record.  Changes AF, BC, DE, HL.
choose_rules:
        xor a
        ld (steady_chance), a
        ld de, rules
        ld bc, RULES_SIZE
        ldir
        ld de, grid_tables
_table: ld c, (hl)              ; the step, in 256ths of a pixel
        inc hl
        ld b, (hl)
        inc hl
        ld a, (hl)              ; the first entry
        inc hl
        push hl
        ld h, a
        ld l, 0
_entry: ld a, h
        ld (de), a
        add hl, bc
        inc e
        ld a, e
        and GRID_ENTRIES - 1
        jr nz, _entry
        pop hl
        bit GRID_END_BIT, e
        jr z, _table
; For a field of the rules that a game has no use for.
no_matter:
        ret
