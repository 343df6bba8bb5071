; Stages 11-20. One line each, on shapes with narrow places.

; 11: hourglass
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    S,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .

; 12: arrow down
        even_row .,    .,    O,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    S,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .

; 13: castle
        even_row .,    .,    .,    .,    .
        odd_row     .,    .,    .,    .
        even_row .,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    S,    O,    O
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    .,    .,    .,    .

; 14: slide
        even_row .,    O,    .,    .,    .
        odd_row     O,    O,    .,    .
        even_row O,    O,    O,    .,    .
        odd_row     O,    O,    O,    .
        even_row .,    O,    S,    O,    .
        odd_row     .,    O,    O,    O
        even_row .,    .,    O,    O,    O
        odd_row     .,    .,    O,    O
        even_row .,    .,    .,    O,    .

; 15: fir tree
        even_row .,    .,    O,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    O,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    S,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    .,    O,    .,    .

; 16: aeroplane
        even_row .,    .,    .,    O,    .
        odd_row     .,    .,    O,    O
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    S,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .
        odd_row     .,    .,    O,    O
        even_row .,    .,    .,    O,    .

; 17: goblet
        even_row .,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    .,    S,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .

; 18: arch
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    S,    O,    O
        even_row O,    O,    .,    O,    O
        odd_row     O,    .,    .,    O
        even_row O,    O,    .,    O,    O
        odd_row     O,    .,    .,    O
        even_row .,    .,    .,    .,    .

; 19: flag
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    S,    O,    O
        even_row O,    O,    .,    .,    .
        odd_row     O,    .,    .,    .
        even_row O,    O,    .,    .,    .
        odd_row     O,    .,    .,    .
        even_row .,    .,    .,    .,    .

; 20: ring
        even_row .,    .,    O,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    .,    O,    O
        odd_row     O,    S,    O,    O
        even_row .,    O,    O,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .
