//! The `msx1` program.

fn main() {}
