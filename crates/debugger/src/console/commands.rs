//! The commands, a family to a module, each with the state that only it needs.

pub mod assertions;
pub mod attached;
pub mod backtrace;
pub mod changing;
pub mod examine;
pub mod files;
pub mod finder;
pub mod freezing;
pub mod help;
pub mod input;
pub mod labels;
pub mod live;
pub mod looking;
pub mod media;
pub mod points;
pub mod printing;
pub mod reload;
mod relocation;
pub mod rom;
pub mod running;
mod sheets;
pub mod source;
pub mod trace;
pub mod typing;
pub mod warnings;
pub mod who;
