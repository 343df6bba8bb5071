//! Conformance tests for the msx1 emulator.

pub mod cartridges;
pub mod pictures;
pub mod report;
pub mod z80;
