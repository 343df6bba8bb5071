; Macros that several parts of BASIC use.

; One of a run of entries that differ only in E. The next one's load is passed
; over, as the operand of an LD BC. Changes BC.
choose_e macro value
        ld e,value
        db 0x01
        endm

; The same for C, with an LD DE. Changes DE.
choose_c macro value
        ld c,value
        db 0x11
        endm

; Makes `name`, at `address`, a jump to `routine`.
jump_entry macro name, address, routine
        fixed_section name, address
name:   jp routine
        endm
