//! A debugger for the MSX1 that runs backwards, with no terminal or window of its own.

#![allow(dead_code)]

mod console;
mod engine;
mod expression;
mod host;

pub use console::{Console, Error, ErrorKind};
pub use host::Host;
mod symbols;
pub mod pictures;
mod sheets;
mod views;
