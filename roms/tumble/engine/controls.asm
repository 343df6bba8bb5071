; The joysticks and the keyboard.
;
;               joystick   up   down   left   right   fire A   fire B
;   player 1    port 1     the cursor keys            SPACE    SELECT
;   player 2    port 2     E    C      S      F       CTRL

SELECT_PORT_1   equ 0x8F
SELECT_PORT_2   equ 0xCF
PAD_JOYSTICK    equ PAD_DIRECTIONS | PAD_FIRE

; Lists of keyboard rows, each with its keys: the key's bit, and what it stands for.
ROW_END         equ 0
KEYS_END        equ 0xFF
keys_with_letters:              ; H, U, N and J are a diagonal each
        db 3, 1 << 5, PAD_UP | PAD_LEFT, 1 << 7, PAD_DOWN | PAD_RIGHT, ROW_END
        db 4, 1 << 3, PAD_DOWN | PAD_LEFT, ROW_END
        db 5, 1 << 2, PAD_UP | PAD_RIGHT, ROW_END
keys_1: db 6, 1 << 5, PAD_PAUSE, ROW_END
        db 7, 1 << 1, PAD_CONTINUE, 1 << 6, PAD_FIRE_B, ROW_END
        db 8, 1 << 5, PAD_UP, 1 << 6, PAD_DOWN, 1 << 4, PAD_LEFT, 1 << 7, PAD_RIGHT
        db    1 << 0, PAD_FIRE_A, ROW_END
        db KEYS_END
keys_2: db 3, 1 << 2, PAD_UP, 1 << 0, PAD_DOWN, 1 << 3, PAD_RIGHT, ROW_END
        db 5, 1 << 0, PAD_LEFT, ROW_END
        db 6, 1 << 1, PAD_FIRE_A, ROW_END
        db KEYS_END

; Sets HERO_PAD and HERO_PRESSED of both heroes.  Changes all.
read_controls:
        ld ix, hero_2
        ld e, SELECT_PORT_2
        ld hl, keys_2
        call read_pad
        ld ix, hero_1
        ld e, SELECT_PORT_1
        ld hl, (player_1_keys)

; In: IX = hero, E = SELECT_PORT_*, HL = his keys
read_pad:
        ld a, PSG_JOY_OUT
        call WRTPSG
        di                      ; the sound driver must not select another register
        ld a, PSG_JOY_IN
        call RDPSG
        ei
        cpl
        and PAD_JOYSTICK
        ld e, a                 ; E gathers what is held
_row:   ld a, (hl)
        cp KEYS_END
        jr z, _store
        push hl
        call SNSMAT             ; keeps E
        pop hl
        ld b, a
_key:   inc hl
        ld a, (hl)
        inc hl
        or a
        jr z, _row
        and b
        jr nz, _key
        ld a, (hl)
        or e
        ld e, a
        jr _key
_store: ld a, (ix + HERO_PAD)
        cpl
        and e
        ld (ix + HERO_PRESSED), a
        ld (ix + HERO_PAD), e
        ret

; A hop needs a direction newly pressed while exactly one diagonal is held.
; In:  IX = hero
; Out: carry if he is told to hop, and then A = the direction.  Changes B, HL.
wanted_direction:
        ld a, (ix + HERO_PRESSED)
        and PAD_DIRECTIONS
        ret z
        ld a, (ix + HERO_PAD)
        and PAD_DIRECTIONS
        ld hl, diagonals + DOWN_RIGHT
        ld b, DOWN_RIGHT + 1
_next:  cp (hl)
        jr z, _found
        dec hl
        djnz _next
        or a
        ret
_found: ld a, b
        dec a
        scf
        ret

diagonals:
        db PAD_UP | PAD_LEFT, PAD_UP | PAD_RIGHT, PAD_DOWN | PAD_LEFT, PAD_DOWN | PAD_RIGHT

; Out: A = what either player has just pressed.  Changes F, HL.
pressed_by_either:
        ld a, (hero_1 + HERO_PRESSED)
        ld hl, hero_2 + HERO_PRESSED
        or (hl)
        ret

; Out: Z if ESC is held.  Changes A, C.
escape_held:
        ld a, 7
        call SNSMAT
        and 1 << 2
        ret
