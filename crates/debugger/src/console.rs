//! The command language.

mod error;
mod source;

use std::path::Path;

use msx1_machine::{History, Machine};

use crate::Host;
use crate::engine::Engine;
pub use error::{Error, ErrorKind};

/// A machine under the debugger, driven by lines of text.
pub struct Console {
    engine: Engine,
}

#[allow(unused_variables)]
impl Console {
    /// History begins at the machine's present.
    pub fn new(machine: Machine) -> Self {
        Self { engine: Engine::new(machine) }
    }

    /// Runs a line typed at the prompt. An empty one repeats a command such as `step`.
    pub fn execute(&mut self, line: &str, host: &mut dyn Host) -> Result<(), Error> {
        unimplemented!()
    }

    /// Runs a script to its end, its first error or `quit`. `text` comes from
    /// [`msx1_machine::text::decode`], and the paths in it are relative to the folder of `path`.
    pub fn run_script(&mut self, path: &Path, text: &str, host: &mut dyn Host) -> Result<(), Error> {
        unimplemented!()
    }

    /// Loads the symbol files that have the name of `rom` and lie beside it, and says so.
    pub fn load_symbols_beside(&mut self, rom: &Path, host: &mut dyn Host) -> Result<(), Error> {
        Ok(())
    }

    /// The byte of `line` at which the word before `cursor` starts, and what could replace it.
    pub fn complete(&self, line: &str, cursor: usize) -> (usize, Vec<String>) {
        (cursor, Vec::new())
    }

    /// What to show when asking for the next line.
    pub fn prompt(&self) -> &'static str {
        "(msx1) "
    }

    /// Drops a list of attached commands that is being typed, as Ctrl-C at the prompt should.
    pub fn cancel(&mut self) {}

    /// Whether `quit` has been given.
    pub fn has_quit(&self) -> bool {
        false
    }

    /// How many assertions have been checked.
    pub fn assertions(&self) -> u64 {
        0
    }

    /// The machine as it is now.
    pub fn machine(&self) -> &Machine {
        self.engine.machine()
    }

    /// For applying input and taking samples between commands. Only commands may run the machine.
    pub fn history_mut(&mut self) -> &mut History {
        self.engine.history_mut()
    }
}
