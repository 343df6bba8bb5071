#![doc = include_str!("../README.md")]

mod analysis;
mod assembler;
mod basic;
mod console;
#[cfg(feature = "dap")]
pub mod dap;
mod debug_port;
mod engine;
mod font;
pub mod live_view;
mod memory;
mod opcodes;
pub mod pictures;
mod psg;
mod scc;
mod symbols;
mod tiles;
mod views;

pub use analysis::warnings::{Warning, Warnings};
pub use analysis::{code_map, coverage, listing, profile, raster};
pub use console::{Console, Error, ErrorKind, Host, Pace};
pub use debug_port::DebugPort;
pub use symbols::labels::LABELS_SIGNATURE;
pub use symbols::{SymbolError, Symbols, source_lines};
