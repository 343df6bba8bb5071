//! Sprite cloning, which hap mapped on a real machine for every Y and mask.
//!
//! The masks that let the thirds of the screen share a table also reach the line number against
//! which a sprite is tested, if its Y is read between two tile fetches.

use crate::Registers;
use crate::raster::DisplayInputs;

/// The sprites before this one are scanned in the left border, and are not affected.
const FIRST_SPRITE: u8 = 8;

/// Whether this chip, mode and R4 make sprites appear more than once.
#[inline]
pub fn applies(inputs: &DisplayInputs) -> bool {
    inputs.chip.has_table_masks() && inputs.mode.has_thirds() && inputs.registers.0[4] & 3 != 3
}

/// Lines from the top of sprite `number` at `y`, as the scan during `line` sees it.
/// `is_cloning` is what [`applies`] gave.
#[inline(always)]
pub fn y_offset(is_cloning: bool, registers: Registers, number: u8, line: u8, y: u8) -> u8 {
    if is_cloning { cloned_y_offset(registers, number, line, y) } else { line.wrapping_sub(y) }
}

#[inline]
fn cloned_y_offset(registers: Registers, number: u8, line: u8, y: u8) -> u8 {
    let [_, _, _, r3, r4, ..] = registers.0;
    let either = |first_top: u8, second_top: u8| match line.wrapping_sub(first_top) {
        y_offset if y_offset < registers.sprite_height() => y_offset,
        _ => line.wrapping_sub(second_top),
    };
    match line {
        _ if number < FIRST_SPRITE => line.wrapping_sub(y),
        64..=127 if r4 & 1 == 0 => {
            either(y.wrapping_add(64), if r3 & 0x20 == 0 { y | 0x40 } else { y })
        }
        128..=191 if r4 & 2 == 0 && r3 & 0x40 == 0 => line.wrapping_sub(y ^ 0x80),
        128..=191 if r4 & 2 == 0 => either(y ^ 0x80, y | 0x80),
        255 if r4 & 2 == 0 && r3 & 0x40 == 0 => 127u8.wrapping_sub(y | (!r4 & 1) << 6),
        255 => 255 - (y | (!r4 & 3) << 6),
        _ => line.wrapping_sub(y),
    }
}
