//! Text in any script, with GNU Unifont.

use std::sync::{LazyLock, Mutex, PoisonError};

use unicode_bidi::{BidiInfo, Level};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthChar;
use unifont_bitmap::Unifont;

use super::Glyph;

static UNIFONT: LazyLock<Mutex<Box<Unifont>>> =
    LazyLock::new(|| Mutex::new(Unifont::open().into()));

pub fn glyph(character: char) -> Option<Glyph> {
    let mut font = UNIFONT.lock().unwrap_or_else(PoisonError::into_inner);
    let mut bytes_of = |it: char| font.load_bitmap(it.into()).get_bytes().to_vec();
    let bytes = bytes_of(character);
    if character.is_control() || bytes == bytes_of(char::REPLACEMENT_CHARACTER) {
        return None;
    }
    let is_wide = bytes.len() == 32;
    let row = |y: usize| if is_wide { [bytes[2 * y], bytes[2 * y + 1]] } else { [bytes[y], 0] };
    Some(Glyph {
        rows: std::array::from_fn(|y| u16::from_be_bytes(row(y))),
        width: if is_wide { 16 } else { 8 },
        is_fine: true,
        is_mark: is_combining_mark(character) && character.width() == Some(0),
    })
}

/// Joins accents to their letters and Arabic letters to each other, and turns round what is written
/// from right to left.
pub fn in_visual_order(text: &str) -> String {
    // A variation selector only chooses among shapes that these fonts do not have.
    let composed: String = text.nfc().filter(|it| !matches!(it, '\u{FE00}'..='\u{FE0F}')).collect();
    let joined = ar_reshaper::reshape_line(composed);
    let bidi = BidiInfo::new(&joined, Some(Level::ltr()));
    bidi.paragraphs.iter().map(|it| bidi.reorder_line(it, it.range.clone())).collect()
}

pub fn without_accents(text: &str) -> String {
    text.nfkd().filter(|&it| !is_combining_mark(it)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::screen::font::glyphs;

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
