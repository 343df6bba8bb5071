; The part of DOS that stays in page 3 while a program runs. It is copied to dos_resident.

; HL = SP, which moves to DOS's own stack unless it is there or higher already. Changes AF.
use_dos_stack macro
        ld hl,0
        add hl,sp
        ld a,h
        cp high dos_resident
        jr nc,$ + 5
        ld sp,dos_stack
        endm

dos_resident_image:
TO_DOS          equ dos_resident - $

; The jump table of a CP/M BIOS, which programs find through the address at 0x0001.
        jp leave_program
cpm_warm_start equ $ + TO_DOS
        jp leave_program
        jp _status + TO_DOS
        jp _key + TO_DOS
        jp _screen + TO_DOS
        jp _printer + TO_DOS
        jp _punch + TO_DOS
        jp AUX_IN
        rept 9                  ; its disk calls
        xor a
        ret
        nop
        endm

_status:
        ld c,0x0B
        jr call_from_program
_key:   ld c,0x07
        jr call_from_program
_screen:
        ld a,0x02
        jr _output
_printer:
        ld a,0x05
        jr _output
_punch: ld a,0x04
_output:
        ld e,c
        ld c,a

; The BDOS for a program, whose stack may be small or in any page.
call_from_program:
dos_call equ $ + TO_DOS
        di
        ld (_argument + 1 + TO_DOS),hl
        use_dos_stack
        push hl
_argument:
        ld hl,0
        call rom_in
        call bdos
        di
        call ram_in
        ld (_result + 1 + TO_DOS),hl
        pop hl
        ld sp,hl
_result:
        ld hl,0
        ei
        ret

leave_program equ $ + TO_DOS
        ld sp,dos_stack
        call rom_in
        jp restart_dos

; The interrupt: the BIOS's handler, with every register kept.
dos_interrupt equ $ + TO_DOS
        push af
        push hl
        use_dos_stack
        push hl
        push ix
        push iy
        select_and_push_alternates
        ex af,af'
        exx
        ld ix,KEYINT
        ld iy,(EXPTBL - 1)
        call dos_calslt
        di
        pop_alternates
        pop iy
        pop ix
        pop hl
        ld sp,hl
        pop hl
        pop af
        ei
        ret

        include "dos/slots.asm"

dos_resident_size equ $ - dos_resident_image
LEAST_DOS_STACK equ 280
        if dos_resident + dos_resident_size + LEAST_DOS_STACK > dos_stack
        .error the resident part of DOS has outgrown its place
        endif
