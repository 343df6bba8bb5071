//! The ready-made choices of keys for the joysticks.

use clap::ValueEnum;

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
    /// A key is a diagonal: cursor keys or IOKL are joystick 1; QWZX or YGHJ are joystick 2
    Diagonal,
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
