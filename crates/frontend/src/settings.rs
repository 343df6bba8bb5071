//! The player's settings: a TOML file, with sections for single cartridges.

mod binding;
mod chord;
mod file;
mod hotkey;
mod joystick_keys;
pub mod names;
mod pad_button;

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, anyhow};
use clap::ValueEnum;

use crate::files;
pub use binding::Binding;
pub use chord::Chord;
pub use hotkey::{HOTKEYS, Hotkey};
pub use joystick_keys::JoystickKeys;
pub use pad_button::{DEFAULT_BUTTONS, PadButton};

/// The commented file that `msx1 config` prints. Its examples are the default values.
pub const TEMPLATE: &str = include_str!("settings/template.toml");

/// How the picture is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub enum Look {
    /// Plain pixels
    #[default]
    Sharp,
    /// Dark gaps between the lines
    Scanlines,
    /// Scanlines, and colours that bleed as on a television's composite input
    Composite,
}

/// What the file says for one cartridge. Command-line options override it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// Screen lines per MSX line at first, 1 to 8.
    pub scale: u8,
    pub integer_scaling: bool,
    pub border: bool,
    pub look: Look,
    /// Percent.
    pub volume: u8,
    pub mute: bool,
    /// Frames, 0 to 4.
    pub run_ahead: u8,
    pub resume: bool,
    /// With none, the cartridge decides.
    pub joystick_keys: Option<JoystickKeys>,
    /// Percent of a stick's travel.
    pub dead_zone: u8,
    /// Presses a second.
    pub autofire: u8,
    /// Changes to the default keys.
    pub keys: BTreeMap<Chord, Binding>,
    /// Changes to the default buttons, for each player.
    pub pads: [BTreeMap<PadButton, Binding>; 2],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            scale: 3,
            integer_scaling: false,
            border: true,
            look: Look::default(),
            volume: 100,
            mute: false,
            run_ahead: 0,
            resume: false,
            joystick_keys: None,
            dead_zone: 30,
            autofire: 10,
            keys: BTreeMap::new(),
            pads: Default::default(),
        }
    }
}

impl Settings {
    /// Reads `path`, with the sections of the cartridge that goes by `aliases`: its name and SHA-1.
    pub fn read(path: &Path, aliases: &[&str]) -> Result<Self> {
        let text = files::read_text(path, "settings in TOML")?;
        file::parse(&text, aliases).map_err(|file::Fault { line, problem }| {
            anyhow!("{}:{line}: {problem}; `msx1 config` shows what can be set", path.display())
        })
    }
}
