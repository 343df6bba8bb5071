//! The keys that stand in for the joysticks.

use minifb::Key;

use super::{Bindings, switch};
use crate::settings::JoystickKeys;

/// Host keys, each with the joystick contacts that it closes.
type Stick<'a> = &'a [(Key, &'static [&'static str])];

pub const CURSOR: Stick = &[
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
const DIAGONALS: [(u8, [Key; 4]); 4] = [
    (1, [Key::Left, Key::Up, Key::Down, Key::Right]),
    (1, [Key::I, Key::O, Key::K, Key::L]),
    (1, [Key::NumPad7, Key::NumPad9, Key::NumPad1, Key::NumPad3]),
    (2, [Key::Q, Key::W, Key::Z, Key::X]),
];

/// More of joystick 2's. They stay MSX keys too, since H and J steer in Tumble's Mini.
pub(super) const SHARED_DIAGONALS: [Key; 4] = [Key::G, Key::Y, Key::H, Key::J];
const CORNERS: [&[&str]; 4] =
    [&["up", "left"], &["up", "right"], &["down", "left"], &["down", "right"]];

pub fn add(bindings: &mut Bindings, choice: JoystickKeys) {
    match choice {
        JoystickKeys::Shared => {
            share(bindings, CURSOR, 1);
            dedicate(bindings, CURSOR_BUTTON_B, 1);
            dedicate(bindings, KEYPAD, 2);
        }
        JoystickKeys::Apart => {
            dedicate(bindings, IJKL, 1);
            dedicate(bindings, KEYPAD, 2);
        }
        JoystickKeys::Pair => {
            dedicate(bindings, CURSOR, 1);
            dedicate(bindings, CURSOR_BUTTON_B, 1);
            dedicate(bindings, WASD, 2);
        }
        JoystickKeys::Off => {}
        JoystickKeys::Diagonal => {
            for (port, keys) in DIAGONALS {
                dedicate(bindings, &Vec::from_iter(keys.into_iter().zip(CORNERS)), port);
            }
            share(bindings, &Vec::from_iter(SHARED_DIAGONALS.into_iter().zip(CORNERS)), 2);
            share(bindings, &[(Key::Space, &["a"])], 1);
            dedicate(bindings, CURSOR_BUTTON_B, 1);
        }
    }
}

/// Makes keys work a joystick as well as doing what they did.
fn share(bindings: &mut Bindings, stick: Stick, port: u8) {
    for &(key, contacts) in stick {
        for contact in contacts {
            bindings.add(key, switch(&format!("joy{port}-{contact}")));
        }
    }
}

/// Makes keys work a joystick and nothing else.
fn dedicate(bindings: &mut Bindings, stick: Stick, port: u8) {
    for &(key, _) in stick {
        bindings.0.remove(&key.into());
    }
    share(bindings, stick, port);
}
