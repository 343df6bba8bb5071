//! Conformance tests for the msx1 emulator.

pub mod z80;
