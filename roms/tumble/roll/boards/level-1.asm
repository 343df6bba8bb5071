; Stages 1-10. One line each, on plain shapes.

; 1: pyramid
        even_row .,    .,    .,    .,    .
        odd_row     .,    .,    .,    .
        even_row .,    .,    S,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    .,    .,    .,    .

; 2: bridge
        even_row .,    .,    .,    .,    .
        odd_row     .,    .,    .,    .
        even_row .,    .,    .,    .,    .
        odd_row     O,    O,    O,    O
        even_row S,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    .,    .,    .,    .
        odd_row     .,    .,    .,    .
        even_row .,    .,    .,    .,    .

; 3: diamond
        even_row .,    .,    S,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .

; 4: spinning top
        even_row .,    .,    .,    .,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    S,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .
        odd_row     .,    .,    .,    .
        even_row .,    .,    .,    .,    .

; 5: pillar
        even_row .,    .,    O,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    O,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    S,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    O,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .

; 6: arrow up
        even_row .,    .,    O,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    S,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    .,    O,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .

; 7: heart
        even_row .,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    S,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .
        odd_row     .,    .,    .,    .
        even_row .,    .,    .,    .,    .

; 8: staircase
        even_row .,    .,    .,    O,    .
        odd_row     .,    .,    O,    O
        even_row .,    .,    O,    O,    O
        odd_row     .,    O,    O,    O
        even_row .,    O,    S,    O,    .
        odd_row     O,    O,    O,    .
        even_row O,    O,    O,    .,    .
        odd_row     O,    O,    .,    .
        even_row .,    O,    .,    .,    .

; 9: mushroom
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    .,    S,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .

; 10: cross
        even_row .,    .,    O,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    S,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    .,    O,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .
