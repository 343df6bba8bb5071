//! Host keys by name, alone or with modifiers: `f9`, `ctrl+shift+f12`.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use minifb::Key;
use msx1_machine::text::quote;

use super::names::fold;

#[rustfmt::skip]
const KEYS: [Key; 106] = {
    use Key::*;
    [
        Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9,
        A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
        F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12, F13, F14, F15,
        Up, Down, Left, Right, Apostrophe, Backquote, Backslash, Comma, Equal, LeftBracket, Minus,
        Period, RightBracket, Semicolon, Slash, Backspace, Delete, End, Enter, Escape, Home, Insert,
        Menu, PageDown, PageUp, Pause, Space, Tab, NumLock, CapsLock, ScrollLock,
        LeftShift, RightShift, LeftCtrl, RightCtrl, LeftAlt, RightAlt, LeftSuper, RightSuper,
        NumPad0, NumPad1, NumPad2, NumPad3, NumPad4, NumPad5, NumPad6, NumPad7, NumPad8, NumPad9,
        NumPadDot, NumPadSlash, NumPadAsterisk, NumPadMinus, NumPadPlus, NumPadEnter,
    ]
};

const MODIFIERS: [(&str, [Key; 2]); 4] = [
    ("Ctrl", [Key::LeftCtrl, Key::RightCtrl]),
    ("Alt", [Key::LeftAlt, Key::RightAlt]),
    ("Shift", [Key::LeftShift, Key::RightShift]),
    ("Super", [Key::LeftSuper, Key::RightSuper]),
];

/// A key, and the modifiers that must be down before it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Chord {
    /// Places in `MODIFIERS`.
    modifiers: BTreeSet<usize>,
    pub key: Key,
}

fn name(key: Key) -> String {
    format!("{key:?}").trim_start_matches("Key").into()
}

impl Chord {
    /// The name of every host key.
    pub fn key_names() -> impl Iterator<Item = String> {
        KEYS.into_iter().map(name)
    }

    /// How many modifiers it has, if all of them are down.
    pub fn fit(&self, is_down: impl Fn(Key) -> bool) -> Option<usize> {
        let is_held = |&modifier: &usize| MODIFIERS[modifier].1.into_iter().any(&is_down);
        self.modifiers.iter().all(is_held).then_some(self.modifiers.len())
    }
}

impl From<Key> for Chord {
    fn from(key: Key) -> Self {
        Self { modifiers: BTreeSet::new(), key }
    }
}

impl FromStr for Chord {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut words = text.rsplit('+');
        let last = words.next().unwrap_or_default();
        let key = KEYS.into_iter().find(|&key| fold(&name(key)) == fold(last));
        let key = key.ok_or_else(|| format!("unknown host key {}", quote(last.trim())))?;
        let modifier = |word: &str| {
            let place = MODIFIERS.iter().position(|(name, _)| fold(name) == fold(word));
            place.ok_or_else(|| format!("{} is not ctrl, alt, shift or super", quote(word.trim())))
        };
        Ok(Self { modifiers: words.map(modifier).collect::<Result<_, _>>()?, key })
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.modifiers.iter().try_for_each(|&modifier| write!(f, "{}+", MODIFIERS[modifier].0))?;
        f.write_str(&name(self.key))
    }
}
