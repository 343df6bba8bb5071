; Stages 21-30. One line each, on shapes with long ways round.

; 21: letter X
        even_row .,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    S,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    .,    O,    .

; 22: anchor
        even_row .,    .,    O,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    S,    .,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .

; 23: horseshoe
        even_row .,    .,    .,    .,    .
        odd_row     O,    .,    .,    O
        even_row O,    O,    .,    O,    O
        odd_row     O,    .,    .,    O
        even_row O,    O,    .,    O,    O
        odd_row     O,    .,    .,    O
        even_row O,    O,    S,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .

; 24: lightning
        even_row .,    .,    .,    O,    .
        odd_row     .,    .,    O,    O
        even_row .,    .,    O,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    S,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    O,    .,    .
        odd_row     O,    O,    .,    .
        even_row .,    O,    .,    .,    .

; 25: letter H
        even_row .,    .,    .,    .,    .
        odd_row     O,    .,    .,    O
        even_row O,    O,    .,    O,    O
        odd_row     O,    .,    .,    O
        even_row O,    O,    S,    O,    O
        odd_row     O,    O,    O,    O
        even_row O,    O,    .,    O,    O
        odd_row     O,    .,    .,    O
        even_row .,    .,    .,    .,    .

; 26: letter Z
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    .,    O,    O
        odd_row     .,    O,    O,    O
        even_row .,    O,    S,    O,    .
        odd_row     O,    O,    O,    .
        even_row O,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .

; 27: key
        even_row .,    .,    .,    .,    .
        odd_row     .,    .,    .,    .
        even_row .,    O,    .,    .,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    S,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    .,    O,    O
        odd_row     .,    .,    .,    O
        even_row .,    .,    .,    .,    .

; 28: beads
        even_row .,    .,    O,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    S,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .

; 29: snake
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    .,    O,    .
        odd_row     O,    O,    O,    .
        even_row .,    O,    S,    O,    .
        odd_row     .,    O,    O,    O
        even_row .,    O,    .,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .

; 30: letter E
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    .,    O,    .
        odd_row     O,    O,    O,    .
        even_row O,    O,    S,    O,    .
        odd_row     O,    O,    O,    .
        even_row O,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .
