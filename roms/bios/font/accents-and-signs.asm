; More accented letters, fractions and signs: characters 0xA0 to 0xBF.

; 0xA0 small letter a with acute
	db %00010000
	db %00100000
	db %00000000
	db %01111000
	db %10001000
	db %10011000
	db %11101000
	db %00000000

; 0xA1 small letter i with acute
	db %00010000
	db %00100000
	db %00000000
	db %11100000
	db %00100000
	db %00100000
	db %00111000
	db %00000000

; 0xA2 small letter o with acute
	db %00010000
	db %00100000
	db %00000000
	db %01111000
	db %10001000
	db %10001000
	db %11110000
	db %00000000

; 0xA3 small letter u with acute
	db %00010000
	db %00100000
	db %00000000
	db %10001000
	db %10001000
	db %10011000
	db %11101000
	db %00000000

; 0xA4 small letter n with tilde
	db %01101000
	db %10110000
	db %00000000
	db %10111000
	db %11001000
	db %10001000
	db %10001000
	db %00000000

; 0xA5 capital letter n with tilde
	db %01111000
	db %00000000
	db %10001000
	db %11001000
	db %10101000
	db %10011000
	db %10001000
	db %00000000

; 0xA6 feminine ordinal indicator
	db %01110000
	db %10010000
	db %11010000
	db %00000000
	db %11110000
	db %00000000
	db %00000000
	db %00000000

; 0xA7 masculine ordinal indicator
	db %01110000
	db %10010000
	db %11100000
	db %00000000
	db %11110000
	db %00000000
	db %00000000
	db %00000000

; 0xA8 inverted question mark
	db %00010000
	db %00000000
	db %00010000
	db %01110000
	db %10000000
	db %10000000
	db %01111000
	db %00000000

; 0xA9 reversed not sign
	db %00000000
	db %00000000
	db %00000000
	db %11111000
	db %10000000
	db %10000000
	db %00000000
	db %00000000

; 0xAA not sign
	db %00000000
	db %00000000
	db %00000000
	db %11111000
	db %00001000
	db %00001000
	db %00000000
	db %00000000

; 0xAB vulgar fraction one half
	db %10000000
	db %10001000
	db %10010000
	db %00100000
	db %01011000
	db %10001000
	db %00010000
	db %00011000

; 0xAC vulgar fraction one quarter
	db %10000000
	db %10001000
	db %10010000
	db %00100000
	db %01000000
	db %10101000
	db %00111000
	db %00001000

; 0xAD inverted exclamation mark
	db %00100000
	db %00000000
	db %00100000
	db %00100000
	db %00100000
	db %00100000
	db %00100000
	db %00000000

; 0xAE left-pointing double angle quotation mark
	db %00000000
	db %00000000
	db %00101000
	db %01010000
	db %10100000
	db %01010000
	db %00101000
	db %00000000

; 0xAF right-pointing double angle quotation mark
	db %00000000
	db %00000000
	db %10100000
	db %01010000
	db %00101000
	db %01010000
	db %10100000
	db %00000000

; 0xB0 capital letter a with tilde
	db %01111000
	db %00000000
	db %00111000
	db %01001000
	db %10001000
	db %11111000
	db %10001000
	db %00000000

; 0xB1 small letter a with tilde
	db %01101000
	db %10110000
	db %00000000
	db %01111000
	db %10001000
	db %10011000
	db %11101000
	db %00000000

; 0xB2 capital letter i with tilde
	db %01111000
	db %00000000
	db %11111000
	db %00100000
	db %00100000
	db %00100000
	db %11111000
	db %00000000

; 0xB3 small letter i with tilde
	db %01101000
	db %10110000
	db %00000000
	db %11100000
	db %00100000
	db %00100000
	db %00111000
	db %00000000

; 0xB4 capital letter o with tilde
	db %01111000
	db %00000000
	db %01110000
	db %10001000
	db %10001000
	db %10001000
	db %01110000
	db %00000000

; 0xB5 small letter o with tilde
	db %01101000
	db %10110000
	db %00000000
	db %01111000
	db %10001000
	db %10001000
	db %11110000
	db %00000000

; 0xB6 capital letter u with tilde
	db %01111000
	db %00000000
	db %10001000
	db %10001000
	db %10001000
	db %10001000
	db %11110000
	db %00000000

; 0xB7 small letter u with tilde
	db %01101000
	db %10110000
	db %00000000
	db %10001000
	db %10001000
	db %10011000
	db %11101000
	db %00000000

; 0xB8 capital ligature ij
	db %10111000
	db %10001000
	db %10001000
	db %10001000
	db %10001000
	db %10001000
	db %00001000
	db %01110000

; 0xB9 small ligature ij
	db %01001000
	db %00000000
	db %11001000
	db %01001000
	db %01001000
	db %01001000
	db %00001000
	db %01110000

; 0xBA vulgar fraction three quarters
	db %11000000
	db %01100000
	db %11001000
	db %00010000
	db %01000000
	db %10101000
	db %00111000
	db %00001000

; 0xBB reversed tilde
	db %00000000
	db %00000000
	db %10010000
	db %10101000
	db %01001000
	db %00000000
	db %00000000
	db %00000000

; 0xBC lozenge
	db %00100000
	db %01010000
	db %01010000
	db %10001000
	db %01010000
	db %01010000
	db %00100000
	db %00000000

; 0xBD per mille sign
	db %11001000
	db %11010000
	db %00100000
	db %01000000
	db %10000000
	db %00101000
	db %00101000
	db %00000000

; 0xBE pilcrow sign
	db %01111000
	db %11101000
	db %11101000
	db %11101000
	db %00101000
	db %00101000
	db %00101000
	db %00000000

; 0xBF section sign
	db %00111000
	db %01000000
	db %01111000
	db %10001000
	db %11110000
	db %00010000
	db %11100000
	db %00000000
