//! Text as glyphs: the built-in BIOS's font where it has the letter, and GNU Unifont for the rest.

use std::sync::{LazyLock, Mutex, PoisonError};

use msx1_machine::{Bios, Standard};
use unicode_bidi::{BidiInfo, Level};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;
use unifont_bitmap::Unifont;

/// The address of the BIOS's pointer to its font.
const CGTABL: usize = 4;
const SPACE_WIDTH: i32 = 4;
/// Digits are equally wide, so that a number that changes stays in place.
const DIGIT_WIDTH: i32 = 6;

static BIOS: LazyLock<Bios> = LazyLock::new(|| Bios::builtin(Standard::Ntsc));
static UNIFONT: LazyLock<Mutex<Box<Unifont>>> =
    LazyLock::new(|| Mutex::new(Unifont::open().into()));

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
        let image = msx1_roms::BIOS_NTSC;
        let font = &image[usize::from(u16::from_le_bytes([image[CGTABL], image[CGTABL + 1]]))..];
        let lines = &font[usize::from(code) * 8..][..8];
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

    fn fine(character: char) -> Option<Self> {
        let mut font = UNIFONT.lock().unwrap_or_else(PoisonError::into_inner);
        let mut bytes_of = |it: char| font.load_bitmap(it.into()).get_bytes().to_vec();
        let bytes = bytes_of(character);
        if character.is_control() || bytes == bytes_of(char::REPLACEMENT_CHARACTER) {
            return None;
        }
        let is_wide = bytes.len() == 32;
        let row = |y: usize| if is_wide { [bytes[2 * y], bytes[2 * y + 1]] } else { [bytes[y], 0] };
        Some(Self {
            rows: std::array::from_fn(|y| u16::from_be_bytes(row(y))),
            width: if is_wide { 16 } else { 8 },
            is_fine: true,
            is_mark: is_combining_mark(character) && character.width() == Some(0),
        })
    }

    pub fn has_dot(&self, x: i32, y: i32) -> bool {
        (0..16).contains(&x) && (0..16).contains(&y) && self.rows[y as usize] << x & 0x8000 != 0
    }
}

/// The glyphs of a line, from left to right. A character that no font has is shown by its number.
pub fn glyphs(text: &str) -> Vec<Glyph> {
    let ordered = if text.is_ascii() { text.into() } else { in_visual_order(text) };
    let mut glyphs = Vec::new();
    for character in ordered.chars() {
        match Glyph::built_in(character).or_else(|| Glyph::fine(character)) {
            Some(glyph) => glyphs.push(glyph),
            None => {
                let number = format!("<{:X}>", u32::from(character));
                glyphs.extend(number.chars().filter_map(Glyph::built_in));
            }
        }
    }
    glyphs
}

/// Joins accents to their letters and Arabic letters to each other, and turns round what is written
/// from right to left.
fn in_visual_order(text: &str) -> String {
    // A variation selector only chooses among shapes that these fonts do not have.
    let composed: String = text.nfc().filter(|it| !matches!(it, '\u{FE00}'..='\u{FE0F}')).collect();
    let joined = ar_reshaper::reshape_line(composed);
    let bidi = BidiInfo::new(&joined, Some(Level::ltr()));
    bidi.paragraphs.iter().map(|it| bidi.reorder_line(it, it.range.clone())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_in_any_script_look_different_from_each_other() {
        let names = [
            "game",
            "gamé",
            "Игра",
            "Игры",
            "ゲーム",
            "ケーム",
            "游戏",
            "遊戲",
            "게임",
            "παιχνίδι",
            "משחק",
            "لعبة",
            "เกม",
            "खेल",
            "🎮",
            "👾",
            "\u{7}",
            "\u{8}",
            "\u{10FFFD}",
            "\u{10FFFC}",
        ];
        for (index, name) in names.iter().enumerate() {
            assert!(glyphs(name).iter().all(|glyph| glyph.rows != [0; 16]), "{name}");
            assert!(names[..index].iter().all(|other| glyphs(other) != glyphs(name)), "{name}");
        }
    }

    #[test]
    fn accents_are_joined_and_hebrew_runs_from_the_right() {
        assert!(glyphs("e\u{301} ケ\u{3099}") == glyphs("é ゲ"));
        assert_eq!(in_visual_order("אב.rom"), "בא.rom");
    }
}
