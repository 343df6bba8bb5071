//! What sprites look like.

use super::*;

/// A chip that shows solid sprites with the given Y, X, name and colour.
pub fn with_sprites(chip: Chip, r1: u8, sprites: &[[u8; 4]]) -> Vdp {
    let mut vdp = set_up(chip, 2, r1);
    load(&mut vdp, SPRITE_PATTERNS, &[0xFF; 32]);
    load(&mut vdp, ATTRIBUTES, &[sprites.as_flattened(), &[208]].concat());
    vdp
}

fn columns(row: &[u8], colour: u8) -> Vec<usize> {
    (0..256).filter(|&x| row[x] == colour).collect()
}

#[test]
fn size_and_magnification_set_the_extent() {
    for (r1, size) in [(0xC0, 8), (0xC1, 16), (0xC2, 16), (0xC3, 32)] {
        let mut vdp = with_sprites(Chip::Tms99xxA, r1, &[[255, 10, 0, 8]]);
        assert_eq!(columns(&row(&mut vdp, size - 1), 8), Vec::from_iter(10..10 + size));
        assert_eq!(columns(&row(&mut vdp, size), 8), []);
    }
}

#[test]
fn sprites_slide_in_from_the_left_and_stay_out_of_the_borders() {
    let mut vdp = with_sprites(Chip::Tms99xxA, 0xC0, &[[9, 26, 0, 0x88], [9, 254, 0, 8]]);
    assert_eq!(columns(&row(&mut vdp, 10), 8), [0, 1, 254, 255]);
    assert_eq!(vdp.picture().pixels().iter().filter(|&&colour| colour == 8).count(), 4 * 8);
}

#[test]
fn the_first_four_are_drawn_front_to_back_and_colour_0_hides_nothing() {
    let sprites = [[9, 0, 0, 0], [9, 2, 0, 2], [9, 4, 0, 3], [9, 6, 0, 5], [9, 8, 0, 6]];
    let mut vdp = with_sprites(Chip::Tms99xxA, 0xC0, &sprites);
    assert_eq!(row(&mut vdp, 10)[..16], [4, 4, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 5, 5, 4, 4]);
}

/// As hap found on real machines.
#[test]
fn shared_thirds_clone_sprites_8_and_up_on_ti_chips() {
    for (chip, number, cloned) in [
        (Chip::Tms99xxA, 8, true),
        (Chip::Tms91xx, 8, true),
        (Chip::Tms99xxA, 7, false),
        (Chip::T6950, 8, false),
    ] {
        let mut sprites = vec![[200, 0, 0, 0]; number];
        sprites.push([9, 0, 0, 8]);
        let mut vdp = with_sprites(chip, 0xC0, &sprites);
        set_register(&mut vdp, 4, 0, 0);
        let shown = [10, 74, 138].map(|y| row(&mut vdp, y)[0] == 8);
        assert_eq!(shown, [true, cloned, cloned], "{chip:?}, sprite {number}");
    }
}
