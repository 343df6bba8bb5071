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

impl Hotkey {
    /// A few words on what it does.
    pub fn meaning(self) -> String {
        let value = self.to_possible_value();
        value.and_then(|value| value.get_help().map(ToString::to_string)).unwrap_or_default()
    }
}
