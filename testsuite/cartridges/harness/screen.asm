; Shows the results in text mode: on green if nothing failed, else on red. A
; list too long for the screen turns its pages by itself.

FONT_POINTER    equ 0x0004      ; in every BIOS
COLUMNS         equ 40
ROWS            equ 24
LIST_TOP        equ 2
PAGE_LINES      equ 60000       ; about four seconds
page_text       equ SCRATCH     ; the page is composed here

show_results:
        ld hl,PATTERNS
        ld de,(FONT_POINTER)
        ld bc,128 * 8
        call copy_to_vram
        ld a,(HEADER_FAILED)
        or a
        ld a,0xFC
        jr z,_colour
        ld a,0xF6
_colour:
        out (VDP_CONTROL),a
        ld a,0x87
        out (VDP_CONTROL),a
_first: ld ix,RESULTS + RECORD_SIZE
        ld a,(HEADER_CHECKS)
        ld b,a
_page:  call compose_page
        push bc
        ld hl,NAMES
        ld de,page_text
        ld bc,COLUMNS * ROWS
        call copy_to_vram
        set_register 1, R1_16K + R1_DISPLAY + R1_M1
        ld bc,PAGE_LINES
        call wait_lines
        pop bc
        ld a,b
        or a
        jr nz,_page
        jr _first

; Lists as many as fit of the B records from IX, and moves both on.
compose_page:
        push bc
        ld hl,page_text
        ld de,page_text + 1
        ld bc,COLUMNS * ROWS - 1
        ld (hl),' '
        ldir
        call print_heading
        pop bc
        ld c,LIST_TOP
_next:  ld a,c
        cp ROWS - 2
        jr nc,_more
        call print_record
        ld de,RECORD_SIZE
        add ix,de
        djnz _next
        ret
_more:  ld de,page_text + COLUMNS * ROWS - 8
        ld hl,_more_text
        jr print
_more_text:
        db "more...", 0

print_heading:
        ld de,page_text + 1
        ld hl,HEADER_NAME
        call print
        ld de,page_text + COLUMNS + 1
        ld hl,_totals
        ld a,(HEADER_PASSED)
        call _total
        ld a,(HEADER_FAILED)
        call _total
        ld a,(HEADER_SKIPPED)
_total: call print_decimal
        jr print
_totals:
        db " passed, ", 0, " failed, ", 0, " skipped", 0

; Copies the string at HL to DE, and moves both past it.
print:  ld a,(hl)
        inc hl
        or a
        ret z
        ld (de),a
        inc de
        jr print

; Prints the record at IX from row C, and moves C on.
print_record:
        call start_row
        ld a,(ix+RECORD_OUTCOME)
        ld hl,_pass
        cp FAILED
        jr c,_outcome
        ld hl,_fail
        jr z,_outcome
        ld hl,_skip
_outcome:
        call print
        push ix
        pop hl
        ld a,l
        or RECORD_NAME
        ld l,a
        call print
        ld a,(ix+RECORD_OUTCOME)
        cp FAILED
        ret nz
        call start_row
        ld hl,_details
        call print
        ld a,RECORD_STEP
        call print_field
        call print
        ld a,RECORD_FOUND
        call print_field
        call print
        ld a,RECORD_LOWEST
        call print_field
        ld a,(ix+RECORD_LOWEST)
        cp (ix+RECORD_HIGHEST)
        jr nz,_range
        ld a,(ix+RECORD_LOWEST+1)
        cp (ix+RECORD_HIGHEST+1)
        ret z
_range: call print
        ld a,RECORD_HIGHEST
        jr print_field
_pass:  db "pass ", 0
_fail:  db "FAIL ", 0
_skip:  db "skip ", 0
_details:
        db "     #", 0, " found ", 0, ", want ", 0, "-", 0

; Points DE at row C, and moves C on.
start_row:
        ld hl,page_text + 1 - COLUMNS
        ld de,COLUMNS
        inc c
        ld a,c
_down:  add hl,de
        dec a
        jr nz,_down
        ex de,hl
        ret

; Prints the word at offset A of the record at IX in hexadecimal, at DE.
print_field:
        push hl
        push ix
        pop hl
        or l
        ld l,a
        inc hl
        ld a,(hl)
        or a
        call nz,_byte
        dec hl
        ld a,(hl)
        pop hl
_byte:  push af
        rrca
        rrca
        rrca
        rrca
        call print_digit
        pop af
print_digit:
        and 0x0F
        cp 10
        jr c,_store
        add a,'A' - '9' - 1
_store: add a,'0'
        ld (de),a
        inc de
        ret

; Prints A, which is below 100, at DE. Changes BC.
print_decimal:
        ld b,0xFF
_tens:  inc b
        sub 10
        jr nc,_tens
        add a,10
        ld c,a
        ld a,b
        or a
        call nz,print_digit
        ld a,c
        jr print_digit
