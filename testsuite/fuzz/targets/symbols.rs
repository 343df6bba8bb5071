//! A symbol file, whose names are then used.

#![no_main]

use std::sync::LazyLock;

use msx1_debugger::{Console, Symbols};
use msx1_fuzz::Sandbox;
use msx1_machine::slots::Mapper;
use msx1_machine::{Machine, text};

static MACHINE: LazyLock<Machine> =
    LazyLock::new(|| msx1_fuzz::busy_machine(Mapper::Ascii8).unwrap());

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let _ = Symbols::default().load(&text::decode(data)).map_err(|error| error.to_string());
    // A console takes far longer than parsing, so only some inputs get one.
    if !data.len().is_multiple_of(16) {
        return;
    }
    let (mut console, mut host) = (Console::new(MACHINE.clone()), Sandbox::new(data));
    if let Err(error) = console.load_symbols("fuzz.sym".as_ref(), &mut host) {
        let _ = error.to_string();
        return;
    }
    console.complete("print m", 7);
    for command in ["disassemble 0x4010", "print main", "break main"] {
        let _ = console.execute(command, &mut host).map_err(|error| error.to_string());
    }
});
