//! The menu's pages.

mod cheats;
mod choices;
mod controls;
mod main;
mod picture;
mod sound;

pub use main::main;
