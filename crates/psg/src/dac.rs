//! The output level of each volume and envelope step.
//!
//! The curves depend on the load, and neither was measured in an MSX.

use crate::{Chip, FULL_SCALE};

/// In ten-thousandths: Couriersud's voltages for an AY-3-8910 into 983 ohms, normalised.
const AY_CURVE: [i32; 16] =
    [0, 115, 162, 240, 346, 504, 719, 1123, 1337, 2147, 3030, 3836, 5083, 6519, 8141, 10000];

/// In ten-thousandths: ayumi's figures for the YM2149.
const YM_CURVE: [i32; 32] = [
    0, 0, 38, 69, 102, 126, 154, 189, 237, 293, 353, 401, 478, 576, 672, 768, 911, 1093, 1284,
    1468, 1743, 2089, 2435, 2789, 3320, 3990, 4658, 5322, 6322, 7539, 8773, 10000,
];

/// Output by step, on the YM's scale of 32. On the AY, steps are equal in pairs.
pub type Levels = [i32; 32];

#[inline]
pub fn levels(chip: Chip) -> &'static Levels {
    match chip {
        Chip::Ay8910 => &const { scale(&AY_CURVE) },
        Chip::Ym2149 => &const { scale(&YM_CURVE) },
    }
}

/// The step that the fixed volume in an amplitude register selects.
#[inline]
pub fn volume_step(amplitude: u8) -> usize {
    usize::from(amplitude & 0x0F) * 2 + 1
}

const fn scale(curve: &[i32]) -> Levels {
    let mut levels = [0; 32];
    let mut step = 0;
    while step < levels.len() {
        levels[step] = (curve[step * curve.len() / levels.len()] * FULL_SCALE + 5_000) / 10_000;
        step += 1;
    }
    levels
}
