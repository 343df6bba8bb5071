; Scanning the keyboard matrix for keys that are new or repeat.

        page0_section bios_keyboard

KEY_ROWS        equ 11
MODIFIER_ROW    equ 6
STOP_ROW        equ 7
CURSOR_ROW      equ 8
MODIFIERS       equ NEWKEY + MODIFIER_ROW
SHIFT_BIT       equ 0
CTRL_BIT        equ 1
GRAPH_BIT       equ 2
CODE_BIT        equ 4
STOP_BIT        equ 4
REPEAT_DELAY    equ 13          ; scans before a held key repeats

; SNSMAT: A = keyboard row A, 0 = pressed. Changes F, C.
snsmat:
        ld c,a
        di
        call read_key_row
        ei
        ret

; A = keyboard row C. Changes F.
read_key_row:
        in a,(PPI_OUTPUTS)
        xor c
        and 0xF0
        xor c
        out (PPI_OUTPUTS),a
        in a,(PPI_KEYS)
        ret

; BREAKX: carry if CTRL and STOP are down; the buffer is then emptied, and this
; press is not typed. Works with interrupts off. Changes AF, and some programs
; count on A = 0x10 while STOP is up.
breakx:
        push bc
        ld c,STOP_ROW
        call read_key_row
        and 1 shl STOP_BIT
        jr nz,_done
        dec c
        call read_key_row
        and 1 shl CTRL_BIT
        jr nz,_done
        push hl
        call kilbuf
        ld hl,OLDKEY + STOP_ROW
        ld (hl),0xFF - (1 shl STOP_BIT)
        pop hl
        scf
_done:  pop bc
        ret

; CHGCAP: lights the CAPS lamp if A is zero, and puts it out if not. Changes AF.
chgcap:
        add a,0xFF
        ld a,CAPS_LAMP_ON / 2
        rla
        out (PPI_CONTROL),a
        ret

; Reads the matrix and types the keys that are new. Returns Z if the buffer is
; empty, and C = 0xFF unless keys are being held. The row that the interrupted
; program had selected is put back. Changes A, B, DE, HL.
; Interrupt handlers of tape games call this address.
        fixed_section scan_keyboard, 0x0D12
scan_keyboard:
        in a,(PPI_OUTPUTS)
        ld e,a
        and 0xF0
        ld hl,NEWKEY
        ld bc,KEY_ROWS * 256 + PPI_KEYS
_read:  out (PPI_OUTPUTS),a
        inc a
        ini
        jp nz,_read
        ld a,e
        out (PPI_OUTPUTS),a
        ld a,(ENSTOP)
        or a
        call nz,stop_on_four_keys

        ld hl,OLDKEY
        ld de,NEWKEY
        ld bc,KEY_ROWS * 256 + 0xFF
_compare:
        ld a,(de)
        cp (hl)
        jr nz,_changed
        and c
        ld c,a
        inc hl
        inc de
        djnz _compare
_done:  ld a,(GETPNT)
        ld hl,PUTPNT
        sub (hl)
        ret
_changed:
        ld a,REPEAT_DELAY
        ld (REPCNT),a
        call type_new_keys
        ld c,0xFF
        jr _done

; Types the held keys again once REPCNT has run out.
; Changes AF, BC, DE, HL, as does type_new_keys.
repeat_keys:
        ld hl,REPCNT
        dec (hl)
        ret nz
        inc (hl)
        ld hl,OLDKEY
        ld bc,KEY_ROWS
        ld a,0xFF
        call fill_memory
        ld a,(MODIFIERS)        ; CAPS and STOP do not repeat
        or %11100000
        ld (OLDKEY + MODIFIER_ROW),a
        ld a,(NEWKEY + STOP_ROW)
        or 0xFF - (1 shl STOP_BIT)
        ld (OLDKEY + STOP_ROW),a

; Types each key that is down in NEWKEY but not in OLDKEY, and updates OLDKEY.
type_new_keys:
        xor a
        ld (CLIKFL),a
        ld c,a                  ; the key's number: 8 x row + bit
        ld hl,OLDKEY
        ld de,NEWKEY
_row:   ld a,(de)
        ld b,(hl)
        ld (hl),a
        cpl
        and b
        push bc
_key:   srl a
        call c,_type
        inc c
        or a
        jr nz,_key
        pop bc
        inc hl
        inc de
        ld a,c
        add a,8
        ld c,a
        cp 8 * KEY_ROWS
        jr nz,_row
        ret
_type:  push af
        push bc
        push de
        push hl
        ld a,c
        call H_KEYC
        call type_key
        pop hl
        pop de
        pop bc
        pop af
        ret
