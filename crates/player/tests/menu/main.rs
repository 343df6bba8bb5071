//! The menu, worked by pad, keyboard and mouse, with storage in memory and no display.
//!
//! If `MSX1_MENU_PICTURES` names a folder, pictures of the pages are written there.

mod cheats;
mod frame;
mod hardware;
mod library;
mod opening;
mod rig;
mod saving;
mod settings;
