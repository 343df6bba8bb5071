//! The Z80 against public test vectors.

pub mod single_step;
