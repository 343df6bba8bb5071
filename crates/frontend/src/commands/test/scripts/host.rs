//! The console's host for one script: real files, and a transcript in place of a terminal.

use std::io::{self, Write};
use std::path::Path;

use msx1_debugger::Host;
use msx1_machine::Machine;

use super::transcript::Transcript;
use crate::machine_options::{MachineOptions, UserData};
use crate::{console_host, files, output};

pub struct ScriptHost<'a> {
    pub transcript: Transcript,
    pub blesses: bool,
    /// The defaults for the `cartridge` command.
    pub options: &'a MachineOptions,
}

impl Host for ScriptHost<'_> {
    fn print(&mut self, text: &str) {
        self.transcript.add(text);
    }

    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>> {
        files::read_raw(path)
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        console_host::write(path, bytes, self.blesses)
    }

    fn create(&mut self, path: &Path) -> io::Result<Box<dyn Write + Send>> {
        output::open(path)
    }

    fn machine(&mut self, rom: &Path, words: &[String], folder: &Path) -> Result<Machine, String> {
        console_host::machine(self.options, rom, words, folder)
    }

    fn rebuilt_machine(
        &mut self,
        rom: &Path,
        words: &[String],
        folder: &Path,
    ) -> Result<Machine, String> {
        console_host::rebuilt_machine(self.options, UserData::Nothing, rom, words, folder)
    }

    fn known_symbols(&self, machine: &Machine) -> Option<&str> {
        console_host::known_symbols(machine)
    }

    fn blesses(&self) -> bool {
        self.blesses
    }
}
