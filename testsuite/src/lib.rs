//! Conformance tests for the msx1 emulator.

pub mod cartridges;
pub mod z80;
