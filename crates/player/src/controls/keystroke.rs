//! What a keystroke means where the host says both which key it was and what that key types.

use super::bindings::matrix;
use super::{Key, Keystroke};
use crate::Choice;

/// The keys that type on a US keyboard, other than letters and digits.
const SYMBOL_KEYS: [(char, Key); 11] = [
    ('\'', Key::Apostrophe),
    ('`', Key::Backquote),
    ('\\', Key::Backslash),
    (',', Key::Comma),
    ('=', Key::Equal),
    ('[', Key::LeftBracket),
    ('-', Key::Minus),
    ('.', Key::Period),
    (']', Key::RightBracket),
    (';', Key::Semicolon),
    ('/', Key::Slash),
];

/// The key that types `character` on a US keyboard, with no Shift.
pub fn us_key(character: char) -> Option<Key> {
    let symbol = SYMBOL_KEYS.iter().find(|(symbol, _)| *symbol == character).map(|&(_, key)| key);
    symbol.or_else(|| {
        Key::named(&character.is_ascii_alphanumeric().then_some(character)?.to_string())
    })
}

/// The symbol that a key types on a US keyboard, with no Shift.
pub fn symbol_of(key: Key) -> Option<char> {
    SYMBOL_KEYS.iter().find(|(_, it)| *it == key).map(|&(symbol, _)| symbol)
}

impl Keystroke {
    /// The key that its cap shows, by which the settings file knows it. Failing that, its place.
    pub(crate) fn labelled_key(&self) -> Key {
        self.label.and_then(us_key).unwrap_or(self.place)
    }

    /// The key whose MSX key it holds. Games count on the digits, whatever else those keys show.
    pub(super) fn held_key(&self) -> Key {
        if (Key::Key0..=Key::Key9).contains(&self.place) { self.place } else { self.labelled_key() }
    }

    /// The character that it types, unless that is a letter or on the keypad: those are always held.
    pub(super) fn symbol(&self) -> Option<char> {
        let is_on_keypad = matrix::position(self.place).is_some_and(|(row, _)| row >= 9);
        self.character.filter(|it| !it.is_ascii_alphabetic() && *it != ' ' && !is_on_keypad)
    }

    /// Whether a US keyboard has something else in its place.
    pub(super) fn is_foreign(&self) -> bool {
        self.label.and_then(us_key) != Some(self.place) || self.character != self.label
    }
}
