//! What the fuzz targets share. `testsuite/fuzz/run --help` says how to run them.

use std::io::{self, Write};
use std::path::Path;

use msx1_debugger::Host;
use msx1_debugger::dap::DapHost;
use msx1_machine::slots::{Cartridge, Mapper};
use msx1_machine::{Config, History, Machine, Standard};

/// The CRC-32 that BPS and state files carry.
pub fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}

/// A machine at power-on with `cartridge` in slot 1.
pub fn machine_with(cartridge: Cartridge) -> Machine {
    let mut config = Config::new(Standard::Ntsc);
    config.cartridges[0] = Some(cartridge);
    Machine::new(config).expect("any cartridge fits slot 1")
}

/// A running machine whose cartridge writes to each page of itself and to the ports in turn.
pub fn busy_machine(mapper: Mapper) -> Option<Machine> {
    let mut image = b"AB\x10\x40".to_vec();
    image.resize(16, 0);
    // loop: inc h; inc l; ld a,(hl); ld (hl),l; in a,(0x99); out (0x98),a; out (0xA1),a; jr loop
    image.extend([0x24, 0x2C, 0x7E, 0x75, 0xDB, 0x99, 0xD3, 0x98, 0xD3, 0xA1, 0x18, 0xF4]);
    image.resize(0x2000, 0);
    let mut machine = machine_with(Cartridge::new(image.repeat(4), Some(mapper)).ok()?);
    machine.set_sample_rate(Some(44_100));
    (0..20).for_each(|_| machine.run_frame());
    Some(machine)
}

/// A [`busy_machine`] for a console, with no sound or picture to slow it.
pub fn debugged_machine() -> Machine {
    let mut machine = busy_machine(Mapper::KonamiScc).expect("32 KB fit this board");
    machine.set_sample_rate(None);
    machine.set_drawing(false);
    machine
}

/// A console's host that touches nothing real. Every file holds the same bytes.
pub struct Sandbox<'a> {
    file: &'a [u8],
    /// Reads left, so that a script that sources itself twice comes to an end.
    reads: u32,
}

impl<'a> Sandbox<'a> {
    /// A host whose files hold `file`.
    pub fn new(file: &'a [u8]) -> Self {
        Self { file, reads: 4 }
    }
}

impl Host for Sandbox<'_> {
    fn print(&mut self, _: &str) {}

    fn read(&mut self, _: &Path) -> io::Result<Vec<u8>> {
        self.reads = self.reads.checked_sub(1).ok_or(io::ErrorKind::NotFound)?;
        Ok(self.file.into())
    }

    fn write(&mut self, _: &Path, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn create(&mut self, _: &Path) -> io::Result<Box<dyn Write + Send>> {
        Ok(Box::new(io::sink()))
    }

    fn machine(&mut self, _: &Path, _: &[String], _: &Path) -> Result<Machine, String> {
        Machine::new(Config::new(Standard::Pal)).map_err(|error| error.to_string())
    }

    /// No run lasts longer than a frame.
    fn interrupted(&mut self) -> bool {
        true
    }
}

impl DapHost for Sandbox<'_> {
    fn idle(&mut self, _: &mut History) {}

    fn has_left(&self) -> bool {
        false
    }
}
