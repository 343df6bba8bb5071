//! What the host reports of its keyboard, gamepads and pointer.

use msx1_machine::Switch;

use super::{Key, KeyLabels};
use crate::settings::{Hotkey, PadButton};

/// All that has happened to the host's controls since the last turn.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct HostInput {
    /// The keyboard's events, in order.
    pub keys: Vec<KeyEvent>,
    /// The keyboard's layout as it is now, if the host's keys come as [`KeyEvent::Stroke`].
    pub labels: KeyLabels,
    /// Whether the user seems to have no keyboard, as on a phone. No diagram of keys is shown then.
    pub lacks_keyboard: bool,
    /// The gamepads' events, in order, each with a number that stands for its pad.
    pub pads: Vec<(usize, PadEvent)>,
    /// Where the pointer is now.
    pub pointer: Pointer,
    /// How many notches the mouse's wheel has turned, away from the user.
    pub wheel: f32,
    /// Whether its middle button has been pressed, which opens the menu even with an MSX mouse.
    pub middle_click: bool,
    /// Text to type: the answer to a [`ClipboardRequest`](crate::ClipboardRequest).
    pub pasted: Option<String>,
}

/// Something that happened to the host's keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum KeyEvent {
    /// A key went down, or repeats.
    Down(Key),
    /// A key that types went down, or repeats. It takes the place of `Down` and `Char` where the
    /// host knows both the key's place and its character.
    Stroke(Keystroke),
    /// A key went up.
    Up(Key),
    /// A character was typed, with or without a key event beside it.
    Char(char),
    /// A key of the MSX itself, as on a keyboard on the screen, went down or up.
    Msx(Switch, bool),
    /// A button on the screen that holds a hotkey, such as rewinding, went down or up.
    Hold(Hotkey, bool),
    /// The window does not have the focus, so releases are not reported.
    Unfocused,
}

/// The press of a key that types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    /// The key that a US keyboard has in its place. Its release is an `Up` of this.
    pub place: Key,
    /// What it types on the host's layout with no modifier.
    pub label: Option<char>,
    /// What it has typed.
    pub character: Option<char>,
}

/// Something that happened to one gamepad.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PadEvent {
    /// It was plugged in, or was there from the start.
    Connected,
    /// It has gone.
    Disconnected,
    /// A button went down, or up.
    Button(PadButton, bool),
    /// The left stick has a new position.
    Stick {
        /// From -1 to 1.
        right: f32,
        /// From -1 to 1.
        up: f32,
    },
}

/// The host's pointer at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pointer {
    /// Right and down, in [lines](Self::LINES), which are about MSX pixels. `None` outside the window.
    pub position: Option<[f32; 2]>,
    /// Left and right.
    pub buttons: [bool; 2],
}

impl Pointer {
    /// The height of the window in the measure of a position.
    pub const LINES: f32 = 240.0;
}

impl From<&[KeyEvent]> for HostInput {
    fn from(keys: &[KeyEvent]) -> Self {
        Self { keys: keys.into(), ..Self::default() }
    }
}
