#![doc = include_str!("../README.md")]

mod battery;
mod capture;
mod cheats;
mod choice;
mod controls;
mod error;
mod interface;
mod menu;
mod msx2;
mod pacer;
mod player;
mod screen;
mod session;
pub mod settings;
pub mod setup;
mod sound;
pub mod storage;
mod timeline;
mod titles;
mod viewer;

pub use capture::{CaptureKind, WAV_SAMPLE_RATE};
pub use choice::Choice;
pub use controls::{HostInput, Key, KeyEvent, KeyLabels, Keystroke, PadEvent, Pointer};
pub use error::{Error, Result};
pub use interface::Interface;
pub use menu::MenuText;
pub use msx1_machine as machine;
pub use player::Player;
pub use screen::{Area, Size};
pub use session::{FrameReport, Runner, Session};
pub use sound::{RingReader, RingWriter, sound_ring};
pub use titles::{Dump, Title};
pub use viewer::Viewer;
