//! The built-in BIOS's font, in which pictures are labelled.

/// The width and the height of a character.
pub const CELL: (usize, usize) = (6, 8);

/// Whether a pixel of the character with this code is set.
pub fn is_set(code: u8, x: usize, y: usize) -> bool {
    msx1_roms::glyph(code)[y] << x & 0x80 != 0
}
