#![doc = include_str!("../README.md")]

mod bank_cache;
mod board;
mod cartridge;
mod layout;
mod mapper;
mod scc;
mod sectors;
mod slots;
mod sound;
mod table;

pub use cartridge::{
    BatteryError, Cartridge, CartridgeError, Header, MAX_IMAGE_SIZE, Reason, SharedImage,
};
pub use layout::{Device, LayoutError, SlotId};
pub use mapper::{Mapper, UnknownMapper};
pub use scc::SccRegister;
pub use slots::{InvalidState, Slots, State};
pub use sound::SccWrite;

/// T-states since power-on.
pub type Time = u64;

/// The 16 KB for which a slot is chosen.
const PAGE: usize = 0x4000;
/// The smallest unit that is mapped: half a page.
const BLOCK: usize = 0x2000;
/// Blocks in the address space.
const BLOCKS: usize = 8;
/// All blocks, as a set with a bit for each.
const EVERY_BLOCK: u8 = 0xFF;
