//! What each mode shows.

use super::*;

#[test]
fn each_mode_reads_its_tables() {
    // Name 9 starts row 8, the first of the middle third. We look at its second line.
    let cases: [(&str, u8, u8, [u8; 12]); 7] = [
        ("graphics I", 0, 0xC0, [2, 2, 3, 3, 3, 3, 2, 3, 4, 4, 4, 4]),
        ("graphics II", 2, 0xC0, [6, 4, 6, 4, 4, 6, 4, 6, 4, 4, 4, 4]),
        ("multicolour", 0, 0xC8, [7, 7, 7, 7, 8, 8, 8, 8, 4, 4, 4, 4]),
        ("multicolour in thirds", 2, 0xC8, [9, 9, 9, 9, 11, 11, 11, 11, 4, 4, 4, 4]),
        ("text", 0, 0xD0, [4, 4, 4, 4, 4, 4, 15, 15, 4, 4, 4, 4]),
        ("text in thirds", 2, 0xD0, [4, 4, 4, 4, 4, 4, 15, 4, 15, 4, 4, 15]),
        ("bars", 0, 0xD8, [4, 4, 4, 4, 4, 4, 15, 15, 15, 15, 4, 4]),
    ];
    for (name, r0, r1, expected) in cases {
        let mut vdp = set_up(Chip::Tms99xxA, r0, r1);
        load(&mut vdp, 0x1800 + 8 * 32, &[9]);
        load(&mut vdp, 0x1800 + 8 * 40, &[9]);
        load(&mut vdp, 9 * 8, &[0x78, 0xC2]);
        load(&mut vdp, 0x0800 + 9 * 8, &[0x9B, 0xA5]);
        load(&mut vdp, 0x2001, &[0x23]);
        load(&mut vdp, 0x2800 + 9 * 8 + 1, &[0x60]);
        assert_eq!(row(&mut vdp, 65)[..12], expected, "{name}");
    }
}

/// Tested on real machines by hap.
#[test]
fn the_chips_differ_in_what_r3_masks() {
    for (chip, colour) in [(Chip::Tms99xxA, 2), (Chip::Tms91xx, 3), (Chip::T6950, 6)] {
        let mut vdp = set_up(chip, 2, DISPLAY_ON);
        set_register(&mut vdp, 3, 0xFE, 0);
        load(&mut vdp, 0x1800, &[8]);
        load(&mut vdp, 0x0000, &[0x80]);
        load(&mut vdp, 0x2000, &[0x23]);
        load(&mut vdp, 0x2040, &[0x56]);
        assert_eq!(row(&mut vdp, 0)[0], colour, "{chip:?}");
    }
}

#[test]
fn the_backdrop_changes_in_mid_line() {
    let mut vdp = set_up(Chip::Tms99xxA, 0, DISPLAY_ON);
    // 100 T-states are 150 pixel clocks, and the active area starts at 63.
    set_register(&mut vdp, 7, 9, line(5) + 100);
    assert_eq!(row(&mut vdp, 5)[86..90], [4, 4, 9, 9]);
}

#[test]
fn a_name_is_read_ten_pixels_ahead_of_the_beam() {
    let mut vdp = set_up(Chip::Tms99xxA, 0, DISPLAY_ON);
    load(&mut vdp, 0x1C00, &[8; 32]);
    load(&mut vdp, 0x2001, &[0x77]);
    set_register(&mut vdp, 2, 0x07, line(5) + 100);
    assert_eq!(row(&mut vdp, 5).iter().position(|&colour| colour == 7), Some(104));
}
