; Unpublished entries that compiled BASIC programs call. The MSX Red Book describes each.

; Clears the variables as RUN does, and gives HL for NEWSTT to run the program from its start.
        fixed_section run_clear, 0x629A
RUNC:   ld hl,(TXTTAB)
        dec hl
        jp clear_variables
; The same, but keeps HL.
CLEARC: jp clear_variables

        jump_entry CELL_ADDRESS, 0x0BF2, cell_address
        jump_entry LINPRT, 0x3412, print_unsigned

; Shapes between the point in BC and DE and the one in GXPOS and GYPOS, in the ink of ATRBYT. Keep HL.
        jump_entry BOX_FILL, 0x58C1, fill_box
        jump_entry LINE_DRAW, 0x58FC, line_to_last_point
        jump_entry BOX_DRAW, 0x5912, box_to_last_point

; Statements, for which a compiler keeps the text.
        jump_entry STATEMENT_LINE, 0x4B0E, st_line
        jump_entry STATEMENT_WIDTH, 0x51C9, st_width
        jump_entry STATEMENT_PRESET, 0x57E5, st_preset
        jump_entry STATEMENT_PSET, 0x57EA, st_pset
        jump_entry STATEMENT_PAINT, 0x59C5, st_paint
        jump_entry STATEMENT_CIRCLE, 0x5B11, st_circle
        jump_entry STATEMENT_DRAW, 0x5D6E, st_draw
        jump_entry STATEMENT_KEY, 0x786C, st_key
        jump_entry STATEMENT_COLOR, 0x7980, st_color
        jump_entry STATEMENT_SCREEN, 0x79CC, st_screen
