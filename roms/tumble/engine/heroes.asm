; What the heroes of all the games have in common. The hero is in IX unless it says IY.

HIT_TICKS       equ 60
MIDDLE_X        equ 120         ; of a sprite in the middle of the screen

; Readies both heroes for a new game: off the board, with three lives and no score.
; Changes all but IY.
new_heroes:
        ld ix, hero_2
        ld bc, HERO_2_FUR * 256 + HERO_2_CLOTHES
        ld a, 1 << CELL_FINISHED_2_BIT
        call _hero
        ld ix, hero_1
        ld bc, HERO_1_FUR * 256 + HERO_1_CLOTHES
        ld a, 1 << CELL_FINISHED_1_BIT
_hero:  ld (ix + OBJ_STATE), STATE_ABSENT
        ld (ix + OBJ_COLOUR), b
        ld (ix + HERO_CLOTHES), c
        ld (ix + HERO_MARK), a
        ld (ix + HERO_LIVES), STARTING_LIVES
        ld hl, (first_extra_life)
        ld (ix + HERO_NEXT_LIFE), l
        ld (ix + HERO_NEXT_LIFE + 1), h
        xor a
        ld (ix + HERO_SCORE), a
        ld (ix + HERO_SCORE + 1), a
        ld (ix + HERO_SCORE + 2), a
        ld (ix + HERO_SETS), a
        ret

; Drops a hero onto his starting cube, facing the middle.  Changes AF, BC.
enter_hero:
        ld b, (ix + HERO_START_ROW)
        ld c, (ix + HERO_START_COLUMN)
        call drop_object
        ld a, (ix + OBJ_X)
        cp MIDDLE_X
        ld a, DOWN_LEFT
        adc a, 0
        ld (ix + OBJ_DIRECTION), a

; Takes a hero's powers away.  Changes AF.
end_powers:
        xor a
        ld (ix + HERO_FAST), a
        ld (ix + HERO_SLOW), a
        ld (ix + HERO_LONG_HOP), a
        ld (ix + HERO_INVINCIBLE), a
        ret

; Call once a tick: runs a hero's powers down.  Changes AF, B, DE, HL.
run_powers:
        push ix
        pop hl
        ld de, HERO_FAST
        add hl, de
        ld b, HERO_TIMERS

; Call once a tick: counts timers down to 0, by one every TIMER_TICKS.
; In: HL = the first, B = how many.  Changes AF, B, HL.
run_timers:
        ld a, (ticks)
        and TIMER_TICKS - 1
        ret nz
_timer: cp (hl)
        jr z, _next
        dec (hl)
_next:  inc hl
        djnz _timer
        ret

; Sets a hero's OBJ_SPEED by his powers. Fast and slow cancel out.  Changes AF, B.
set_hero_speed:
        ld b, NORMAL_SPEED
        xor a
        cp (ix + HERO_FAST)
        jr z, _not_fast
        cp (ix + HERO_SLOW)
        jr nz, _set
        ld b, FAST_SPEED
        jr _set
_not_fast:
        cp (ix + HERO_SLOW)
        jr z, _set
        ld b, SLOW_SPEED
_set:   ld (ix + OBJ_SPEED), b
        ret

; Knocks a hero out, unless he is invincible.
; In: IY = a hero who is standing or hopping.  Changes AF, BC, DE, HL.
kill_hero:
        ld a, (iy + HERO_INVINCIBLE)
        or a
        ret nz
        ld (iy + OBJ_STATE), STATE_HIT
        ld (iy + OBJ_TIMER), HIT_TICKS
        ld a, EFFECT_HIT
        jp play_effect

; Chooses a hero's picture by what he is doing.  Changes AF, B.
pose_hero:
        ld a, (ix + OBJ_STATE)
        ld b, SPRITE_HERO_HIT
        cp STATE_HIT
        jr z, _set
        ld b, SPRITE_HERO_FALL
        cp STATE_FALLING
        jr z, _set
        ld b, SPRITE_HERO_STAND
        cp STATE_STANDING
        jr z, _facing
        ld b, SPRITE_HERO_HOP
_facing:
        ld a, b
        ld b, (ix + OBJ_DIRECTION)
        inc b
        sub HERO_POSE
_turn:  add a, HERO_POSE
        djnz _turn
        ld b, a
_set:   ld (ix + OBJ_PATTERN), b
        ret

; Call once a tick: keeps a hero jumping for joy where he is.  Changes AF, BC, DE, HL.
cheer_hero:
        ld (ix + OBJ_PATTERN), SPRITE_HERO_CHEER
        ld (ix + OBJ_SPEED), SLOW_SPEED
        call move_object
        ld a, (ix + OBJ_STATE)
        cp STATE_STANDING
        ret nz
        ld de, 0
        jp start_leap
