; What comes onto the pyramid. The creature is in IX, and the hero in IY.
;
; A scarab walks on the side of a cube, which puts it just where a hero stands on the
; next cube down. So that cell is the scarab's, and the two meet as any others do.

SPRITE_BOULDER  equ SPRITE_CREATURES
SPRITE_EGG      equ SPRITE_BOULDER + 8
SPRITE_FALCON   equ SPRITE_EGG + 8
SPRITE_SCARABS  equ SPRITE_FALCON + 8   ; on the left faces, then on the right
SPRITE_IMP      equ SPRITE_SCARABS + 16
SPRITE_SNOWBALL equ SPRITE_IMP + 8

; The values of OBJ_KIND. A hero's is 0.
BOULDER         equ 0
EGG             equ 1
FALCON          equ 2
SNOWBALL        equ 3
GREEN_IMP       equ 4
YELLOW_IMP      equ 5
LEFT_SCARAB     equ 6
RIGHT_SCARAB    equ 7

pyramid_kinds:
        ;    pattern             colour leaving       landing    meeting
        kind SPRITE_BOULDER,     8,     descend,      no_matter, attack
        kind SPRITE_EGG,         13,    roll_egg,     no_matter, attack
        kind SPRITE_FALCON,      13,    pursue,       no_matter, attack
        kind SPRITE_SNOWBALL,    15,    descend,      no_matter, catch_snowball
        kind SPRITE_IMP,         3,     descend,      undo_cube, catch_imp
        kind SPRITE_IMP,         11,    descend,      undo_cube, catch_imp
        kind SPRITE_SCARABS,     9,     crawl_right,  no_matter, attack
        kind SPRITE_SCARABS + 8, 9,     crawl_left,   no_matter, attack

SNOWBALL_POINTS equ 0x0100
IMP_POINTS      equ 0x0300
FALCON_POINTS   equ 0x0500
SNOWBALL_TIME   equ 75          ; in units of TIMER_TICKS
HATCH_TICKS     equ 40
ARRIVAL_GRACE   equ 24
FIRST_ARRIVAL   equ 100         ; ticks
CALM_TICKS      equ 255         ; after the falcon has been lured
PYRAMID_CROWD   equ 5

; They come in this order, each from the given round on, and never two of a kind but
; boulders. One that may not come gives its turn to the next.
arrival macro who, first_round
        db who, first_round - 1
        endm
arrivals:
        arrival BOULDER, 1
        arrival EGG, 1
        arrival LEFT_SCARAB, 3
        arrival GREEN_IMP, 4
        arrival SNOWBALL, 3
        arrival BOULDER, 1
        arrival EGG, 1
        arrival RIGHT_SCARAB, 3
        arrival BOULDER, 1
        arrival YELLOW_IMP, 4
ARRIVALS_SIZE   equ $ - arrivals

; Sets the pace, which rises with each round.  Out: A = the tune.  Changes F, B, HL.
begin_pyramid_life:
        call rounds_played
        ld b, a
        srl a
        cpl
        add a, 30 + 1
        ld (creature_rest), a   ; from 30 ticks to 13
        ld a, (stage)
        add a, 9
        ld (creature_speed), a  ; from 10 to 18
        ld hl, FIRST_ARRIVAL
        ld (arrival_timer), hl  ; and next_arrival
        ld a, TUNE_PYRAMID
        ret

; Call once a tick: brings the next creature when it is due.  Changes all but IY.
run_arrivals:
        ld a, (freeze_timer)
        or a
        ret nz
        ld hl, arrival_timer
        dec (hl)
        ret nz
        ld a, (creature_rest)
        add a, a
        add a, a
        add a, 40
        ld (hl), a
        ld a, PYRAMID_CROWD
        call find_room
        ret nz
_turn:  call next_in_line
        jr nc, _turn
        ld (ix + OBJ_KIND), c
        ld (ix + CREATURE_GRACE), ARRIVAL_GRACE
        ld a, c
        cp LEFT_SCARAB
        jr nc, _scarab
        call random
        and 2
        add a, APEX_COLUMN - 1
        ld c, a
        ld b, 1
        call drop_object
        jp pose_creature
_scarab:
        ld bc, PYRAMID_ROWS * 256 + 0xFF
        jr z, _corner
        ld c, 2 * APEX_COLUMN + 1
_corner:
        call place_object
        call land_creature
        jp pose_creature

; Out: C = the kind whose turn it is, and carry if it may come.  Changes A, B, DE, HL.
next_in_line:
        ld hl, next_arrival
        ld b, (hl)
        ld a, b
        add a, 2
        cp ARRIVALS_SIZE
        jr c, _store
        xor a
_store: ld (hl), a
        call rounds_played
        ld e, a
        ld a, b
        ld hl, arrivals
        call art_entry
        ld c, a
        cp BOULDER + 1
        ret c
        inc hl
        ld a, e
        cp (hl)
        ccf
        ret nc
        ld a, c
        cp EGG
        jr nz, _alone
        ld d, FALCON
        call kind_is_absent
        ret nc
_alone: ld d, c
        jp kind_is_absent

; A `cube_at` that gives a scarab the cube whose side it is on.
footing_at:
        ld a, (ix + OBJ_KIND)
        sub LEFT_SCARAB
        jp c, cell_at
        push bc
        dec b
        inc c
        or a
        jr z, _look
        dec c
        dec c
_look:  call cell_at
        pop bc
        ret

; A scarab goes along its row or up to the next, by chance, until it runs out of cubes.
crawl_left:
        ld e, -1
        jr crawl
crawl_right:
        ld e, 1
crawl:  ld d, -1
        call random
        rrca
        jr c, _leap
        inc d
        sla e
_leap:  call start_leap
        ld a, EFFECT_CREATURE_HOP
        jp play_effect

; The egg hatches when it has reached the bottom.
roll_egg:
        ld a, (ix + OBJ_ROW)
        cp PYRAMID_ROWS - 1
        jp nz, descend
        ld (ix + OBJ_KIND), FALCON
        ld (ix + CREATURE_REST), HATCH_TICKS
        ld a, EFFECT_HATCH
        jp play_effect

; The falcon makes for the cube that the hero last landed on. If he has left that for a
; disc, it leaps after him, and every other creature goes with it.
pursue: ld iy, last_cube - OBJ_ROW
        call hero_distance
        ld a, d
        or e
        jp nz, hunt
        inc (ix + CREATURE_REST)
        ld a, (state_1)
        cp STATE_RIDING
        ret nz                  ; he is in the air: it waits to see where he lands
        ld hl, creatures
        ld de, OBJ_SIZE
        ld b, MAX_CREATURES
_clear: ld (hl), STATE_ABSENT
        add hl, de
        djnz _clear
        ld a, (hero_1 + OBJ_DIRECTION)
        call start_hop
        ld a, CALM_TICKS
        ld (arrival_timer), a
        ld a, EFFECT_CHASER_LURED
        ld de, FALCON_POINTS
        jp pay_hero

catch_imp:
        ld a, EFFECT_PICK_UP
        ld de, IMP_POINTS
        jp catch_creature

catch_snowball:
        ld a, SNOWBALL_TIME
        ld (freeze_timer), a
        ld a, EFFECT_FREEZE
        ld de, SNOWBALL_POINTS
        jp catch_creature
