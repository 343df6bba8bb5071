; Runs the checks and records their results.

run_suite:
        di
        ld sp,STACK_TOP
        in a,(PPI_SLOTS)
        ld (primary_slots),a
        call list_checks
        ld hl,RESULTS + RECORD_SIZE
        ld (current_result),hl

next_check:
        di
        im 1
        ld a,(primary_slots)
        out (PPI_SLOTS),a
        call reset_vdp
        ld hl,HEADER_PASSED
        ld a,(suite_size)
        sub (hl)
        inc hl
        sub (hl)
        inc hl
        sub (hl)
        jr z,_finished
        call find_check
        inc hl
        call pass_string
        call pass_string
        call _run
        di
        ld ix,(current_result)
        ld a,(ix+RECORD_STEP)
        or (ix+RECORD_STEP+1)
        jr z,fail
        ld a,PASSED
        jr end_check
_run:   jp (hl)
_finished:
        ld a,1
        ld (HEADER_FINISHED),a
        jp show_results

skip:   ld a,SKIPPED
        jr end_check
fail:   ld a,FAILED
end_check:
        di
        ld sp,STACK_TOP
        ld hl,(current_result)
        ld (hl),a
        ld de,RECORD_SIZE
        add hl,de
        ld (current_result),hl
        ld hl,HEADER_PASSED - PASSED
        ld e,a
        add hl,de
        inc (hl)
        jr next_check

; Writes the header and every name first, so that a dump of a machine that has
; crashed tells which check it was in.
list_checks:
        ld hl,RESULTS
        ld de,RESULTS + 1
        ld bc,RECORD_SIZE * (MAX_CHECKS + 1) - 1
        ld (hl),0
        ldir
        ld hl,suite_name
        ld de,HEADER_NAME
        call copy_string
        ld a,(suite_size)
        ld (HEADER_CHECKS),a
        ld de,RESULTS
_next:  push af
        call find_check
        ex de,hl
        ld bc,RECORD_SIZE
        add hl,bc
        ex de,hl
        push de
        inc de
        ldi
        pop de
        ld a,RECORD_NAME
        call _copy_field
        ld a,RECORD_CITATION
        call _copy_field
        pop af
        dec a
        jr nz,_next
        ld hl,_signature
        ld de,RESULTS
        ld bc,9
        ldir
        ret
_copy_field:
        push de
        or e
        ld e,a
        call copy_string
        pop de
        ret
_signature:
        db "MSX1TEST", FORMAT_VERSION

; Points HL at the source byte of check A, counted from 1 at the end. Keeps DE.
find_check:
        ld b,a
        ld hl,suite_last
_back:  ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        djnz _back
        inc hl
        inc hl
        ret

; Copies the string at HL to DE, and moves both past its zero. Changes AF and BC.
copy_string:
        ld a,(hl)
        ldi
        or a
        jr nz,copy_string
        ret

; Moves HL past the zero of a string. Changes AF.
pass_string:
        ld a,(hl)
        inc hl
        or a
        jr nz,pass_string
        ret

; The comparisons that harness.asm describes.
expect_e:
        push hl
        push de
        ld l,a
        ld h,0
        ld d,h
        call expect_de
        pop de
        pop hl
        ret

expect_de:
        push bc
        ld b,d
        ld c,e
        call expect_de_to_bc
        pop bc
        ret

expect_de_to_bc:
        push af
        push ix
        ld ix,(current_result)
        inc (ix+RECORD_STEP)
        jr nz,_record
        inc (ix+RECORD_STEP+1)
_record:
        ld (ix+RECORD_FOUND),l
        ld (ix+RECORD_FOUND+1),h
        ld (ix+RECORD_LOWEST),e
        ld (ix+RECORD_LOWEST+1),d
        ld (ix+RECORD_HIGHEST),c
        ld (ix+RECORD_HIGHEST+1),b
        ld a,l
        sub e
        ld a,h
        sbc a,d
        jp c,fail
        ld a,c
        sub l
        ld a,b
        sbc a,h
        jp c,fail
        pop ix
        pop af
        ret
