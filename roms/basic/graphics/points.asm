; Coordinates and colours as arguments; PSET, PRESET and POINT.
;
; A point is X in BC and Y in DE, each signed, and may lie off the screen.

        section coordinates

; Reads "[STEP](x,y)" as a point, and makes it the last point.
eval_point:
        call read_point
        ld (GRPACX),bc
        ld (GRPACY),de

; Makes a point the far end of the next line. Keeps everything.
set_far_end:
        ld (GXPOS),bc
        ld (GYPOS),de
        ret

; Reads "[STEP](x,y)" as a point.
read_point:
        ld a,(hl)
        cp T_STEP
        push af
        call z,next_character
        call expect_open
        call eval_integer
        push de
        call expect_comma
        call eval_integer
        call expect_close
        pop bc
        pop af
        ret nz

; Adds the last point to BC and DE. Keeps A and HL.
add_last_point:
        push hl
        ld hl,(GRPACX)
        add hl,bc
        ld b,h
        ld c,l
        ld hl,(GRPACY)
        add hl,de
        ex de,hl
        pop hl
        ret

; BC and DE = the last point. Keeps AF and HL.
get_last_point:
        ld bc,(GRPACX)
        ld de,(GRPACY)
        ret

        section ink

; Reads "[,colour]" as the ink, in A too. Without it the ink is the foreground colour.
; Error 5 in a text mode. Keeps BC and DE.
eval_ink:
        ld a,(FORCLR)

; The same, with A for the colour that is left out.
eval_ink_or:
        push bc
        push de
        ld e,a
        call require_graphics
        call optional_byte
        pop de
        pop bc

; Makes A the ink, or gives error 5. Changes only F.
set_ink:
        call setatr
        jr refuse_if_carry

; Error 5 in a text mode. Changes only AF.
require_graphics:
        call is_text_mode
; Error 5 if carry is set. Keeps everything.
refuse_if_carry:
        ret nc
        jp err_illegal_call

        section single_points

; PRESET [STEP](x,y)[,colour]: PSET, in the background colour unless one is given.
st_preset:
        ld a,(BAKCLR)
        jr set_point

; PSET [STEP](x,y)[,colour]
st_pset:
        ld a,(FORCLR)
set_point:
        push af
        call eval_point
        pop af
        call eval_ink_or

; Inks a point if it is on the screen. Keeps HL.
plot_point:
        call scalxy
        ret nc
        push hl
        call mapxyc
        pop hl
        jp setc

; POINT [STEP](x,y): its colour, or -1 off the screen. The last point and the current pixel stay.
fn_point:
        call read_point
        push hl
        call fetchc
        push af
        push hl
        call scalxy
        ld a,-1
        jr nc,_found
        call mapxyc
        call readc
_found: call return_signed_byte
        pop hl
        pop af
        call storec
        pop hl
        ret
