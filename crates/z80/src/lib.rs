#![doc = include_str!("../README.md")]

mod alu;
mod bus;
mod cpu;
mod disassembler;
mod execute;
mod fast;
mod register;
mod step;

pub use bus::{Bus, Step};
pub use cpu::{After, Cpu, flag};
pub use disassembler::{Instruction, disassemble};
pub use fast::{CodeWindow, DirectBus};
pub use register::{Register, UnknownName};

/// T-states since power-on.
pub type Time = u64;
