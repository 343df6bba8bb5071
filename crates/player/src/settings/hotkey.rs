//! Commands to the emulator, which the MSX does not see.

use crate::choice::choices;

choices! {
    /// A command to the emulator. The help overlay shows its meaning.
    pub enum Hotkey {
        Menu = "menu" => "Menu",
        Help = "help" => "Show the keys",
        FastForward = "fast-forward" => "Fast-forward (hold)",
        Rewind = "rewind" => "Rewind (hold)",
        Pause = "pause" => "Pause",
        FrameAdvance = "frame-advance" => "Next frame",
        SlowMotion = "slow-motion" => "Slow motion",
        SaveSlot = "save-slot" => "Save state",
        LoadSlot = "load-slot" => "Load state",
        NextSlot = "next-slot" => "Next slot",
        PreviousSlot = "previous-slot" => "Previous slot",
        Undo = "undo" => "Undo save or load",
        VolumeUp = "volume-up" => "Louder",
        VolumeDown = "volume-down" => "Quieter",
        Mute = "mute" => "Mute",
        Screenshot = "screenshot" => "Screenshot",
        RecordGif = "record-gif" => "Record GIF",
        RecordWav = "record-wav" => "Record WAV",
        RecordVgm = "record-vgm" => "Record VGM",
        RecordReplay = "record-replay" => "Record replay",
        PlayReplay = "play-replay" => "Play last replay",
        NextLook = "next-look" => "Next look",
        ToggleBorder = "toggle-border" => "Border on or off",
        NextJoystickKeys = "next-joystick-keys" => "Next joystick keys",
        NextMedium = "next-medium" => "Next tape or disk",
        WindBack = "wind-back" => "Wind the tape back",
        WindForward = "wind-forward" => "Wind the tape on",
        Reset = "reset" => "Reset",
        Quit = "quit" => "Quit",
    }
}

/// The keys that hotkeys start with. Those that end the game in progress need Ctrl and Shift: either
/// alone may be a fire button.
pub const HOTKEYS: [(&str, Hotkey); 31] = [
    ("ScrollLock", Hotkey::Menu),
    ("Ctrl+Shift+Enter", Hotkey::Menu),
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
    ("Ctrl+Shift+6", Hotkey::NextMedium),
    ("Ctrl+Shift+7", Hotkey::WindBack),
    ("Ctrl+Shift+8", Hotkey::WindForward),
    ("Ctrl+Shift+F9", Hotkey::NextLook),
    ("Ctrl+Shift+F11", Hotkey::ToggleBorder),
    ("Ctrl+Shift+F10", Hotkey::Quit),
    ("Ctrl+Shift+F12", Hotkey::Reset),
];
