; The bonus stage: 27 cubes.

bonus_board:
        even_row .,    .,    .,    .,    .
        odd_row     .,    .,    .,    .
        even_row S,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    .,    .,    .,    .
