//! The menu, worked by pad, keyboard and mouse, and what a web page and RetroArch need beside it.
//! The storage is in memory, and there is no display.
//!
//! If `MSX1_MENU_PICTURES` names a folder, pictures of the pages are written there.

mod cheats;
mod frame;
mod hardware;
mod hosted;
mod library;
mod opening;
mod page;
mod rig;
mod saving;
mod settings;
