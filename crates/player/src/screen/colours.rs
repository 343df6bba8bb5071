//! The colours of the menu and the overlay, as `0x00RRGGBB`. The bright ones are the MSX's own.

use msx1_machine::vdp::Chip;

pub const BLACK: u32 = 0x00_0000;
pub const NIGHT: u32 = 0x0A_0A22;
pub const DARK_BLUE: u32 = 0x22_2260;
pub const BLUE: u32 = 0x54_55ED;
pub const LIGHT_BLUE: u32 = 0x7D_76FC;
pub const CYAN: u32 = 0x42_EBF5;
pub const GREEN: u32 = 0x21_C842;
pub const LIGHT_GREEN: u32 = 0x5E_DC78;
pub const GOLD: u32 = 0xE6_CE80;
pub const DARK_GOLD: u32 = 0xD4_C154;
pub const LIGHT_RED: u32 = 0xFF_7978;
pub const RED: u32 = 0xFC_5554;
pub const DARK_RED: u32 = 0xD4_524D;
pub const MAGENTA: u32 = 0xC9_5BBA;
pub const DIM: u32 = 0x8C_8CB8;
pub const GREY: u32 = 0xCC_CCCC;
pub const WHITE: u32 = 0xFF_FFFF;

/// The colours that a video chip gives, by index.
pub fn palette(chip: Chip) -> [u32; 16] {
    chip.palette().map(|[red, green, blue]| u32::from_be_bytes([0, red, green, blue]))
}

/// The colour that a letter stands for in a sprite. A capital is the lighter shade.
pub fn of_letter(letter: u8) -> Option<u32> {
    Some(match letter {
        b'k' => BLACK,
        b'n' => DARK_BLUE,
        b'b' => BLUE,
        b'B' => LIGHT_BLUE,
        b'c' => CYAN,
        b'g' => GREEN,
        b'G' => LIGHT_GREEN,
        b'y' => DARK_GOLD,
        b'Y' => GOLD,
        b'r' => RED,
        b'R' => LIGHT_RED,
        b'm' => MAGENTA,
        b'd' => DIM,
        b'w' => GREY,
        b'W' => WHITE,
        _ => return None,
    })
}
