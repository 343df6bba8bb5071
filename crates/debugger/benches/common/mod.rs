//! What the debugger's benchmarks share.

use std::io::{self, Write};
use std::path::Path;

use msx1_debugger::Host;
use msx1_machine::Machine;

pub const CARTRIDGES: [(&str, &[u8]); 2] = [
    ("busy.rom", include_bytes!("../../../../testsuite/bench/busy.rom")),
    ("idle.rom", include_bytes!("../../../../testsuite/bench/idle.rom")),
];

/// Keeps what the console prints, and has no files.
#[derive(Default)]
pub struct Listener(pub String);

impl Host for Listener {
    fn print(&mut self, text: &str) {
        self.0.push_str(text);
    }

    fn read(&mut self, _: &Path) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::NotFound.into())
    }

    fn write(&mut self, _: &Path, _: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn create(&mut self, _: &Path) -> io::Result<Box<dyn Write + Send>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn machine(&mut self, _: &Path, _: &[String], _: &Path) -> Result<Machine, String> {
        Err("the benchmark has its own cartridges".into())
    }
}
