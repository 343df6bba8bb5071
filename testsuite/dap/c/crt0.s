; The cartridge's header, for a program whose variables need no initial values.

        .module crt0
        .globl  _main

        .area   _HEADER (ABS)
        .org    0x4000
        .ascii  "AB"
        .dw     init
        .dw     0, 0, 0, 0, 0, 0

init:   ei
        call    _main
stop:   jr      stop

        .area   _CODE
        .area   _DATA
