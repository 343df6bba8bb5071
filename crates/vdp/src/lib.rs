#![doc = include_str!("../README.md")]

mod beam;
mod chip;
mod fast;
mod frame_flag;
mod memory;
mod names;
mod painter;
mod picture;
mod ports;
mod raster;
mod registers;
mod schedule;
mod sprites;
mod state;
mod vdp;

pub use beam::{LINE_LENGTH, Position, Standard};
pub use chip::Chip;
pub use memory::VRAM_SIZE;
pub use names::UnknownName;
pub use picture::Picture;
pub use registers::{Mode, Registers};
pub use sprites::SpriteCounter;
pub use state::{InvalidState, State};
pub use vdp::Vdp;

/// T-states of the CPU since power-on. The VDP draws three pixels in two of them.
pub type Time = u64;
