//! Tapes of our own making, loaded and saved through the BIOS on the machine's deck.

#[path = "../common/mod.rs"]
mod common;
mod formats;
mod saves;
mod tsx;
