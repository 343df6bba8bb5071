; Moving numbers between DAC, ARG, memory, registers and the stack.

; The moves of a double change only DE and HL, which end after the destination and the source.

        fixed_section move_double, 0x2C4D
; MAF: ARG = DAC.
MAF:    ld hl,DAC
; MAM: ARG = the double at HL.
MAM:    ld de,ARG
; MOV8DH: copies the double at HL to DE.
MOV8DH: jp copy_double

        fixed_section load_double, 0x2C59
; MFA: DAC = ARG.
MFA:    ld hl,ARG
; MFM: DAC = the double at HL.
MFM:    ld de,DAC
copy_double:
        push bc
        ld bc,DOUBLE_SIZE
        ldir
        pop bc
        ret
; MMF: copies DAC to HL.
MMF:    ld de,DAC
; MOV8HD: copies the double at DE to HL.
MOV8HD: ex de,hl
        jr copy_double

        fixed_section exchange_double, 0x2C6F
; XTF: exchanges DAC with the double that PHA or PHF pushed. Keeps BC.
XTF:    ld hl,2
        add hl,sp
        jr exchange_with_dac
; Exchanges DAC with ARG. Keeps BC.
swap_operands:
        ld hl,ARG
exchange_with_dac:
        push bc
        ld de,DAC
        ld b,DOUBLE_SIZE
        call exchange_bytes
        pop bc
        ret

; Exchanges the B bytes at HL with those at DE.
exchange_bytes:
_byte:  ld c,(hl)
        ld a,(de)
        ld (hl),a
        ld a,c
        ld (de),a
        inc hl
        inc de
        djnz _byte
        ret

        fixed_section push_double, 0x2CC7
; PHA: pushes ARG. Keeps C.
PHA:    ld hl,ARG + DOUBLE_SIZE
        jr push_before
; PHF: pushes DAC. Keeps C.
PHF:    ld hl,DAC + DOUBLE_SIZE
push_before:
        pop de
        ld b,DOUBLE_SIZE
_byte:  dec hl
        ld a,(hl)
        push af
        inc sp
        djnz _byte
        push de
        ret

        fixed_section pop_double, 0x2CDC
; PPA: pops ARG. Keeps A and BC.
PPA:    ld de,ARG
        jr pop_to
; PPF: pops DAC. Keeps A and BC.
PPF:    ld de,DAC
pop_to:
        ld hl,2
        add hl,sp
        call copy_double
        pop de
        ld sp,hl
        push de
        ret

; In registers a single is C (sign and exponent), then B, E and D.

        fixed_section load_single, 0x2EB1
; PUSHF: pushes the single in DAC, so that POP BC and POP DE fetch it. Changes only DE.
PUSHF:  pop de
        push hl
        ld hl,(DAC + 2)
        ex (sp),hl
        push hl
        ld hl,(DAC)
        ex (sp),hl
        push de
        ret
; MOVFM: DAC and CBED = the single at HL, which ends after it. Keeps A.
MOVFM:  call MOVRMI
; MOVFR: DAC = CBED. Keeps everything.
MOVFR:  ld (DAC),bc
        ld (DAC + 2),de
        ret

        fixed_section single_to_registers, 0x2ECC
; MOVRF: CBED = DAC. Keeps A.
MOVRF:  ld hl,DAC
        jp MOVRMI

        fixed_section move_single, 0x2ED6
; MOVRMI: C, B, E and D = the four bytes at HL, which ends after them. Keeps A.
MOVRMI: ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ret
; MOVRM: the same for E, D, C and B.
MOVRM:  ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        ret
; MOVMF: copies the single in DAC to HL, which ends after it. Keeps A and BC.
MOVMF:  ld de,DAC
; MOVE: the same for the single at DE.
MOVE:   push bc
        jp copy_single

; The rest move as many bytes as VALTYP says, and keep A.

; VMOVAM: ARG = the value at HL.
VMOVAM: ld de,ARG
; MOVVFM: copies the value at HL to DE.
MOVVFM: ex de,hl
; VMOVE: copies the value at DE to HL. Both end after it.
VMOVE:  ld bc,(VALTYP)
; Copies C bytes from DE to HL. Both end after them.
copy_to_hl:
        ld b,0
        ex de,hl
        ldir
        ex de,hl
        ret

        fixed_section move_value, 0x2F05
; VMOVFA: DAC = ARG.
VMOVFA: ld hl,ARG
; VMOVFM: DAC = the value at HL, which ends after it.
VMOVFM: call value_in_dac
        jr load_dac
; VMOVAF: ARG = DAC.
VMOVAF: ld hl,ARG
; VMOVMF: copies DAC to HL, which ends after the value.
VMOVMF: call value_in_dac
        ex de,hl
        ldir
        ex de,hl
        ret
load_dac:
        ldir
        ret

        page0_section copy_single
; The rest of MOVE, which has pushed BC.
copy_single:
        ld c,4
        call copy_to_hl
        pop bc
        ret

        page0_section value_in_dac
; DE = where DAC holds its value, BC = the value's size. Keeps A and HL.
value_in_dac:
        ld bc,(VALTYP)
        ld b,0
        ld de,DAC
        bit 1,c
        ret z
        inc de
        inc de
        ret
