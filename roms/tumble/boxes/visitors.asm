; What each kind of enemy does on its visit. It is in IX.

BLOWS           equ 3
BLOW_DEPTH      equ 3           ; pixels
ON_HIS_HEAD     equ 10
STUCK_POINTS    equ 0x0500

visitor_kinds:
        rept 2
        kind SPRITE_DUSTER, DUSTER_COLOUR, dust_about, undo_box, no_matter
        endm
        kind SPRITE_POUNDER, POUNDER_COLOUR, stomp_about, pound, no_matter
        kind SPRITE_POUNDER, HUNTER_COLOUR, stomp_at_hero, pound, no_matter

rest_unless_stuck:
        ld a, (visitor_stuck)
        or a
        jp z, wait_and_hop
        ret

; ---- Leaving.

; A duster keeps to the boxes until it tires.
dust_about:
        call count_hop
        call random
        ld d, 4
_turn:  inc a
        and 3
        push de
        call try_direction
        call c, spares_start
        pop de
        jp c, hop_creature
        dec d
        jr nz, _turn
        jr wander

; A hunter looks only at the hero, and not where it lands. It cannot find him on the start.
stomp_at_hero:
        ld iy, hero_1
        ld b, (iy + OBJ_ROW)
        ld c, (iy + OBJ_COLUMN)
        call is_start
        jr z, stomp_about
        call stay_on_hero
        call count_hop
        call direction_to_hero
        jr hop_past_start

stomp_about:
        call stay_on_hero
        call count_hop
wander: call random
        and 3
; In: A = the direction that it would like
hop_past_start:
        call spares_start
        jp c, hop_creature
        xor 1
        jp hop_creature

; Once a visitor has had its hops it makes for the bottom, so that every visit ends.
; Then this does not return.  Changes AF, HL.
count_hop:
        ld hl, visitor_hops
        dec (hl)
        ret p
        inc (hl)
        pop hl
        call random
        and 1
        or DOWN_LEFT
        jr hop_past_start

; A pounder that has got the hero jumps on the spot. Then this does not return.
stay_on_hero:
        ld a, (state_1)
        cp STATE_HIT
        ret nz
        pop hl
        ld de, 0
        jp start_leap

; In: A = direction.  Out: carry unless a hop that way reaches the start.  Keeps A.
spares_start:
        push af
        call cell_ahead
        call is_start
        pop bc
        ld a, b
        ret z
        scf
        ret

; ---- Landing.

; Puts the box out; on the disc, the visitor sticks instead. Changes all but IX.
undo_box:
        call object_cell
        call is_disc
        jp nz, undo_cube
        ld a, 1
        ld (visitor_stuck), a
        call plan_visit         ; which never comes, but the hero is free
        ld a, EFFECT_CHASER_LURED
        call play_effect
        ld iy, hero_1
        ld de, STUCK_POINTS
        jp add_points

; Each blow drives the hero deeper, and the last takes them both through the board.
pound:  call undo_box
        ld iy, hero_1
        call hero_distance
        ld a, d
        or e
        ret nz
        ld hl, visitor_hops
        ld a, (state_1)
        cp STATE_HIT
        jr z, _blow
        ld (hl), BLOWS
_blow:  ld a, (iy + OBJ_Y)
        add a, BLOW_DEPTH
        ld (iy + OBJ_Y), a
        sub ON_HIS_HEAD
        ld (ix + OBJ_Y), a
        dec (hl)
        push af
        call kill_hero
        call start_shaking
        pop af
        ret nz
        call start_fall
        push ix
        ld ix, hero_1
        call start_fall
        pop ix
        ret
