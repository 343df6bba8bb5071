//! Conformance tests for the msx1 emulator.
