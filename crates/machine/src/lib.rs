#![doc = include_str!("../README.md")]

mod autostart;
mod bios;
mod board;
mod character_set;
mod config;
mod controls;
mod debug_port;
mod deck;
mod encoding;
mod file_format;
mod floppy;
mod freeze;
mod history;
mod identity;
pub mod image;
mod input;
pub mod input_file;
mod loading;
mod machine;
mod mixer;
mod mouse;
mod outputs;
pub mod patch;
pub mod ports;
mod ppi;
mod probe;
mod quick_state;
mod ram_fill;
mod replay;
mod rollback_state;
mod search;
mod snapshot;
mod speaker;
mod state_file;
mod switch;
pub mod text;
mod trace;
pub mod typing;

pub use autostart::Autostart;
pub use bios::{Bios, BiosError};
pub use config::Config;
pub use controls::{Action, Controller, Port};
pub use debug_port::DebugPort;
pub use deck::{Deck, Recordings, RecordingsError};
pub use floppy::{DiskRom, DiskRomError, Floppy};
pub use freeze::{FrozenByte, InvalidFrozenByte};
pub use history::History;
pub use identity::{DiskId, Part, RomId, Socket};
pub use loading::{LoadWatch, Loading};
pub use machine::Machine;
pub use mixer::samples_before;
pub use msx1_fdc as fdc;
pub use msx1_fdc::Drive;
pub use msx1_media as media;
pub use msx1_psg as psg;
pub use msx1_slots as slots;
pub use msx1_vdp as vdp;
pub use msx1_vdp::Standard;
pub use msx1_z80 as z80;
pub use outputs::Outputs;
pub use probe::{Access, Probe, Probes, Space, SparseProbe};
pub use quick_state::BufferTooShort;
pub use ram_fill::{RamFill, UnknownRamFill};
pub use replay::{Replay, ReplayError};
pub use rollback_state::{HostNotes, RollbackStates};
pub use search::{Candidate, RamSearch};
pub use snapshot::{InvalidSnapshot, Snapshot};
pub use state_file::StateError;
pub use switch::{Contact, Switch, UnknownSwitch};
pub use trace::{Direction, PortAccess};

/// T-states since power-on.
pub type Time = u64;

/// T-states in a second.
pub const CLOCK_HZ: u64 = 3_579_545;
