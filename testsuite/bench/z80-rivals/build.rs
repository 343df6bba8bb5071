//! Compiles the program that drives libz80ex.

use std::env;
use std::process::Command;

fn main() {
    println!("cargo::rerun-if-changed=src/z80ex.c");
    let program = format!("{}/z80ex", env::var("OUT_DIR").expect("cargo sets it"));
    // The static library, whose calls are a little cheaper.
    let status =
        Command::new("cc").args(["-O2", "src/z80ex.c", "-l:libz80ex.a", "-o", &program]).status();
    if !status.is_ok_and(|status| status.success()) {
        println!("cargo::error=cannot build src/z80ex.c; install Debian's gcc and libz80ex-dev");
    }
    println!("cargo::rustc-env=Z80EX_PROGRAM={program}");
}
