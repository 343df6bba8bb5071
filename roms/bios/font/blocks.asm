; Block graphics: characters 0xC0 to 0xDF.

; 0xC0 lower one quarter block
	db %00000000
	db %00000000
	db %00000000
	db %00000000
	db %00000000
	db %00000000
	db %11111111
	db %11111111

; 0xC1 quadrant upper left and lower right
	db %11110000
	db %11110000
	db %11110000
	db %11110000
	db %00001111
	db %00001111
	db %00001111
	db %00001111

; 0xC2 lower three quarters block
	db %00000000
	db %00000000
	db %11111111
	db %11111111
	db %11111111
	db %11111111
	db %11111111
	db %11111111

; 0xC3 upper one quarter block
	db %11111111
	db %11111111
	db %00000000
	db %00000000
	db %00000000
	db %00000000
	db %00000000
	db %00000000

; 0xC4 centred square
	db %00000000
	db %00000000
	db %00111100
	db %00111100
	db %00111100
	db %00111100
	db %00000000
	db %00000000

; 0xC5 upper three quarters block
	db %11111111
	db %11111111
	db %11111111
	db %11111111
	db %11111111
	db %11111111
	db %00000000
	db %00000000

; 0xC6 left one quarter block
	db %11000000
	db %11000000
	db %11000000
	db %11000000
	db %11000000
	db %11000000
	db %11000000
	db %11000000

; 0xC7 quadrant upper right and lower left
	db %00001111
	db %00001111
	db %00001111
	db %00001111
	db %11110000
	db %11110000
	db %11110000
	db %11110000

; 0xC8 left three quarters block
	db %11111100
	db %11111100
	db %11111100
	db %11111100
	db %11111100
	db %11111100
	db %11111100
	db %11111100

; 0xC9 right one quarter block
	db %00000011
	db %00000011
	db %00000011
	db %00000011
	db %00000011
	db %00000011
	db %00000011
	db %00000011

; 0xCA right three quarters block
	db %00111111
	db %00111111
	db %00111111
	db %00111111
	db %00111111
	db %00111111
	db %00111111
	db %00111111

; 0xCB upper right to lower left fill
	db %00010001
	db %00100010
	db %01000100
	db %10001000
	db %00010001
	db %00100010
	db %01000100
	db %10001000

; 0xCC upper left to lower right fill
	db %10001000
	db %01000100
	db %00100010
	db %00010001
	db %10001000
	db %01000100
	db %00100010
	db %00010001

; 0xCD upper triangular one quarter block
	db %11111111
	db %01111110
	db %00111100
	db %00011000
	db %00000000
	db %00000000
	db %00000000
	db %00000000

; 0xCE lower triangular one quarter block
	db %00000000
	db %00000000
	db %00000000
	db %00000000
	db %00011000
	db %00111100
	db %01111110
	db %11111111

; 0xCF left triangular one quarter block
	db %10000000
	db %11000000
	db %11100000
	db %11110000
	db %11110000
	db %11100000
	db %11000000
	db %10000000

; 0xD0 right triangular one quarter block
	db %00000001
	db %00000011
	db %00000111
	db %00001111
	db %00001111
	db %00000111
	db %00000011
	db %00000001

; 0xD1 upper and lower triangular half block
	db %11111111
	db %01111110
	db %00111100
	db %00011000
	db %00011000
	db %00111100
	db %01111110
	db %11111111

; 0xD2 left and right triangular half block
	db %10000001
	db %11000011
	db %11100111
	db %11111111
	db %11111111
	db %11100111
	db %11000011
	db %10000001

; 0xD3 quadrant upper left
	db %11110000
	db %11110000
	db %11110000
	db %11110000
	db %00000000
	db %00000000
	db %00000000
	db %00000000

; 0xD4 quadrant lower right
	db %00000000
	db %00000000
	db %00000000
	db %00000000
	db %00001111
	db %00001111
	db %00001111
	db %00001111

; 0xD5 quadrant upper right
	db %00001111
	db %00001111
	db %00001111
	db %00001111
	db %00000000
	db %00000000
	db %00000000
	db %00000000

; 0xD6 quadrant lower left
	db %00000000
	db %00000000
	db %00000000
	db %00000000
	db %11110000
	db %11110000
	db %11110000
	db %11110000

; 0xD7 inverse checker board fill
	db %00110011
	db %00110011
	db %11001100
	db %11001100
	db %00110011
	db %00110011
	db %11001100
	db %11001100

; 0xD8 greek capital letter delta
	db %00100000
	db %00100000
	db %01010000
	db %01010000
	db %10001000
	db %10001000
	db %11111000
	db %00000000

; 0xD9 double dagger
	db %00100000
	db %11111000
	db %00100000
	db %00100000
	db %00100000
	db %11111000
	db %00100000
	db %00000000

; 0xDA greek small letter omega
	db %00000000
	db %00000000
	db %01010000
	db %10001000
	db %10101000
	db %10101000
	db %01010000
	db %00000000

; 0xDB full block
	db %11111111
	db %11111111
	db %11111111
	db %11111111
	db %11111111
	db %11111111
	db %11111111
	db %11111111

; 0xDC lower half block
	db %00000000
	db %00000000
	db %00000000
	db %00000000
	db %11111111
	db %11111111
	db %11111111
	db %11111111

; 0xDD left half block
	db %11110000
	db %11110000
	db %11110000
	db %11110000
	db %11110000
	db %11110000
	db %11110000
	db %11110000

; 0xDE right half block
	db %00001111
	db %00001111
	db %00001111
	db %00001111
	db %00001111
	db %00001111
	db %00001111
	db %00001111

; 0xDF upper half block
	db %11111111
	db %11111111
	db %11111111
	db %11111111
	db %00000000
	db %00000000
	db %00000000
	db %00000000
