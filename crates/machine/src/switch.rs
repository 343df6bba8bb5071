//! The contacts that a player can close, and their names.

use std::fmt;
use std::str::FromStr;

use crate::Port;

pub(crate) const KEYBOARD_ROWS: usize = 11;
/// Each joystick counts as one more row.
pub(crate) const ROWS: usize = KEYBOARD_ROWS + 2;

/// The international keyboard and the joysticks, from bit 0 up.
const NAMES: [&[&str]; ROWS] = [
    &["0", "1", "2", "3", "4", "5", "6", "7"],
    &["8", "9", "minus", "equals", "backslash", "leftbracket", "rightbracket", "semicolon"],
    &["quote", "backquote", "comma", "period", "slash", "dead", "a", "b"],
    &["c", "d", "e", "f", "g", "h", "i", "j"],
    &["k", "l", "m", "n", "o", "p", "q", "r"],
    &["s", "t", "u", "v", "w", "x", "y", "z"],
    &["shift", "ctrl", "graph", "caps", "code", "f1", "f2", "f3"],
    &["f4", "f5", "esc", "tab", "stop", "backspace", "select", "return"],
    &["space", "home", "insert", "delete", "left", "up", "down", "right"],
    &["kpmultiply", "kpplus", "kpdivide", "kp0", "kp1", "kp2", "kp3", "kp4"],
    &["kp5", "kp6", "kp7", "kp8", "kp9", "kpminus", "kpcomma", "kpperiod"],
    &["joy1-up", "joy1-down", "joy1-left", "joy1-right", "joy1-a", "joy1-b"],
    &["joy2-up", "joy2-down", "joy2-left", "joy2-right", "joy2-a", "joy2-b"],
];

/// A key, or a contact of a joystick. It is written as its name, such as `space` or `joy1-up`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Switch {
    pub(crate) row: u8,
    pub(crate) bit: u8,
}

/// A name that no [`Switch`] has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown key {0:?}")]
pub struct UnknownSwitch(String);

/// One of a joystick's six contacts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Contact {
    Up,
    Down,
    Left,
    Right,
    ButtonA,
    ButtonB,
}

/// The keys that are in the same place on every national keyboard.
#[expect(missing_docs, reason = "the names say it all")]
impl Switch {
    pub const SHIFT: Self = Self::key(6, 0);
    pub const CTRL: Self = Self::key(6, 1);
    pub const GRAPH: Self = Self::key(6, 2);
    pub const CAPS: Self = Self::key(6, 3);
    pub const CODE: Self = Self::key(6, 4);
    pub const ESC: Self = Self::key(7, 2);
    pub const TAB: Self = Self::key(7, 3);
    pub const STOP: Self = Self::key(7, 4);
    pub const BACKSPACE: Self = Self::key(7, 5);
    pub const SELECT: Self = Self::key(7, 6);
    pub const RETURN: Self = Self::key(7, 7);
    pub const SPACE: Self = Self::key(8, 0);
}

impl Switch {
    /// A contact of the joystick in a port.
    pub const fn joystick(port: Port, contact: Contact) -> Self {
        Self { row: KEYBOARD_ROWS as u8 + port as u8, bit: contact as u8 }
    }

    /// The key at a place in the keyboard matrix.
    ///
    /// # Panics
    ///
    /// If `row` is above 10 or `bit` above 7.
    pub const fn key(row: u8, bit: u8) -> Self {
        assert!((row as usize) < KEYBOARD_ROWS && bit < 8, "no such key");
        Self { row, bit }
    }

    /// Every key, row by row, and then the joysticks.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..)
            .zip(NAMES)
            .flat_map(|(row, names)| (0..names.len() as u8).map(move |bit| Self { row, bit }))
    }

    /// Its row of the keyboard matrix, or `None` for a joystick's contact.
    pub fn keyboard_row(self) -> Option<u8> {
        (usize::from(self.row) < KEYBOARD_ROWS).then_some(self.row)
    }

    /// Whether it is on the keyboard, and not of a joystick.
    pub fn is_key(&self) -> bool {
        self.keyboard_row().is_some()
    }

    fn name(self) -> &'static str {
        NAMES[usize::from(self.row)][usize::from(self.bit)]
    }
}

impl FromStr for Switch {
    type Err = UnknownSwitch;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        Self::all()
            .find(|switch| switch.name().eq_ignore_ascii_case(name))
            .ok_or_else(|| UnknownSwitch(name.into()))
    }
}

impl fmt::Display for Switch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Switch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
