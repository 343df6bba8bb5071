; Macros that turn pictures, drawn in the source, into the VDP's bytes.
;
; A picture is rows of digits, four to a group, one for each pixel. A digit
; stands for an ink, which is chosen when the picture is loaded. Graphics II has
; two colours for each eight pixels of a line, so a third digit there is an error.
;
;       picture 2                       ; two tiles
;       dots16 0000,0011,1100,0000      ; eight such rows make them
;       ...
;       end_picture
;
; In ROM the tiles' patterns come first, and then their pairs of digits.

mirrored        defl 0                  ; while set, pictures swap left and right

picture macro tiles
picture_size    defl tiles * 8
picture_end     defl $ + 2 * picture_size
picture_band    defl $                  ; the first tile of the row being drawn
picture_line    defl 0
        endm

end_picture macro
        org picture_end
        endm

dots8   macro g0, g1
        octet 0, 1, g0, g1
        next_line 1
        endm

dots16  macro g0, g1, g2, g3
        octet 0, 2, g0, g1
        octet 1, 2, g2, g3
        next_line 2
        endm

dots32  macro g0, g1, g2, g3, g4, g5, g6, g7
        octet 0, 4, g0, g1
        octet 1, 4, g2, g3
        octet 2, 4, g4, g5
        octet 3, 4, g6, g7
        next_line 4
        endm

next_line macro width
picture_line    defl (picture_line + 1) mod 8
        if picture_line = 0
picture_band    defl picture_band + width * 8
        endif
        endm

; Runs the macro `action` for each of eight pixels, with `dot` as its digit and
; `dot_bit` as its place in a pattern.
each_dot macro action, left, right
dot_bit         defl mirrored ? 0x01 : 0x80
        irp digit, left / 1000, left / 100, left / 10, left, right / 1000, right / 100, right / 10, right
dot             defl (digit) mod 10
        action
dot_bit         defl mirrored ? dot_bit * 2 : dot_bit / 2
        endm
        endm

; Assembles one line of one tile. The higher digit becomes the foreground.
octet   macro column, width, left, right
foreground      defl 0
background      defl 0
pattern         defl 0
        each_dot find_foreground, left, right
        each_dot sort_dot, left, right
        org picture_band + 8 * (mirrored ? width - 1 - column : column) + picture_line
        db foreground = 0 ? 0 : pattern ; a black line stays black when recoloured
        org $ - 1 + picture_size
        db foreground * 16 + background
        endm

find_foreground macro
foreground      defl dot > foreground ? dot : foreground
background      defl foreground
        endm

sort_dot macro
        if dot = foreground
pattern         defl pattern | dot_bit
        else
        if background != foreground && background != dot
        .error three inks in eight pixels
        endif
background      defl dot
        endif
        endm

; A row of a one-colour sprite, as 16 binary digits.
bits16  macro row
        db high row, low row
        endm

; A row of a sprite in three layers, as digits 0 to 3. It is stored as the 16 low
; bits of the digits and then the 16 high bits.
layers16 macro g0, g1, g2, g3
        irp weight, 1, 2
layer_weight    defl weight
        layer_byte g0, g1
        layer_byte g2, g3
        endm
        endm

layer_byte macro left, right
pattern         defl 0
        each_dot layer_dot, left, right
        db pattern
        endm

layer_dot macro
pattern         defl dot & layer_weight ? pattern | dot_bit : pattern
        endm
