//! PAINT among seeded random shapes, against a plain flood fill.

use fastrand::Rng;
use msx1_machine::Standard;

use crate::{
    common::{session::Session, trials::Tests},
    tests,
};

pub const TESTS: Tests = tests![fills_what_is_joined_in_screen_2, fills_what_is_joined_in_screen_3];

const PAPER: u8 = 4;

fn fills_what_is_joined_in_screen_2() {
    (0..6).for_each(|seed| paint_among_shapes(2, 15, seed));
}

fn fills_what_is_joined_in_screen_3() {
    (0..12).for_each(|seed| paint_among_shapes(3, 9, seed));
}

/// The colours of the mode's pixels, by row.
fn pixels(session: &Session, mode: u8) -> Vec<Vec<u8>> {
    let vram = session.machine.vdp().vram();
    let colour = |x: usize, y: usize| {
        let (colours, is_high) = if mode == 2 {
            let address = y / 8 * 256 + x / 8 * 8 + y % 8;
            (vram[0x2000 + address], vram[address] << (x % 8) >= 0x80)
        } else {
            (vram[y / 8 * 256 + x / 2 * 8 + y % 8], x.is_multiple_of(2))
        };
        if is_high { colours >> 4 } else { colours & 0x0F }
    };
    let (width, height) = if mode == 2 { (256, 192) } else { (64, 48) };
    (0..height).map(|y| (0..width).map(|x| colour(x, y)).collect()).collect()
}

fn paint_among_shapes(mode: u8, ink: u8, seed: u64) {
    let mut rng = Rng::with_seed(seed);
    let mut point = || (rng.usize(..256), rng.usize(..192));
    let mut line = format!("SCREEN {mode}");
    for radius in [5, 12, 20, 40] {
        let (from, to, centre) = (point(), point(), point());
        line += &format!(":LINE{from:?}-{to:?}:CIRCLE{centre:?},{radius},,1");
    }
    let start = point();
    line += &format!(":A$=INPUT$(1):PAINT{start:?},{ink},15:A$=INPUT$(1)");
    let mut session = Session::basic(Standard::Ntsc);
    session.enter(&line.replace(", ", ","));

    let mut expected = pixels(&session, mode);
    let scale = 256 / expected[0].len();
    let mut waiting = vec![(start.0 / scale, start.1 / scale)];
    while let Some((x, y)) = waiting.pop() {
        if let Some(pixel @ &mut PAPER) = expected.get_mut(y).and_then(|row| row.get_mut(x)) {
            *pixel = ink;
            waiting.extend([
                (x + 1, y),
                (x.wrapping_sub(1), y),
                (x, y + 1),
                (x, y.wrapping_sub(1)),
            ]);
        }
    }
    session.enter("");
    assert!(pixels(&session, mode) == expected, "{line}");
}
