//! The menu's pages.

mod main;

pub use main::main;
