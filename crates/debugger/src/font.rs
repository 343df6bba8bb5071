//! The built-in BIOS's font, in which pictures are labelled.

/// The width and the height of a character.
pub const CELL: (usize, usize) = (6, 8);

/// The address of the BIOS's pointer to its font.
const CGTABL: usize = 4;

/// Whether a pixel of the character with this code is set.
pub fn is_set(code: u8, x: usize, y: usize) -> bool {
    let bios = msx1_roms::BIOS_NTSC;
    let font = usize::from(u16::from_le_bytes([bios[CGTABL], bios[CGTABL + 1]]));
    bios[font + CELL.1 * usize::from(code) + y] << x & 0x80 != 0
}
