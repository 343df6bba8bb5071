; The code that switches page 1, and so cannot run there. INIT copies it to `resident`.

resident_image:
TO_RESIDENT     equ resident - $

; Put this ROM, or RAM, in page 1. They keep every register and the state of interrupts.
rom_in  equ $ + TO_RESIDENT
        push af
        ld a,(DISK_SLOT)
        jr switch_page1
ram_in  equ $ + TO_RESIDENT
        push af
        ld a,(RAM_SLOTS + 1)
switch_page1:
        push bc
        ld c,a
        ld a,i                  ; P/V = interrupts are on; ask twice, as it reads
        jp pe,_known + TO_RESIDENT      ; as off when one is taken at that very moment
        ld a,i
_known: push af
        ld a,c
        call select_page1
        pop af
        pop bc
        jp po,_done + TO_RESIDENT
        ei
_done:  pop af
        ret

; LDIR with RAM in page 1, which leaves this ROM there and interrupts off. Changes AF.
; A sector is copied in less time than the gap before the next one takes to pass the head.
copy_with_ram equ $ + TO_RESIDENT
        push bc
        ld a,(RAM_SLOTS + 1)
        call select_page1
        pop bc
        ld a,c
        and 15
        jr z,_sixteen
        ldir
        jr _back
_sixteen:
        rept 16
        ldi
        endm
        jp pe,_sixteen + TO_RESIDENT
_back:  ld a,(DISK_SLOT)
        call select_page1
        ld c,b
        ret

; Selects slot A in page 1, for the sake of its subslot register, and then this ROM. Changes AF, C.
visit_slot equ $ + TO_RESIDENT
        call select_page1
        ld a,(DISK_SLOT)

; Puts slot A in page 1. Changes AF, C; interrupts off.
select_page1 equ $ + TO_RESIDENT
        di
        ld c,a
        rlca
        jr nc,_primary
        push hl
        find_subslot_copy
        jr z,_in_page3
        ld a,(hl)
        xor c
        and %00001100
        jr z,_selected
        push bc                 ; reaching that slot's register would take this code away
        push de
        ld a,c
        ld h,0x40
        call ENASLT
        pop de
        pop bc
        jr _selected
_in_page3:
        ld a,(SUBSLOTS)
        cpl
        xor c
        and %11110011
        xor c
        ld (SUBSLOTS),a
        ld (hl),a
_selected:
        pop hl
_primary:
        rlc c
        rlc c
        in a,(PPI_SLOTS)
        xor c
        and %11110011
        xor c
        out (PPI_SLOTS),a
        ret

; Calls HL with RAM in page 1. AF, BC and DE pass both ways.
call_with_ram equ $ + TO_RESIDENT
        call ram_in
        call jump_to_hl
        jp rom_in

; This ROM's own handlers, which are called as a program's are.
default_error_handler equ $ + TO_RESIDENT
        ld hl,answer_disk_error
        jr call_with_rom
unreadable_at_start equ $ + TO_RESIDENT
        ld hl,start_without_disk
        jr call_with_rom
default_break_handler equ $ + TO_RESIDENT
        ld hl,break_program

; Calls HL in this ROM, and leaves RAM in page 1. AF, BC and DE pass both ways.
call_with_rom:
        call rom_in
        call jump_to_hl
        jp ram_in

jump_to_hl equ $ + TO_RESIDENT
        jp (hl)

BDOS_CALL equ $ + TO_RESIDENT   ; a hook, which INIT fills
resident_size equ $ - resident_image

        if BDOS_CALL + 5 > DPBS
        .error the resident code has outgrown its place
        endif
