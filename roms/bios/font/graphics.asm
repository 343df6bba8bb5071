; Faces, suits and box drawing: characters 0x00 to 0x1F.

; 0x00 blank
	db %00000000
	db %00000000
	db %00000000
	db %00000000
	db %00000000
	db %00000000
	db %00000000
	db %00000000

; 0x01 white smiling face
	db %01111100
	db %10000010
	db %10101010
	db %10000010
	db %10101010
	db %10010010
	db %01111100
	db %00000000

; 0x02 black smiling face
	db %01111100
	db %11111110
	db %11010110
	db %11111110
	db %11010110
	db %11101110
	db %01111100
	db %00000000

; 0x03 black heart suit
	db %01000100
	db %11101110
	db %11111110
	db %11111110
	db %01111100
	db %00111000
	db %00010000
	db %00000000

; 0x04 black diamond suit
	db %00010000
	db %00111000
	db %00111000
	db %01111100
	db %00111000
	db %00111000
	db %00010000
	db %00000000

; 0x05 black club suit
	db %00111000
	db %00111000
	db %11010110
	db %11111110
	db %11010110
	db %00010000
	db %01111100
	db %00000000

; 0x06 black spade suit
	db %00010000
	db %00111000
	db %01111100
	db %11111110
	db %11010110
	db %00010000
	db %01111100
	db %00000000

; 0x07 bullet
	db %00000000
	db %00000000
	db %00111000
	db %00111000
	db %00111000
	db %00000000
	db %00000000
	db %00000000

; 0x08 inverse bullet
	db %11111111
	db %11111111
	db %11000111
	db %11000111
	db %11000111
	db %11111111
	db %11111111
	db %11111111

; 0x09 white circle
	db %00000000
	db %00111000
	db %01000100
	db %01000100
	db %01000100
	db %00111000
	db %00000000
	db %00000000

; 0x0A inverse white circle
	db %11111111
	db %11000111
	db %10111011
	db %10111011
	db %10111011
	db %11000111
	db %11111111
	db %11111111

; 0x0B male sign
	db %00001110
	db %00000110
	db %00001010
	db %01110000
	db %10010000
	db %10010000
	db %11100000
	db %00000000

; 0x0C female sign
	db %00111000
	db %01001000
	db %01001000
	db %01110000
	db %00100000
	db %11111000
	db %00100000
	db %00000000

; 0x0D eighth note
	db %00010000
	db %00011000
	db %00010100
	db %00010000
	db %01110000
	db %11110000
	db %11100000
	db %00000000

; 0x0E beamed eighth notes
	db %00111110
	db %00111110
	db %00100010
	db %00100010
	db %01100110
	db %11101110
	db %11001100
	db %00000000

; 0x0F white sun with rays
	db %00010000
	db %01000100
	db %00111000
	db %10101010
	db %00111000
	db %01000100
	db %00010000
	db %00000000

; 0x10 vertical bar with horizontal stroke
	db %00010000
	db %00010000
	db %00010000
	db %01111100
	db %00010000
	db %00010000
	db %00010000
	db %00010000

; 0x11 box drawings light up and horizontal
	db %00010000
	db %00010000
	db %00010000
	db %11111111
	db %00000000
	db %00000000
	db %00000000
	db %00000000

; 0x12 box drawings light down and horizontal
	db %00000000
	db %00000000
	db %00000000
	db %11111111
	db %00010000
	db %00010000
	db %00010000
	db %00010000

; 0x13 box drawings light vertical and left
	db %00010000
	db %00010000
	db %00010000
	db %11110000
	db %00010000
	db %00010000
	db %00010000
	db %00010000

; 0x14 box drawings light vertical and right
	db %00010000
	db %00010000
	db %00010000
	db %00011111
	db %00010000
	db %00010000
	db %00010000
	db %00010000

; 0x15 box drawings light vertical and horizontal
	db %00010000
	db %00010000
	db %00010000
	db %11111111
	db %00010000
	db %00010000
	db %00010000
	db %00010000

; 0x16 box drawings light vertical
	db %00010000
	db %00010000
	db %00010000
	db %00010000
	db %00010000
	db %00010000
	db %00010000
	db %00010000

; 0x17 box drawings light horizontal
	db %00000000
	db %00000000
	db %00000000
	db %11111111
	db %00000000
	db %00000000
	db %00000000
	db %00000000

; 0x18 box drawings light down and right
	db %00000000
	db %00000000
	db %00000000
	db %00011111
	db %00010000
	db %00010000
	db %00010000
	db %00010000

; 0x19 box drawings light down and left
	db %00000000
	db %00000000
	db %00000000
	db %11110000
	db %00010000
	db %00010000
	db %00010000
	db %00010000

; 0x1A box drawings light up and right
	db %00010000
	db %00010000
	db %00010000
	db %00011111
	db %00000000
	db %00000000
	db %00000000
	db %00000000

; 0x1B box drawings light up and left
	db %00010000
	db %00010000
	db %00010000
	db %11110000
	db %00000000
	db %00000000
	db %00000000
	db %00000000

; 0x1C box drawings light diagonal cross
	db %10000001
	db %01000010
	db %00100100
	db %00011000
	db %00011000
	db %00100100
	db %01000010
	db %10000001

; 0x1D box drawings light diagonal upper right to lower left
	db %00000001
	db %00000010
	db %00000100
	db %00001000
	db %00010000
	db %00100000
	db %01000000
	db %10000000

; 0x1E box drawings light diagonal upper left to lower right
	db %10000000
	db %01000000
	db %00100000
	db %00010000
	db %00001000
	db %00000100
	db %00000010
	db %00000001

; 0x1F box drawings light horizontal with vertical stroke
	db %00000000
	db %00010000
	db %00010000
	db %11111111
	db %00010000
	db %00010000
	db %00000000
	db %00000000
