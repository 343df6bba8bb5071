; When the enemies come. They visit one at a time, and the hero stands frozen until the visit ends.
; The visitor is always the first of `creatures`.

VISITOR_DUSTER  equ 0           ; and 1, so that it comes half the time
VISITOR_POUNDER equ 2
VISITOR_HUNTER  equ 3           ; a pounder that makes for the hero

VISIT_WARNING   equ 150         ; ticks for which an arrow shows where it will land
SHORTEST_CALM   equ 330         ; ticks from one visit to the next warning, at least
CALM_LEVELS     equ 12          ; and more before this level:
CALM_STEP       equ 30          ;   so many for each level to go
VISITOR_SPEED   equ 20
VISITOR_REST    equ 10
DUSTER_HOPS     equ 4
POUNDER_HOPS    equ 12
FROZEN_FUR      equ 7           ; cyan

; For a new level. Chance starts from its number, so the same play meets the same
; visitors.  Changes AF, HL.
reset_visitors:
        ld a, (stage)
        ld (random_seed), a
        ld a, 1
        ld (steady_chance), a
        xor a
        ld (visitor_stuck), a
        ld hl, VISITOR_REST * 256 + VISITOR_SPEED
        ld (creature_speed), hl ; and creature_rest
        ret

; For a new life: a visitor that was stuck is still there.  Changes all.
resume_visits:
        ld a, (visitor_stuck)
        or a
        jr z, plan_visit
        ld a, (disc_place)
        call drop_visitor
        jp stand_object

; Chooses when the next visitor comes, and its kind.  Changes AF, DE, HL.
plan_visit:
        call random
        ld e, a
        ld d, 0
        ld hl, SHORTEST_CALM + VISIT_WARNING
        add hl, de
        ld e, CALM_STEP
        ld a, (stage)
_level: cp CALM_LEVELS
        jr nc, _planned
        add hl, de
        inc a
        jr _level
_planned:
        ld (visit_timer), hl
        ld a, (visitor_stuck)
        or a
        ret nz
        call random
        and 3
        ld (visitor_kind), a
        ret

; Out: Z from when a visit is due until it is over.  Changes A, HL.
is_visiting:
        ld hl, (visit_timer)
        ld a, h
        or l
        ret

; Call once a tick.  Changes all.
run_visits:
        ld ix, hero_1
        ld (ix + OBJ_COLOUR), HERO_1_FUR
        ld a, (visitor_stuck)
        or a
        ret nz
        call is_visiting
        jr z, _visiting
        dec hl
        ld (visit_timer), hl
        ld de, VISIT_WARNING
        sbc hl, de
        ret nz
        call choose_landing
        ld a, EFFECT_TIME_WARNING
        jp play_effect
_visiting:
        ld a, (state_1)
        cp STATE_STANDING
        ret nz                  ; he may finish his hop
        ld (ix + OBJ_COLOUR), FROZEN_FUR
        ld a, (creatures + OBJ_STATE)
        cp STATE_FALLING
        jr z, plan_visit
        or a
        ret nz
        ld a, EFFECT_FREEZE
        call play_effect
        ld a, (visitor_kind)
        cp VISITOR_POUNDER
        ld a, DUSTER_HOPS
        jr c, _hops
        ld a, POUNDER_HOPS
_hops:  ld (visitor_hops), a
        ld a, (visitor_place)

; In: A = place.  Out: IX = the visitor.  Changes AF, BC.
drop_visitor:
        ld ix, creatures
        call cell_of
        ld a, (visitor_kind)
        ld (ix + OBJ_KIND), a
        jp drop_object

; Chooses the first box from a random place on, but not the start.  Changes AF, HL.
choose_landing:
        call random
        cp BOX_ROWS * CELLS_SIDE
        jr nc, choose_landing
        ld l, a
        ld h, high cells
_next:  inc l
        ld a, (hl)
        inc a                   ; CELL_EMPTY
        jr z, _next
        ld a, (start_place)
        cp l
        jr z, _next
        ld a, l
        ld (visitor_place), a
        ret

; Adds the warning to the sprites, in the colour of what is coming.  Changes AF, BC, DE, HL.
point_at_landing:
        ld hl, (visit_timer)
        dec hl
        ld de, -VISIT_WARNING
        add hl, de
        ret c
        ld a, (visitor_kind)
        ld ix, creatures
        ld (ix + OBJ_KIND), a
        call kind_looks
        ld a, (visitor_place)
        ld l, (hl)
        jp draw_arrow
