//! What the debugger's benchmarks share.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use msx1_debugger::Host;
use msx1_machine::slots::Cartridge;
use msx1_machine::{Config, Machine, Standard};

/// The name and the image of each cartridge in the repository's `testsuite/bench`.
pub fn cartridges() -> [(&'static str, Vec<u8>); 2] {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../testsuite/bench");
    ["busy.rom", "idle.rom"]
        .map(|name| (name, fs::read(folder.join(name)).expect("it is run in the repository")))
}

/// A machine with this cartridge, at power-on and drawing nothing.
pub fn machine(image: &[u8]) -> Machine {
    let mut config = Config::new(Standard::Ntsc);
    config.cartridges[0] = Some(Cartridge::new(image.to_vec(), None).expect("it is a plain ROM"));
    let mut machine = Machine::new(config).expect("it is the default machine");
    machine.set_drawing(false);
    machine
}

/// Keeps what the console prints, and has no files.
#[derive(Default)]
pub struct Transcript(pub String);

impl Host for Transcript {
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
