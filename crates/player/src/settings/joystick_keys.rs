//! The ready-made choices of keys for the joysticks.

use msx1_machine::Contact::{self, Down, Left, Right, Up};

use crate::choice::choices;

/// The four diagonals.
pub const CORNERS: [&[Contact]; 4] = [&[Up, Left], &[Up, Right], &[Down, Left], &[Down, Right]];

choices! {
    /// Which keys stand in for the joysticks.
    #[derive(Default)]
    pub enum JoystickKeys {
        #[default]
        Shared = "shared" => "Cursor keys and Space are also joystick 1; the keypad is joystick 2",
        Apart = "apart" => "Cursor keys and Space are only keys; IJKL, U and O are joystick 1; the keypad is joystick 2",
        Pair = "pair" => "Cursor keys and Space are only joystick 1; WASD, F and G are joystick 2",
        Off = "off" => "No joysticks: every key is an MSX key",
        Diagonal = "diagonal" => "A key is a diagonal: cursor keys or IOKL are joystick 1; QWZX or YGHJ are joystick 2",
    }
}

impl JoystickKeys {
    /// A reminder short enough for the title bar.
    pub fn summary(self) -> &'static str {
        match self {
            Self::Shared => "joystick 1: cursor keys, Space, Alt; 2: keypad",
            Self::Apart => "joystick 1: IJKL, U, O; 2: keypad",
            Self::Pair => "joystick 1: cursor keys, Space, Alt; 2: WASD, F, G",
            Self::Off => "no joystick keys",
            Self::Diagonal => "diagonals 1: cursor keys or IOKL, Space; 2: QWZX, Ctrl",
        }
    }
}
