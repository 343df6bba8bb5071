; The MSX international character set in our own drawing: 256 characters of
; eight rows, top row first, a 1 for each dot of ink.
;
; Screen 0 shows the left six columns only, so text keeps to five and leaves the
; sixth as its gap. Capitals stand on rows 0-6, small letters on rows 2-6, and
; row 7 takes the descenders. Bowls are leaf-shaped: cut at the top left and
; bottom right, square at the other two corners. Box lines meet at row 3, column 3.

	include "font/graphics.asm"
	include "font/digits.asm"
	include "font/capitals.asm"
	include "font/lowercase.asm"
	include "font/accents.asm"
	include "font/accents-and-signs.asm"
	include "font/blocks.asm"
	include "font/greek-and-maths.asm"
