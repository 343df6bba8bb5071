//! A debugger for the MSX1 that runs backwards, with no terminal or window of its own.
//!
//! A [`Console`] takes the commands of `docs/debugger.md`, and asks a [`Host`] for all else.

pub mod code_map;
mod console;
pub mod coverage;
pub mod dap;
mod debug_port;
mod edits;
mod engine;
mod expression;
mod host;
pub mod listing;
mod memory;
mod pasmo;
pub mod pictures;
pub mod profile;
pub mod raster;
mod sheets;
pub mod source_lines;
mod symbols;
mod views;
mod warnings;

pub use console::{Console, Error, ErrorKind};
pub use debug_port::DebugPort;
pub use host::Host;
pub use symbols::{SymbolError, Symbols};
pub use warnings::{Warning, Warnings};
