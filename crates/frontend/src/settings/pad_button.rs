//! A gamepad's buttons.

use clap::ValueEnum;

/// The buttons of a gamepad, by place, and the directions of its left stick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, ValueEnum)]
pub enum PadButton {
    South,
    East,
    West,
    North,
    L1,
    R1,
    L2,
    R2,
    L3,
    R3,
    Select,
    Start,
    Mode,
    DpadUp,
    DpadDown,
    DpadLeft,
    DpadRight,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
}

/// The jobs that the buttons start with.
pub const DEFAULT_BUTTONS: [(PadButton, &[&str]); 16] = [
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
];
