#![doc = include_str!("../README.md")]

mod battery;
mod capture;
mod cheats;
mod choice;
mod controls;
mod duration;
mod error;
mod games;
mod hosted;
mod interface;
mod library;
mod menu;
mod msx2;
mod pacer;
mod paste;
mod player;
mod screen;
mod screen_text;
mod session;
pub mod settings;
pub mod setup;
mod sound;
pub mod storage;
#[cfg(test)]
mod testing;
mod text_file;
mod timeline;
mod titles;
mod viewer;

pub use capture::{CaptureKind, WAV_SAMPLE_RATE};
pub use choice::Choice;
pub use controls::{HostInput, Key, KeyEvent, KeyLabels, Keystroke, PadEvent, Pointer};
pub use duration::duration_text;
pub use error::{Error, Result};
pub use games::Games;
pub use hosted::{HeldControls, HeldPad, HostedGame};
pub use interface::{ClipboardRequest, Interface};
pub use library::{
    Files, FolderEntry, GameSource, Library, OpenError, Opened, SeveralTitles, StoredLibrary,
};
pub use menu::MenuText;
pub use msx1_machine as machine;
pub use player::{Player, SavedFile};
pub use screen::{Area, Size};
pub use session::{FrameReport, Runner, Session};
pub use sound::{RingReader, RingWriter, sound_ring};
pub use titles::{Dump, Title};
pub use viewer::Viewer;
