collect:
        ld a,(score)            ; [callee]
        inc a
        ld (score),a            ; [write]
        ret                     ; [after write]
