//! Host keys by name, alone or with modifiers: `f9`, `ctrl+shift+f12`.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

use msx1_media::text::quote;

use crate::choice::fold;
use crate::{Choice, Key};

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

impl Chord {
    /// `key`, with those of `down` that are modifiers.
    pub fn new(key: Key, down: &[Key]) -> Self {
        let is_down = |&modifier: &usize| MODIFIERS[modifier].1.iter().any(|it| down.contains(it));
        Self { modifiers: (0..MODIFIERS.len()).filter(is_down).collect(), key }
    }

    /// What is written before its key, such as "Ctrl+".
    pub fn modifiers(&self) -> String {
        self.modifiers.iter().map(|&modifier| format!("{}+", MODIFIERS[modifier].0)).collect()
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
        let key =
            Key::named(last).ok_or_else(|| format!("unknown host key {}", quote(last.trim())))?;
        let modifier = |word: &str| {
            let place = MODIFIERS.iter().position(|(name, _)| fold(name) == fold(word));
            place.ok_or_else(|| format!("{} is not ctrl, alt, shift or super", quote(word.trim())))
        };
        Ok(Self { modifiers: words.map(modifier).collect::<Result<_, _>>()?, key })
    }
}

impl fmt::Display for Chord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.modifiers(), self.key.name())
    }
}
