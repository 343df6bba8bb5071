//! What the host's keys have on their caps.

use std::sync::Arc;

use super::keystroke;
use crate::settings::Chord;
use crate::{Choice, Key};

/// What the key at each place of a US keyboard types on the host's layout. One that is left out is
/// taken to be as on a US keyboard.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyLabels(Arc<[(Key, char)]>);

impl FromIterator<(Key, char)> for KeyLabels {
    fn from_iter<T: IntoIterator<Item = (Key, char)>>(labels: T) -> Self {
        Self(labels.into_iter().collect())
    }
}

impl KeyLabels {
    fn at(&self, place: Key) -> Option<char> {
        self.0.iter().find(|(key, _)| *key == place).map(|&(_, label)| label)
    }

    /// The key by which the settings file knows the one at a place.
    pub(super) fn labelled_key(&self, place: Key) -> Key {
        self.at(place).and_then(keystroke::us_key).unwrap_or(place)
    }

    /// A short name for a key of the settings file. Keyboards for other scripts show the Latin
    /// letters too, so those are used.
    pub(crate) fn name(&self, chord: &Chord) -> String {
        let key = chord.key;
        let is_accented = |label: &char| ('À'..='ɏ').contains(label) && key > Key::Key9;
        let name = match self.at(key).filter(is_accented).or(keystroke::symbol_of(key)) {
            Some('ß') => "ß".into(),
            Some(label) => label.to_uppercase().collect(),
            None => key.name().replace("NumPad", "Num "),
        };
        chord.modifiers() + &name
    }
}
