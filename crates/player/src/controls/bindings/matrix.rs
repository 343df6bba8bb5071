//! The MSX key that each host key stands for.

use crate::Key;
use msx1_machine::Switch;

/// The host key at each place of the international matrix, bit 0 first.
#[rustfmt::skip]
const MATRIX: [[Key; 8]; 11] = {
    use Key::*;
    [
        [Key0, Key1, Key2, Key3, Key4, Key5, Key6, Key7],
        [Key8, Key9, Minus, Equal, Backslash, LeftBracket, RightBracket, Semicolon],
        [Apostrophe, Backquote, Comma, Period, Slash, /* dead key */ Menu, A, B],
        [C, D, E, F, G, H, I, J],
        [K, L, M, N, O, P, Q, R],
        [S, T, U, V, W, X, Y, Z],
        [LeftShift, LeftCtrl, /* GRAPH */ F6, CapsLock, /* CODE */ PageUp, F1, F2, F3],
        [F4, F5, Escape, Tab, /* STOP */ F8, Backspace, /* SELECT */ F7, Enter],
        [Space, Home, Insert, Delete, Left, Up, Down, Right],
        [NumPadAsterisk, NumPadPlus, NumPadSlash, NumPad0, NumPad1, NumPad2, NumPad3, NumPad4],
        [NumPad5, NumPad6, NumPad7, NumPad8, NumPad9, NumPadMinus, /* comma */ NumPadEnter, NumPadDot],
    ]
};

/// Second host keys. The desktop's window gets no right Alt on Windows and no Caps Lock on macOS, so
/// neither is the only way to anything.
const SECOND_KEYS: [(Key, Switch); 5] = [
    (Key::RightShift, Switch::SHIFT),
    (Key::RightCtrl, Switch::CTRL),
    (Key::LeftAlt, Switch::GRAPH),
    (Key::RightAlt, Switch::CODE),
    (Key::PageDown, Switch::CAPS),
];

/// The row and bit of the MSX key that a host key stands for when it has no other job.
pub fn position(key: Key) -> Option<(usize, usize)> {
    let index = MATRIX.as_flattened().iter().position(|&k| k == key)?;
    Some((index / 8, index % 8))
}

/// The MSX key at a place in the matrix.
pub fn switch_at((row, bit): (usize, usize)) -> Switch {
    Switch::key(row as u8, bit as u8)
}

/// Every host key that is an MSX key.
pub fn keys() -> impl Iterator<Item = (Key, Switch)> {
    let places = MATRIX.as_flattened().iter().enumerate();
    let first = places.map(|(index, &key)| (key, switch_at((index / 8, index % 8))));
    first.chain(SECOND_KEYS)
}
