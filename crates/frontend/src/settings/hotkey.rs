//! Commands to the emulator, which the MSX does not see.

use clap::ValueEnum;

/// Each name and description here is also what the settings file and the help overlay show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Hotkey {
    /// Show the keys
    Help,
    /// Fast-forward (hold)
    FastForward,
    /// Rewind (hold)
    Rewind,
    /// Pause
    Pause,
    /// Next frame
    FrameAdvance,
    /// Slow motion
    SlowMotion,
    /// Save state
    SaveSlot,
    /// Load state
    LoadSlot,
    /// Next slot
    NextSlot,
    /// Previous slot
    PreviousSlot,
    /// Undo save or load
    Undo,
    /// Louder
    VolumeUp,
    /// Quieter
    VolumeDown,
    /// Mute
    Mute,
    /// Screenshot
    Screenshot,
    /// Record GIF
    RecordGif,
    /// Record WAV
    RecordWav,
    /// Record VGM
    RecordVgm,
    /// Record replay
    RecordReplay,
    /// Play last replay
    PlayReplay,
    /// Next look
    NextLook,
    /// Border on or off
    ToggleBorder,
    /// Next joystick keys
    NextJoystickKeys,
    /// Reset
    Reset,
    /// Quit
    Quit,
}

/// The keys that hotkeys start with. Those that end the game in progress need Ctrl and Shift: either
/// alone may be a fire button.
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

impl Hotkey {
    /// A few words on what it does.
    pub fn meaning(self) -> String {
        let value = self.to_possible_value();
        value.and_then(|value| value.get_help().map(ToString::to_string)).unwrap_or_default()
    }
}
