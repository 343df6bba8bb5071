//! The words for a game that is not simply running.

use msx1_machine::Loading;

/// What is unusual about how the game is running.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Menu,
    Paused,
    /// By a debugger.
    Stopped,
    Rewinding,
    NoFurtherBack,
    SlowMotion,
    FastForward,
    Replaying,
    Recording,
    Loading(Loading),
    Pasting,
}

impl Status {
    pub fn in_title(self) -> &'static str {
        match self {
            Self::Menu => "menu",
            Self::Paused => "paused",
            Self::Stopped => "stopped: `continue` resumes",
            Self::Rewinding => "rewinding",
            Self::NoFurtherBack => "no further back",
            Self::SlowMotion => "slow motion",
            Self::FastForward => "fast-forward",
            Self::Replaying => "replay",
            Self::Recording => "recording",
            Self::Loading(Loading::Tape) => "tape",
            Self::Loading(_) => "disk",
            Self::Pasting => "pasting, any key stops it",
        }
    }

    pub fn on_screen(self) -> &'static str {
        match self {
            Self::Stopped => "stopped",
            // The red dot says that already.
            Self::Recording => "",
            _ => self.in_title(),
        }
    }
}
