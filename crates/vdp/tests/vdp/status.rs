//! The status register and /INT.

use super::sprites::with_sprites;
use super::*;

/// Agrees with openMSX.
const F_RISES: Time = 53_386;

#[test]
fn the_frame_flag_rises_once_a_frame() {
    for (standard, rises) in [(Standard::Ntsc, F_RISES), (Standard::Pal, 59_542)] {
        let mut vdp = Vdp::new(Chip::Tms99xxA, standard);
        for rises in [rises, rises + standard.frame_length()] {
            let flags = [rises - 3, rises, rises + 20].map(|at| vdp.read_status(at) & 0x80);
            assert_eq!(flags, [0, 0x80, 0]);
        }
    }
}

/// Measured by Pedro Gimeno.
#[test]
fn a_read_just_too_early_loses_the_frame() {
    for early in [1, 2] {
        let mut vdp = set_up(Chip::Tms99xxA, 0, 0xA0);
        assert_eq!(vdp.read_status(F_RISES - early), 0);
        assert!(vdp.next_interrupt(F_RISES) > Some(FRAME));
        assert_eq!(vdp.read_status(F_RISES + 100), 0);
    }
}

/// Measured by Pedro Gimeno.
#[test]
fn the_interrupt_outlasts_the_read_by_a_few_t_states() {
    let mut vdp = set_up(Chip::Tms99xxA, 0, 0xA0);
    let read = F_RISES + 8;
    vdp.read_status(read);
    assert_eq!(vdp.next_interrupt(read + 2), Some(read + 2));
    assert!(vdp.next_interrupt(read + 5) > Some(FRAME));
}

#[test]
fn the_interrupt_is_the_flag_and_its_enable() {
    let mut vdp = set_up(Chip::Tms99xxA, 0, 0x80);
    assert_eq!(vdp.next_interrupt(FRAME), None);
    set_register(&mut vdp, 1, 0xA0, FRAME);
    assert_eq!(vdp.next_interrupt(FRAME), Some(FRAME));
    set_register(&mut vdp, 1, 0x80, FRAME + 50);
    assert_eq!((vdp.next_interrupt(FRAME + 50), vdp.status()), (None, 0x80));
}

#[test]
fn a_fifth_sprite_is_reported_on_the_line_before_it_would_show() {
    let mut vdp = with_sprites(Chip::Tms99xxA, 0xC0, &[0, 20, 40, 60, 80].map(|x| [9, x, 0, 8]));
    assert_eq!(vdp.read_status(line(9)), 5, "the scan rests on the end of the table");
    assert_eq!(vdp.read_status(line(9) + 40), 0x44);
}

/// Tested on real machines by hap.
#[test]
fn a_set_frame_flag_hides_the_fifth_sprite() {
    let mut vdp = with_sprites(Chip::Tms99xxA, 0xC0, &[0, 20, 40, 60, 80].map(|x| [9, x, 0, 8]));
    vdp.read_status(line(100));
    assert_eq!(vdp.read_status(FRAME + line(100)) & 0xC0, 0x80);
}

/// Tested on real machines by hap.
#[test]
fn the_sprite_number_follows_the_scan() {
    let mut vdp = with_sprites(Chip::Tms99xxA, 0xC0, &[[200, 0, 0, 0]; 32]);
    assert_eq!([20, 26, 42, 122, 202].map(|t| vdp.read_status(line(9) + t)), [31, 1, 8, 19, 31]);
}

/// Agrees with openMSX.
#[test]
fn the_sprite_number_can_be_made_to_change_once_a_line() {
    let mut vdp = with_sprites(Chip::Tms99xxA, 0xC0, &[[200, 0, 0, 0]; 32]);
    vdp.set_sprite_counter(msx1_vdp::SpriteCounter::PerLine);
    assert_eq!([20, 42, 122].map(|t| vdp.read_status(line(9) + t)), [31; 3]);
}

#[test]
fn a_collision_is_flagged_as_its_pixel_is_drawn() {
    let mut vdp = with_sprites(Chip::Tms99xxA, 0xC0, &[[9, 80, 0, 0], [9, 87, 0, 0]]);
    let flags = [99, 100, 120].map(|t| vdp.read_status(line(10) + t) & 0x20);
    assert_eq!(flags, [0, 0x20, 0], "pixel 87 is clock 150");
}

#[test]
fn sprites_do_not_collide_in_the_borders() {
    let sprites = [[9, 0, 0, 0x88], [9, 4, 0, 0x88], [29, 248, 0, 8], [39, 255, 0, 8]];
    assert_eq!(with_sprites(Chip::Tms99xxA, 0xC0, &sprites).read_status(FRAME) & 0x20, 0);
}
