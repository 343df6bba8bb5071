//! The built-in disk ROM, apart from Disk BASIC. Expected values are the MSX2 Technical Handbook's.

mod boot;
#[path = "../common/mod.rs"]
mod common;
mod console;
mod damage;
mod driver;
mod files;
mod interchange;
mod programs;
mod records;
mod rig;
mod shell;
