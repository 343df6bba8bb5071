//! A gamepad's buttons.

use super::Binding;
use crate::choice::choices;

choices! {
    /// The buttons of a gamepad, by place, and the directions of its left stick. Those whose
    /// place is not known have numbers.
    pub enum PadButton {
        South = "south",
        East = "east",
        West = "west",
        North = "north",
        L1 = "l1",
        R1 = "r1",
        L2 = "l2",
        R2 = "r2",
        L3 = "l3",
        R3 = "r3",
        Select = "select",
        Start = "start",
        Mode = "mode",
        DpadUp = "dpad-up",
        DpadDown = "dpad-down",
        DpadLeft = "dpad-left",
        DpadRight = "dpad-right",
        StickUp = "stick-up",
        StickDown = "stick-down",
        StickLeft = "stick-left",
        StickRight = "stick-right",
        Button1 = "button1",
        Button2 = "button2",
        Button3 = "button3",
        Button4 = "button4",
        Button5 = "button5",
        Button6 = "button6",
        Button7 = "button7",
        Button8 = "button8",
        Button9 = "button9",
        Button10 = "button10",
        Button11 = "button11",
        Button12 = "button12",
        Button13 = "button13",
        Button14 = "button14",
        Button15 = "button15",
        Button16 = "button16",
    }
}

/// The jobs that the buttons of a player's pad start with.
pub fn defaults(player: usize) -> Vec<(PadButton, Binding)> {
    let job = |words| Binding::parse(words, Some(player)).expect("built-in jobs are valid");
    DEFAULT_BUTTONS.map(|(button, words)| (button, job(words))).into()
}

/// Those jobs as the settings file has them.
pub const DEFAULT_BUTTONS: [(PadButton, &[&str]); 34] = [
    (PadButton::DpadUp, &["joy-up"]),
    (PadButton::DpadDown, &["joy-down"]),
    (PadButton::DpadLeft, &["joy-left"]),
    (PadButton::DpadRight, &["joy-right"]),
    (PadButton::StickUp, &["joy-up"]),
    (PadButton::StickDown, &["joy-down"]),
    (PadButton::StickLeft, &["joy-left"]),
    (PadButton::StickRight, &["joy-right"]),
    (PadButton::South, &["joy-a"]),
    (PadButton::East, &["joy-b"]),
    (PadButton::West, &["joy-a", "autofire"]),
    (PadButton::North, &["joy-b", "autofire"]),
    // Konami's pause and continue.
    (PadButton::Start, &["f1"]),
    (PadButton::Select, &["f5"]),
    (PadButton::L1, &["rewind"]),
    (PadButton::R1, &["fast-forward"]),
    (PadButton::Mode, &["menu"]),
    (PadButton::R3, &["menu"]),
    (PadButton::Button1, &["joy-a"]),
    (PadButton::Button2, &["joy-b"]),
    (PadButton::Button3, &["joy-a"]),
    (PadButton::Button4, &["joy-b"]),
    (PadButton::Button5, &["joy-a"]),
    (PadButton::Button6, &["joy-b"]),
    (PadButton::Button7, &["joy-a"]),
    (PadButton::Button8, &["joy-b"]),
    (PadButton::Button9, &["joy-a"]),
    (PadButton::Button10, &["joy-b"]),
    (PadButton::Button11, &["joy-a"]),
    (PadButton::Button12, &["joy-b"]),
    (PadButton::Button13, &["joy-a"]),
    (PadButton::Button14, &["joy-b"]),
    (PadButton::Button15, &["joy-a"]),
    (PadButton::Button16, &["joy-b"]),
];
