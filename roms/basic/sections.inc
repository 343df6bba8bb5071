; Sections: runs of code that pack.py may place anywhere between the fixed addresses.
; Nothing falls through or jumps relatively from one section into another.

RET_OPCODE      equ 0xC9

; Fills the space up to a fixed address, so that a stray call into it returns.
pad_to  macro address
        if $ > address
        .error the code has grown past a fixed address
        endif
        ds address - $, RET_OPCODE
        endm

        if defined MEASURING

; For pack.py: leaves each section's kind and extent among the symbols. Sections
; lie far enough apart for a relative jump between neighbours to be an error.
section_count defl 0
next_address defl 0
section_floats defl 0

begin_section macro name, floats, limit, address
previous_end_ ## name equ $
        if section_floats
next_address defl $ + 130
        endif
section_floats defl floats
section_count defl section_count + 1
        org address
section_order_ ## name equ section_count
section_start_ ## name equ $
section_limit_ ## name equ limit
        endm

section macro name
        begin_section name, 1, 0x8000, next_address
        endm
page0_section macro name
        begin_section name, 1, 0x4000, next_address
        endm
fixed_section macro name, address
        begin_section name, 0, 0, address
        endm

        else

        include "places.inc"
        org 0
        ds 0x8000, RET_OPCODE
section_end defl $

begin_section macro name, address
        if $ != section_end
        .error a section has changed size: run roms/build
        endif
        org address
section_end defl $ + size_of_ ## name
        endm

; Begins a section that may lie anywhere.
section macro name
        begin_section name, place_of_ ## name
        endm
; Begins a section that must work while a cartridge is in page 1.
page0_section macro name
        begin_section name, place_of_ ## name
        endm
; Begins a section at an address that programs know.
fixed_section macro name, address
        begin_section name, address
        endm

        endif
