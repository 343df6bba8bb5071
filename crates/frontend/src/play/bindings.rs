//! What each host key does.

use std::collections::BTreeMap;

use clap::ValueEnum;
use minifb::Key;
use msx1_machine::Switch;

pub use crate::settings::{Binding, Chord, Hotkey, JoystickKeys};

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

/// Those that end the game in progress need Ctrl and Shift: either alone may be a fire button.
pub const HOTKEYS: [(&str, Hotkey); 26] = [
    ("F9", Hotkey::FastForward),
    ("F10", Hotkey::Pause),
    ("Pause", Hotkey::Pause),
    ("F11", Hotkey::Rewind),
    ("F12", Hotkey::Screenshot),
    ("Shift+F7", Hotkey::SaveSlot),
    ("Shift+F8", Hotkey::LoadSlot),
    ("Shift+F9", Hotkey::SlowMotion),
    ("Shift+F10", Hotkey::FrameAdvance),
    ("Shift+F11", Hotkey::NextJoystickKeys),
    ("Shift+F12", Hotkey::Help),
    ("Ctrl+Shift+PageUp", Hotkey::NextSlot),
    ("Ctrl+Shift+PageDown", Hotkey::PreviousSlot),
    ("Ctrl+Shift+Backspace", Hotkey::Undo),
    ("Ctrl+Shift+Home", Hotkey::VolumeUp),
    ("Ctrl+Shift+End", Hotkey::VolumeDown),
    ("Ctrl+Shift+Delete", Hotkey::Mute),
    ("Ctrl+Shift+1", Hotkey::RecordGif),
    ("Ctrl+Shift+2", Hotkey::RecordWav),
    ("Ctrl+Shift+3", Hotkey::RecordVgm),
    ("Ctrl+Shift+4", Hotkey::RecordReplay),
    ("Ctrl+Shift+5", Hotkey::PlayReplay),
    ("Ctrl+Shift+F9", Hotkey::NextLook),
    ("Ctrl+Shift+F11", Hotkey::ToggleBorder),
    ("Ctrl+Shift+F10", Hotkey::Quit),
    ("Ctrl+Shift+F12", Hotkey::Reset),
];

/// Host keys, each with the joystick contacts that it closes.
type Stick<'a> = &'a [(Key, &'static [&'static str])];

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

/// Up-left, up-right, down-left and down-right. Cursor keys are turned 45 degrees clockwise.
/// None is E, S, F or C, which are the second player's in Q*bert and Tumble.
const DIAGONALS: [(u8, [Key; 4]); 5] = [
    (1, [Key::Left, Key::Up, Key::Down, Key::Right]),
    (1, [Key::I, Key::O, Key::K, Key::L]),
    (1, [Key::NumPad7, Key::NumPad9, Key::NumPad1, Key::NumPad3]),
    (2, [Key::G, Key::Y, Key::H, Key::J]),
    (2, [Key::Q, Key::W, Key::Z, Key::X]),
];
const CORNERS: [&[&str]; 4] =
    [&["up", "left"], &["up", "right"], &["down", "left"], &["down", "right"]];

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
pub struct Bindings(BTreeMap<Chord, Binding>);

impl Bindings {
    /// The whole MSX keyboard, the hotkeys and a choice of joystick keys.
    pub fn new(joystick_keys: JoystickKeys) -> Self {
        let hotkey = |(chord, hotkey): (&str, _)| {
            (chord.parse().expect("built-in key names are valid"), Binding::Hotkey(hotkey))
        };
        let mut bindings = Self(HOTKEYS.map(hotkey).into());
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
            JoystickKeys::Diagonal => {
                for (port, keys) in DIAGONALS {
                    bindings.dedicate(&Vec::from_iter(keys.into_iter().zip(CORNERS)), port);
                }
                bindings.share(&[(Key::Space, &["a"])], 1);
                bindings.dedicate(CURSOR_BUTTON_B, 1);
            }
        }
        bindings
    }

    /// Lays the player's own choices over the table.
    pub fn with(mut self, changes: &BTreeMap<Chord, Binding>) -> Self {
        self.0.extend(changes.clone());
        self
    }

    /// The job of `key`: that of the fullest chord whose modifiers are down.
    pub fn get(&self, key: Key, is_down: impl Fn(Key) -> bool) -> Option<&Binding> {
        let chords = self.0.iter().filter(|(chord, _)| chord.key == key);
        let fitting = chords.filter_map(|(chord, job)| Some((chord.fit(&is_down)?, job)));
        fitting.max_by_key(|&(modifiers, _)| modifiers).map(|(_, job)| job)
    }

    /// The keys of a hotkey as people write them, such as "F10, Pause". Empty if it has none.
    pub fn keys_of(&self, hotkey: Hotkey) -> String {
        self.keys_for(&Binding::Hotkey(hotkey))
    }

    fn keys_for(&self, wanted: &Binding) -> String {
        let chords = self.0.iter().filter(|(_, job)| *job == wanted);
        chords.map(|(chord, _)| chord.to_string()).collect::<Vec<_>>().join(", ")
    }

    /// The keys and the meaning of each hotkey, and of each MSX key that a PC lacks.
    pub fn help(&self) -> Vec<(String, String)> {
        let lines = Hotkey::value_variants().iter().map(|&it| (self.keys_of(it), it.meaning()));
        let msx_keys = ["graph", "select", "stop", "code"].map(|name| {
            let keys = self.keys_for(&Binding::Switches(vec![switch(name)]));
            (keys, format!("MSX {}", name.to_uppercase()))
        });
        lines.chain(msx_keys).filter(|(keys, _)| !keys.is_empty()).collect()
    }

    fn add(&mut self, key: Key, switch: Switch) {
        if let Some(Binding::Switches(switches)) = self.0.get_mut(&key.into()) {
            switches.push(switch);
        } else {
            self.0.insert(key.into(), Binding::Switches(vec![switch]));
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
        for &(key, _) in stick {
            self.0.remove(&key.into());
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
            _ => Vec::new(),
        };
        let mut table = Bindings::new(joystick_keys).0;
        for missing_on_some_hosts in [Key::LeftAlt, Key::RightAlt, Key::CapsLock] {
            table.remove(&missing_on_some_hosts.into());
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
            for (key, binding) in Bindings::new(choice).0 {
                let Binding::Switches(switches) = binding else {
                    continue;
                };
                let is_contact = |switch: &Switch| switch.to_string().starts_with("joy");
                let both = switches.iter().any(is_contact) && !switches.iter().all(is_contact);
                let is_cursor = CURSOR.iter().any(|(cursor, _)| *cursor == key.key);
                let is_fire = key.key == Key::Space && choice == JoystickKeys::Diagonal;
                assert_eq!(both, is_cursor && choice == JoystickKeys::Shared || is_fire, "{key}");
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
            assert_eq!(bindings.get(key, |_| false), Some(&expected));
        }
    }

    #[test]
    fn every_hotkey_has_a_key_that_games_do_not_need() {
        let bindings = Bindings::new(JoystickKeys::Off);
        assert_eq!(bindings.help().len(), Hotkey::value_variants().len() + 4);
        assert_eq!(bindings.keys_of(Hotkey::Reset), "Ctrl+Shift+F12");
        for (chord, _) in HOTKEYS {
            let key = chord.parse::<Chord>().unwrap().key;
            let is_needed =
                (Key::A..=Key::F5).contains(&key) || CURSOR.iter().any(|it| it.0 == key);
            assert!(!is_needed, "{chord}");
        }
    }

    #[test]
    fn the_diagonal_keys_leave_the_games_own_keys_alone() {
        let (diagonal, plain) =
            (Bindings::new(JoystickKeys::Diagonal), Bindings::new(JoystickKeys::Shared));
        for key in [Key::E, Key::S, Key::F, Key::C, Key::LeftCtrl, Key::Space, Key::F1, Key::F5] {
            assert_eq!(diagonal.get(key, |_| false), plain.get(key, |_| false), "{key:?}");
        }
    }
}
