//! A debugger for the MSX1 that runs backwards, with no terminal or window of its own.
//!
//! A [`Console`] takes the commands of `docs/debugger.md`, and asks a [`Host`] for all else.

mod console;
mod engine;
mod expression;
mod host;
pub mod pictures;
mod sheets;
mod symbols;
mod views;

pub use console::{Console, Error, ErrorKind};
pub use host::Host;
