//! The keys that stand in for the joysticks.

use crate::Key;

use msx1_machine::Contact::{self, ButtonA, ButtonB, Down, Left, Right, Up};
use msx1_machine::{Port, Switch};

use super::Bindings;
use crate::settings::{CORNERS, JoystickKeys};

/// Host keys, each with the joystick contacts that it closes.
type StickKeys<'a> = &'a [(Key, &'static [Contact])];

pub const CURSOR: StickKeys = &[
    (Key::Up, &[Up]),
    (Key::Down, &[Down]),
    (Key::Left, &[Left]),
    (Key::Right, &[Right]),
    (Key::Space, &[ButtonA]),
];
const CURSOR_BUTTON_B: StickKeys = &[(Key::LeftAlt, &[ButtonB]), (Key::End, &[ButtonB])];
const WASD: StickKeys = &[
    (Key::W, &[Up]),
    (Key::S, &[Down]),
    (Key::A, &[Left]),
    (Key::D, &[Right]),
    (Key::F, &[ButtonA]),
    (Key::G, &[ButtonB]),
];
/// Clear of the letters round S and D, which games give to a second player at the keyboard.
const IJKL: StickKeys = &[
    (Key::I, &[Up]),
    (Key::K, &[Down]),
    (Key::J, &[Left]),
    (Key::L, &[Right]),
    (Key::U, &[ButtonA]),
    (Key::O, &[ButtonB]),
];
const KEYPAD: StickKeys = &[
    (Key::NumPad8, &[Up]),
    (Key::NumPad2, &[Down]),
    (Key::NumPad5, &[Down]),
    (Key::NumPad4, &[Left]),
    (Key::NumPad6, &[Right]),
    (Key::NumPad7, &[Up, Left]),
    (Key::NumPad9, &[Up, Right]),
    (Key::NumPad1, &[Down, Left]),
    (Key::NumPad3, &[Down, Right]),
    (Key::NumPad0, &[ButtonA]),
    (Key::NumPadEnter, &[ButtonB]),
];

/// Up-left, up-right, down-left and down-right. Cursor keys are turned 45 degrees clockwise.
/// None is E, S, F or C, which are the second player's in Q*bert and Tumble.
const DIAGONALS: [(Port, [Key; 4]); 4] = [
    (Port::One, [Key::Left, Key::Up, Key::Down, Key::Right]),
    (Port::One, [Key::I, Key::O, Key::K, Key::L]),
    (Port::One, [Key::NumPad7, Key::NumPad9, Key::NumPad1, Key::NumPad3]),
    (Port::Two, [Key::Q, Key::W, Key::Z, Key::X]),
];

/// More of joystick 2's. They stay MSX keys too, since H and J steer in Tumble's Mini.
pub(super) const SHARED_DIAGONALS: [Key; 4] = [Key::G, Key::Y, Key::H, Key::J];

/// Where a key is in the order in which a joystick's keys are best named: set by set.
pub fn rank(key: Key) -> usize {
    let diagonals = DIAGONALS.iter().flat_map(|(_, keys)| keys).chain(&SHARED_DIAGONALS);
    diagonals.copied().position(|it| it == key).unwrap_or(usize::MAX)
}

pub fn add(bindings: &mut Bindings, choice: JoystickKeys) {
    match choice {
        JoystickKeys::Shared => {
            share(bindings, CURSOR, Port::One);
            dedicate(bindings, CURSOR_BUTTON_B, Port::One);
            dedicate(bindings, KEYPAD, Port::Two);
        }
        JoystickKeys::Apart => {
            dedicate(bindings, IJKL, Port::One);
            dedicate(bindings, KEYPAD, Port::Two);
        }
        JoystickKeys::Pair => {
            dedicate(bindings, CURSOR, Port::One);
            dedicate(bindings, CURSOR_BUTTON_B, Port::One);
            dedicate(bindings, WASD, Port::Two);
        }
        JoystickKeys::Off => {}
        JoystickKeys::Diagonal => {
            for (port, keys) in DIAGONALS {
                dedicate(bindings, &Vec::from_iter(keys.into_iter().zip(CORNERS)), port);
            }
            share(bindings, &Vec::from_iter(SHARED_DIAGONALS.into_iter().zip(CORNERS)), Port::Two);
            share(bindings, &[(Key::Space, &[ButtonA])], Port::One);
            dedicate(bindings, CURSOR_BUTTON_B, Port::One);
        }
    }
}

/// Makes keys work a joystick as well as doing what they did.
fn share(bindings: &mut Bindings, stick: StickKeys, port: Port) {
    for &(key, contacts) in stick {
        for &contact in contacts {
            bindings.add(key, Switch::joystick(port, contact));
        }
    }
}

/// Makes keys work a joystick and nothing else.
fn dedicate(bindings: &mut Bindings, stick: StickKeys, port: Port) {
    for &(key, _) in stick {
        bindings.built_in.remove(&key.into());
    }
    share(bindings, stick, port);
}
