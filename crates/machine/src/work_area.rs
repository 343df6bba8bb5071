//! The BIOS's keyboard variables in RAM, which are in the same places on every MSX.

/// The BIOS may scan the keyboard on only one interrupt in this many.
pub const SCAN_FRAMES: u32 = 3;

/// The ring of typed characters.
pub const KEYBUF: u16 = 0xFBF0;
/// The length of [`KEYBUF`] in bytes.
pub const KEYBUF_SIZE: u16 = 40;
/// Points to where the BIOS will put the next typed character.
pub const PUTPNT: u16 = 0xF3F8;
/// Points to where the BIOS will take the next typed character from.
pub const GETPNT: u16 = 0xF3FA;
