//! One choice, as a menu or a command line makes it.

use std::path::PathBuf;

use msx1_machine::slots::Mapper;
use msx1_machine::{RamFill, Standard};

use super::edit::quoted;
use super::{JoystickKeys, Look, Settings};
use crate::Choice;
use crate::setup::{SRAM_BOARD, Slot2};

/// The word for a choice that is left to the program.
pub const AUTO: &str = "auto";

/// What is in the second cartridge slot.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slot2Choice {
    /// SRAM beside Tumble, and otherwise nothing.
    #[default]
    Auto,
    /// Nothing.
    Empty,
    /// An SCC sound chip with no ROM.
    Scc,
    /// An SCC+ sound cartridge.
    SccPlus,
    /// 8 KB of SRAM.
    Sram,
    /// A cartridge's image.
    File(PathBuf),
}

impl Slot2Choice {
    const NAMED: [Self; 5] = [Self::Auto, Self::Empty, Self::Scc, Self::SccPlus, Self::Sram];

    /// Anything but one of the names is a file's path.
    pub fn from_word(word: &str) -> Self {
        let named = Self::NAMED.into_iter().find(|it| it.word().eq_ignore_ascii_case(word.trim()));
        named.unwrap_or_else(|| Self::File(word.into()))
    }

    /// What it puts in the slot, unless that has to be read from a file.
    pub fn board(&self) -> Option<Slot2> {
        match self {
            Self::Auto => Some(Slot2::Usual),
            Self::Empty => Some(Slot2::Empty),
            Self::Scc => Some(Slot2::Bare(Mapper::KonamiScc)),
            Self::SccPlus => Some(Slot2::Bare(Mapper::SccPlus)),
            Self::Sram => Some(Slot2::Bare(SRAM_BOARD)),
            Self::File(_) => None,
        }
    }

    fn word(&self) -> String {
        match self {
            Self::Auto => AUTO.into(),
            Self::Empty => "none".into(),
            Self::Scc => "scc".into(),
            Self::SccPlus => "scc+".into(),
            Self::Sram => "sram".into(),
            Self::File(path) => path.to_string_lossy().into(),
        }
    }
}

/// A value as the settings file has it.
trait Toml {
    fn toml(&self) -> String;
}

macro_rules! toml {
    ($($kind:ty => |$value:ident| $text:expr,)*) => {$(
        impl Toml for $kind {
            fn toml(&self) -> String {
                let $value = self;
                $text
            }
        }
    )*};
}

toml! {
    u8 => |it| it.to_string(),
    bool => |it| it.to_string(),
    Look => |it| quoted(it.name()),
    Option<JoystickKeys> => |it| quoted(it.map_or(AUTO, Choice::name)),
    Option<Standard> => |it| quoted(it.map_or(AUTO, Choice::name)),
    Option<RamFill> => |it| quoted(&it.map_or(AUTO.into(), |fill| fill.to_string())),
    Slot2Choice => |it| quoted(&it.word()),
}

/// Defines [`Setting`] from lines of `Variant(type) = field as "name in the file"`.
macro_rules! settings {
    ($($variant:ident($kind:ty) = $field:ident as $name:literal,)*) => {
        /// A value for one field of the [`Settings`].
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum Setting {
            $(#[doc = concat!("[`Settings::", stringify!($field), "`]")] $variant($kind),)*
        }

        impl Setting {
            /// Its name in the settings file.
            pub(crate) fn name(&self) -> &'static str {
                match self { $(Self::$variant(_) => $name),* }
            }

            pub(super) fn toml(&self) -> String {
                match self { $(Self::$variant(value) => value.toml()),* }
            }
        }

        impl Settings {
            /// Changes one field.
            pub fn set(&mut self, setting: Setting) {
                match setting { $(Setting::$variant(value) => self.$field = value),* }
            }

            /// The value of every field but the keys and buttons.
            pub(crate) fn values(&self) -> Vec<Setting> {
                vec![$(Setting::$variant(self.$field.clone())),*]
            }
        }
    };
}

settings! {
    Scale(u8) = scale as "scale",
    Fullscreen(bool) = fullscreen as "fullscreen",
    IntegerScaling(bool) = integer_scaling as "integer_scaling",
    Border(bool) = border as "border",
    Look(Look) = look as "look",
    Volume(u8) = volume as "volume",
    Mute(bool) = mute as "mute",
    RunAhead(u8) = run_ahead as "run_ahead",
    Resume(bool) = resume as "resume",
    FastLoad(bool) = fast_load as "fast_load",
    JoystickKeys(Option<JoystickKeys>) = joystick_keys as "joystick_keys",
    DeadZone(u8) = dead_zone as "dead_zone",
    Autofire(u8) = autofire as "autofire",
    Standard(Option<Standard>) = standard as "machine",
    RamFill(Option<RamFill>) = ram_fill as "ram_fill",
    Slot2(Slot2Choice) = slot2 as "slot2",
}
