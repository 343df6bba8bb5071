//! Text as glyphs: the built-in BIOS's font where it has the letter, and GNU Unifont for the rest.

#[cfg(feature = "all-scripts")]
mod scripts;
#[cfg(not(feature = "all-scripts"))]
mod scripts {
    pub fn glyph(_: char) -> Option<super::Glyph> {
        None
    }

    pub fn in_visual_order(text: &str) -> String {
        text.into()
    }

    pub fn without_accents(text: &str) -> String {
        text.into()
    }
}

use std::sync::LazyLock;

use msx1_machine::{Bios, Standard};

pub use scripts::without_accents;

const SPACE_WIDTH: i32 = 4;
/// Digits are equally wide, so that a number that changes stays in place.
const DIGIT_WIDTH: i32 = 6;

static BIOS: LazyLock<Bios> = LazyLock::new(|| Bios::builtin(Standard::Ntsc));

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Glyph {
    /// From the top, with the leftmost dot in the highest bit.
    pub rows: [u16; 16],
    /// With the gap that follows it.
    pub width: i32,
    /// Whether it is Unifont's, with 16 rows of smaller dots in place of 8.
    pub is_fine: bool,
    /// Whether it is a mark, which is drawn over the glyph before.
    pub is_mark: bool,
}

impl Glyph {
    fn built_in(character: char) -> Option<Self> {
        let code = match character {
            ' '..='~' => character as u8,
            // The BIOS has too few Greek letters to spell a word with.
            'À'..='ũ' => BIOS.code_of(character)?,
            _ => return None,
        };
        let lines = msx1_roms::glyph(code);
        let columns = lines.iter().fold(0, |all, line| all | line);
        let (left, width) = match character {
            ' ' => (0, SPACE_WIDTH),
            '0'..='9' => (0, DIGIT_WIDTH),
            _ => {
                let (left, right) = (columns.leading_zeros(), columns.trailing_zeros());
                (left, 9 - (left + right) as i32)
            }
        };
        let rows =
            std::array::from_fn(|y| lines.get(y).map_or(0, |&it| u16::from(it) << 8 << left));
        Some(Self { rows, width, is_fine: false, is_mark: false })
    }

    pub fn has_dot(&self, x: i32, y: i32) -> bool {
        (0..16).contains(&x) && (0..16).contains(&y) && self.rows[y as usize] << x & 0x8000 != 0
    }
}

/// The glyphs of a line, from left to right. A character that no font has is shown by its number.
pub fn glyphs(text: &str) -> Vec<Glyph> {
    let ordered = if text.is_ascii() { text.into() } else { scripts::in_visual_order(text) };
    let mut glyphs = Vec::new();
    for character in ordered.chars() {
        match Glyph::built_in(character).or_else(|| scripts::glyph(character)) {
            Some(glyph) => glyphs.push(glyph),
            None => {
                let number = format!("<{:X}>", u32::from(character));
                glyphs.extend(number.chars().filter_map(Glyph::built_in));
            }
        }
    }
    glyphs
}
