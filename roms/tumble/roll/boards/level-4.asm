; Stages 31-40. Two lines each. Duels use these too, so left and right mirror each other.

; 31: fortress
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row O,    S,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .

; 32: shield
        even_row .,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    S,    O,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .

; 33: bell
        even_row .,    .,    O,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    O,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    S,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .

; 34: butterfly
        even_row .,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    .,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    S,    .,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    .,    O,    .

; 35: wheel
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row O,    O,    .,    O,    O
        odd_row     O,    O,    O,    O
        even_row O,    S,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .

; 36: owl
        even_row .,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row O,    O,    .,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    S,    O,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .

; 37: rocket
        even_row .,    .,    O,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    O,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    S,    O,    O,    O
        odd_row     O,    .,    .,    O
        even_row .,    .,    .,    .,    .

; 38: crab
        even_row .,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row O,    S,    .,    O,    O
        odd_row     O,    .,    .,    O
        even_row .,    .,    .,    .,    .

; 39: temple
        even_row .,    .,    O,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    S,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .

; 40: bobbin
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    .,    O,    .,    .
        odd_row     O,    O,    O,    O
        even_row O,    S,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .
