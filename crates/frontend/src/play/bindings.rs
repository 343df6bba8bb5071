//! What each host key does.

use std::collections::BTreeMap;

use clap::ValueEnum;
use minifb::Key;
use msx1_machine::Switch;

/// A command to the emulator, which the MSX does not see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hotkey {
    FastForward,
    Pause,
    NextJoystickKeys,
    Screenshot,
    Reset,
    Quit,
}

/// The job of one host key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Binding {
    /// Closes these keys and joystick contacts while it is held.
    Switches(Vec<Switch>),
    Hotkey(Hotkey),
}

/// Which keys stand in for the joysticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum JoystickKeys {
    /// Cursor keys and Space are also joystick 1; the keypad is joystick 2
    #[default]
    Shared,
    /// Cursor keys and Space are only keys; IJKL, U and O are joystick 1; the keypad is joystick 2
    Apart,
    /// Cursor keys and Space are only joystick 1; WASD, F and G are joystick 2
    Pair,
    /// No joysticks: every key is an MSX key
    Off,
}

impl JoystickKeys {
    /// The choice that the hotkey moves on to.
    pub fn next(self) -> Self {
        match self {
            Self::Shared => Self::Apart,
            Self::Apart => Self::Pair,
            Self::Pair => Self::Off,
            Self::Off => Self::Shared,
        }
    }

    /// A reminder short enough for the title bar.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Shared => "joystick 1: cursor keys, Space, Alt; 2: keypad",
            Self::Apart => "joystick 1: IJKL, U, O; 2: keypad",
            Self::Pair => "joystick 1: cursor keys, Space, Alt; 2: WASD, F, G",
            Self::Off => "no joystick keys",
        }
    }
}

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

/// Second host keys. minifb reports no Alt on Windows and no Caps Lock on macOS, so neither is
/// the only way to anything.
const SECOND_KEYS: [(Key, &str); 5] = [
    (Key::RightShift, "shift"),
    (Key::RightCtrl, "ctrl"),
    (Key::LeftAlt, "graph"),
    (Key::RightAlt, "code"),
    (Key::PageDown, "caps"),
];

const HOTKEYS: [(Key, Hotkey); 5] = [
    (Key::F9, Hotkey::FastForward),
    (Key::F10, Hotkey::Pause),
    (Key::Pause, Hotkey::Pause),
    (Key::F11, Hotkey::NextJoystickKeys),
    (Key::F12, Hotkey::Screenshot),
];

/// These end the game in progress, so they need Ctrl and Shift: either alone may be a fire button.
const GUARDED_HOTKEYS: [(Key, Hotkey); 2] = [(Key::F10, Hotkey::Quit), (Key::F12, Hotkey::Reset)];

/// Host keys, each with the joystick contacts that it closes.
type Stick = &'static [(Key, &'static [&'static str])];

const CURSOR: Stick = &[
    (Key::Up, &["up"]),
    (Key::Down, &["down"]),
    (Key::Left, &["left"]),
    (Key::Right, &["right"]),
    (Key::Space, &["a"]),
];
const CURSOR_BUTTON_B: Stick = &[(Key::LeftAlt, &["b"]), (Key::End, &["b"])];
const WASD: Stick = &[
    (Key::W, &["up"]),
    (Key::S, &["down"]),
    (Key::A, &["left"]),
    (Key::D, &["right"]),
    (Key::F, &["a"]),
    (Key::G, &["b"]),
];
/// Clear of the letters round S and D, which games give to a second player at the keyboard.
const IJKL: Stick = &[
    (Key::I, &["up"]),
    (Key::K, &["down"]),
    (Key::J, &["left"]),
    (Key::L, &["right"]),
    (Key::U, &["a"]),
    (Key::O, &["b"]),
];
const KEYPAD: Stick = &[
    (Key::NumPad8, &["up"]),
    (Key::NumPad2, &["down"]),
    (Key::NumPad5, &["down"]),
    (Key::NumPad4, &["left"]),
    (Key::NumPad6, &["right"]),
    (Key::NumPad7, &["up", "left"]),
    (Key::NumPad9, &["up", "right"]),
    (Key::NumPad1, &["down", "left"]),
    (Key::NumPad3, &["down", "right"]),
    (Key::NumPad0, &["a"]),
    (Key::NumPadEnter, &["b"]),
];

/// The switch with a name that is written in this program.
pub fn switch(name: &str) -> Switch {
    name.parse().expect("built-in switch names are valid")
}

/// The row and bit of the MSX key that a host key stands for when it has no other job.
pub fn matrix_position(key: Key) -> Option<(usize, usize)> {
    let index = MATRIX.as_flattened().iter().position(|&k| k == key)?;
    Some((index / 8, index % 8))
}

/// The MSX key at a place in the matrix.
pub fn matrix_switch((row, bit): (usize, usize)) -> Switch {
    Switch::key(row as u8, bit as u8)
}

/// The table from host keys to their jobs.
pub struct Bindings {
    plain: BTreeMap<Key, Binding>,
    with_ctrl_shift: BTreeMap<Key, Binding>,
}

impl Bindings {
    /// The whole MSX keyboard, the hotkeys and a choice of joystick keys.
    pub fn new(joystick_keys: JoystickKeys) -> Self {
        let hotkey = |(key, hotkey)| (key, Binding::Hotkey(hotkey));
        let mut bindings = Self {
            plain: HOTKEYS.map(hotkey).into(),
            with_ctrl_shift: GUARDED_HOTKEYS.map(hotkey).into(),
        };
        for (index, &key) in MATRIX.as_flattened().iter().enumerate() {
            bindings.add(key, matrix_switch((index / 8, index % 8)));
        }
        for (key, name) in SECOND_KEYS {
            bindings.add(key, switch(name));
        }
        match joystick_keys {
            JoystickKeys::Shared => {
                bindings.share(CURSOR, 1);
                bindings.dedicate(CURSOR_BUTTON_B, 1);
                bindings.dedicate(KEYPAD, 2);
            }
            JoystickKeys::Apart => {
                bindings.dedicate(IJKL, 1);
                bindings.dedicate(KEYPAD, 2);
            }
            JoystickKeys::Pair => {
                bindings.dedicate(CURSOR, 1);
                bindings.dedicate(CURSOR_BUTTON_B, 1);
                bindings.dedicate(WASD, 2);
            }
            JoystickKeys::Off => {}
        }
        bindings
    }

    /// The job of `key`, which may depend on whether Ctrl and Shift are both held.
    pub fn get(&self, key: Key, ctrl_shift: bool) -> Option<&Binding> {
        let guarded = self.with_ctrl_shift.get(&key).filter(|_| ctrl_shift);
        guarded.or_else(|| self.plain.get(&key))
    }

    fn add(&mut self, key: Key, switch: Switch) {
        if let Some(Binding::Switches(switches)) = self.plain.get_mut(&key) {
            switches.push(switch);
        } else {
            self.plain.insert(key, Binding::Switches(vec![switch]));
        }
    }

    /// Makes keys work a joystick as well as doing what they did.
    fn share(&mut self, stick: Stick, port: u8) {
        for &(key, contacts) in stick {
            for contact in contacts {
                self.add(key, switch(&format!("joy{port}-{contact}")));
            }
        }
    }

    /// Makes keys work a joystick and nothing else.
    fn dedicate(&mut self, stick: Stick, port: u8) {
        for (key, _) in stick {
            self.plain.remove(key);
        }
        self.share(stick, port);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reachable(joystick_keys: JoystickKeys) -> Vec<Switch> {
        let switches = |binding| match binding {
            Binding::Switches(switches) => switches,
            Binding::Hotkey(_) => Vec::new(),
        };
        let mut table = Bindings::new(joystick_keys).plain;
        for missing_on_some_hosts in [Key::LeftAlt, Key::RightAlt, Key::CapsLock] {
            table.remove(&missing_on_some_hosts);
        }
        table.into_values().flat_map(switches).collect()
    }

    #[test]
    fn every_key_and_contact_can_be_reached_on_every_host() {
        use JoystickKeys::*;
        for switch in Switch::all() {
            let is_contact = switch.to_string().starts_with("joy");
            let choices: &[_] = if is_contact { &[Shared, Apart, Pair] } else { &[Off] };
            for &choice in choices {
                assert!(reachable(choice).contains(&switch), "{switch}, {choice:?}");
            }
        }
    }

    #[test]
    fn only_shared_cursor_keys_are_both_key_and_joystick() {
        for &choice in JoystickKeys::value_variants() {
            for (key, binding) in Bindings::new(choice).plain {
                let Binding::Switches(switches) = binding else {
                    continue;
                };
                let is_contact = |switch: &Switch| switch.to_string().starts_with("joy");
                let both = switches.iter().any(is_contact) && !switches.iter().all(is_contact);
                let is_cursor = CURSOR.iter().any(|(cursor, _)| *cursor == key);
                assert_eq!(both, is_cursor && choice == JoystickKeys::Shared, "{key:?}");
            }
        }
    }

    #[test]
    fn host_keys_reach_the_msx_keys_of_their_names() {
        let bindings = Bindings::new(JoystickKeys::Off);
        let letters_and_f_keys = (MATRIX.as_flattened().iter())
            .map(|&key| (key, format!("{key:?}").to_lowercase()))
            .filter(|(key, name)| name.len() == 1 || (Key::F1..=Key::F5).contains(key));
        let others = [
            (Key::F6, "graph"),
            (Key::F7, "select"),
            (Key::F8, "stop"),
            (Key::PageUp, "code"),
            (Key::Enter, "return"),
            (Key::Up, "up"),
            (Key::Apostrophe, "quote"),
        ];
        for (key, name) in letters_and_f_keys.chain(others.map(|(k, n)| (k, n.to_owned()))) {
            let expected = Binding::Switches(vec![switch(&name)]);
            assert_eq!(bindings.get(key, true), Some(&expected));
        }
    }
}
