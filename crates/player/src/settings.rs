//! The player's settings: a TOML file, with sections for single cartridges.

mod binding;
mod chord;
mod edit;
mod file;
mod hotkey;
mod joystick_keys;
mod outline;
mod pad_button;
mod preferences;
mod setting;
mod template;

use std::collections::BTreeMap;

use msx1_machine::{RamFill, Standard};

use crate::choice::choices;
use crate::text_file::TextFile;
pub(crate) use binding::Binding;
pub(crate) use chord::Chord;
pub(crate) use edit::Draft;
pub use file::SettingsError;
pub(crate) use hotkey::HOTKEYS;
pub use hotkey::Hotkey;
pub(crate) use joystick_keys::CORNERS;
pub use joystick_keys::JoystickKeys;
use pad_button::DEFAULT_BUTTONS;
pub use pad_button::PadButton;
pub(crate) use pad_button::defaults as default_buttons;
pub use preferences::{GameNames, Preferences, Scope};
pub use setting::{Setting, Slot2Choice};
pub use template::template;

choices! {
    /// How the picture is drawn.
    #[derive(Default)]
    pub enum Look {
        #[default]
        Sharp = "sharp" => "Plain pixels",
        Scanlines = "scanlines" => "Dark gaps between the lines",
        Composite = "composite" => "Scanlines, and colours that bleed as on a television's composite input",
    }
}

/// What the file says for one cartridge. Command-line options override it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Screen lines per MSX line at first, 1 to 8.
    pub scale: u8,
    /// Whether the picture fills the display.
    pub fullscreen: bool,
    /// Whether each MSX pixel is a whole number of screen pixels.
    pub integer_scaling: bool,
    /// Whether the border round the picture is shown.
    pub border: bool,
    /// How the picture is drawn.
    pub look: Look,
    /// In percent.
    pub volume: u8,
    /// Whether there is no sound.
    pub mute: bool,
    /// How many frames ahead the picture is, 0 to 4.
    pub run_ahead: u8,
    /// Whether to go on from where the cartridge was last left.
    pub resume: bool,
    /// Whether tapes and disks load flat out, and not in real time with the tape's sound.
    pub fast_load: bool,
    /// Which keys stand in for the joysticks. With none, the cartridge decides.
    pub joystick_keys: Option<JoystickKeys>,
    /// The part of a stick's travel that does nothing, in percent.
    pub dead_zone: u8,
    /// Autofire's presses a second.
    pub autofire: u8,
    /// 60 or 50 frames a second. With none, the BIOS decides.
    pub standard: Option<Standard>,
    /// What RAM holds at power-on. With none, what is remembered for the cartridge decides.
    pub ram_fill: Option<RamFill>,
    /// What is in the second cartridge slot.
    pub slot2: Slot2Choice,
    /// Changes to the default keys.
    pub(crate) keys: BTreeMap<Chord, Binding>,
    /// Further changes, each for one choice of joystick keys.
    pub(crate) keys_of_choice: BTreeMap<(JoystickKeys, Chord), Binding>,
    /// Changes to the default buttons, for each player.
    pub(crate) pads: [BTreeMap<PadButton, Binding>; 2],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            scale: 3,
            fullscreen: false,
            integer_scaling: false,
            border: true,
            look: Look::default(),
            volume: 100,
            mute: false,
            run_ahead: 0,
            resume: false,
            fast_load: true,
            joystick_keys: None,
            dead_zone: 30,
            autofire: 10,
            standard: None,
            ram_fill: None,
            slot2: Slot2Choice::Auto,
            keys: BTreeMap::new(),
            keys_of_choice: BTreeMap::new(),
            pads: Default::default(),
        }
    }
}

impl Settings {
    /// Reads a settings file's text, with the sections of the cartridge that goes by `aliases`: its
    /// name and its SHA-1.
    pub fn parse(text: &str, aliases: &[&str]) -> Result<Self, SettingsError> {
        file::parse(&TextFile(text.into()), aliases)
    }

    /// The job of each button of a player's pad.
    pub(crate) fn buttons(&self, player: usize) -> BTreeMap<PadButton, Binding> {
        default_buttons(player).into_iter().chain(self.pads[player].clone()).collect()
    }

    /// The changes to the default keys that hold under one choice of joystick keys.
    pub(crate) fn own_keys(&self, choice: JoystickKeys) -> BTreeMap<Chord, Binding> {
        let further = self.keys_of_choice.iter().filter(|((of, _), _)| *of == choice);
        let all = self.keys.iter().chain(further.map(|((_, chord), job)| (chord, job)));
        all.map(|(chord, job)| (chord.clone(), job.clone())).collect()
    }
}
