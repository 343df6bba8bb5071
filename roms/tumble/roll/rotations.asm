; The 24 ways a cube can lie, and what a roll makes of each.
;
; The faces are numbered 0 to 5, and opposite faces add up to 5. A rotation is
; known by the three faces that show. A roll turns the cube over the edge that
; it travels towards, so one side face stays where it is:
;
;                   top         left        right
;   up-left         right       left        5 - top
;   up-right        left        5 - top     right
;   down-left       5 - left    top         right
;   down-right      5 - right   left        top

ROTATIONS       equ 24

; Three bytes for each rotation: the top, left and right face.
rotation_faces:
        db 0, 1, 2              ; 0
        db 0, 2, 4              ; 1
        db 0, 3, 1              ; 2
        db 0, 4, 3              ; 3
        db 1, 0, 3              ; 4
        db 1, 2, 0              ; 5
        db 1, 3, 5              ; 6
        db 1, 5, 2              ; 7
        db 2, 0, 1              ; 8
        db 2, 1, 5              ; 9
        db 2, 4, 0              ; 10
        db 2, 5, 4              ; 11
        db 3, 0, 4              ; 12
        db 3, 1, 0              ; 13
        db 3, 4, 5              ; 14
        db 3, 5, 1              ; 15
        db 4, 0, 2              ; 16
        db 4, 2, 5              ; 17
        db 4, 3, 0              ; 18
        db 4, 5, 3              ; 19
        db 5, 1, 3              ; 20
        db 5, 2, 1              ; 21
        db 5, 3, 4              ; 22
        db 5, 4, 2              ; 23

; Four bytes for each rotation: what it becomes after a roll up-left, up-right,
; down-left and down-right.
roll_table:
        db  9,  7, 16, 13       ; 0
        db 17, 11, 12,  5       ; 1
        db  6, 15,  8, 18       ; 2
        db 14, 19,  4, 10       ; 3
        db 12,  3, 20,  8       ; 4
        db  1, 10, 13, 21       ; 5
        db 22, 14,  9,  2       ; 6
        db 11, 23,  0, 15       ; 7
        db  4,  2, 21, 16       ; 8
        db 20,  6, 17,  0       ; 9
        db  3, 18,  5, 23       ; 10
        db 19, 22,  1,  7       ; 11
        db 16,  1, 22,  4       ; 12
        db  0,  5, 18, 20       ; 13
        db 23, 17,  6,  3       ; 14
        db  7, 21,  2, 19       ; 15
        db  8,  0, 23, 12       ; 16
        db 21,  9, 14,  1       ; 17
        db  2, 13, 10, 22       ; 18
        db 15, 20,  3, 11       ; 19
        db 13,  4, 19,  9       ; 20
        db  5,  8, 15, 17       ; 21
        db 18, 12, 11,  6       ; 22
        db 10, 16,  7, 14       ; 23
