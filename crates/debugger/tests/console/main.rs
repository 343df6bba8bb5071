//! The console, through its public interface.

mod banks;
mod basic;
mod errors;
mod files;
mod gdb;
mod hacking;
mod history;
mod input;
mod language;
mod live;
mod reload;
mod rig;
mod running;
mod typing;
