; Stages 41-50. Three lines each. Duels use these too, so left and right mirror each other.

; 41: ladder
        even_row .,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    S,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    .,    O,    .

; 42: skull
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    .,    O,    O
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    S,    O,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .

; 43: frame
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    O,    O,    O
        odd_row     O,    .,    .,    O
        even_row O,    O,    .,    O,    O
        odd_row     O,    .,    .,    O
        even_row O,    S,    O,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .

; 44: lantern
        even_row .,    .,    O,    .,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    S,    O,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    .,    O,    .,    .

; 45: tongs
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    .,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    S,    .,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    .,    O,    .

; 46: figure of eight
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    .,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    S,    .,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .

; 47: portcullis
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    .,    O,    O
        odd_row     O,    O,    O,    O
        even_row O,    O,    .,    O,    O
        odd_row     O,    O,    O,    O
        even_row O,    S,    .,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .

; 48: totem
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    S,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .

; 49: vase
        even_row .,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    O,    O,    O,    .
        odd_row     .,    O,    O,    .
        even_row .,    S,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    .,    O,    .

; 50: lattice
        even_row .,    O,    O,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row O,    O,    .,    O,    O
        odd_row     O,    O,    O,    O
        even_row .,    S,    .,    O,    .
        odd_row     O,    O,    O,    O
        even_row .,    O,    O,    O,    .
