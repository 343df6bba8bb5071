//! A console script, run on a live machine; then its lines one by one, as if typed.

#![no_main]

use std::sync::LazyLock;

use msx1_debugger::Console;
use msx1_fuzz::Sandbox;
use msx1_machine::{Machine, text};

static MACHINE: LazyLock<Machine> = LazyLock::new(msx1_fuzz::debugged_machine);

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (mut console, mut host) = (Console::new(MACHINE.clone()), Sandbox::new(data));
    let script = text::decode(data);
    let Err(error) = console.run_script("fuzz".as_ref(), &script, &mut host) else { return };
    let _ = error.to_string();
    for line in script.lines() {
        console.complete(line, line.len());
        let _ = console.execute(line, &mut host).map_err(|error| error.to_string());
    }
});
