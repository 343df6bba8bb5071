//! The console, through its public interface.

mod errors;
mod files;
mod language;
mod rig;
mod running;
