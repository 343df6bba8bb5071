//! The menu's pages.

mod browser;
mod cheats;
mod choices;
mod controls;
mod file_names;
mod machine;
mod main;
mod media;
mod open;
mod picture;
mod recordings;
mod rewind;
mod slots;
mod sound;

pub use browser::{Purpose, choose, page_of as folder};
pub use main::main;
pub use open::page as open;
