//! What the console needs from the program around it.

use std::io::{self, Write};
use std::path::Path;

use msx1_machine::{History, Machine};

use crate::Symbols;
use crate::live_view::{LiveView, ViewKind};

/// How fast a command should run the machine, where somebody is watching it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// At the speed of a real MSX, so that the user can play on the way.
    RealTime,
    /// As fast as possible: the command is given only to get somewhere.
    FlatOut,
}

/// The console's terminal, files and window.
pub trait Host {
    /// Shows whole lines, each ending in `\n`.
    fn print(&mut self, text: &str);

    /// The bytes of a file. One that is not there must give [`io::ErrorKind::NotFound`].
    fn read(&mut self, path: &Path) -> io::Result<Vec<u8>>;

    /// Replaces a file, wholly or not at all.
    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Opens a file to be written bit by bit. The console buffers it, and flushes after each run.
    fn create(&mut self, path: &Path) -> io::Result<Box<dyn Write + Send>>;

    /// Builds the machine for `cartridge ROM OPTIONS...`, or says why not. Any paths among the
    /// options are relative to `folder`; `rom` has been joined to it already.
    fn machine(&mut self, rom: &Path, options: &[String], folder: &Path)
    -> Result<Machine, String>;

    /// As [`machine`](Self::machine), for `reload`. A host that can tell waits for a file that is
    /// still being written.
    fn rebuilt_machine(
        &mut self,
        rom: &Path,
        options: &[String],
        folder: &Path,
    ) -> Result<Machine, String> {
        self.machine(rom, options, folder)
    }

    /// Whether a new build is ready, or the user has asked for one. It stays so until
    /// [`rebuilt_machine`](Self::rebuilt_machine) is called. `continue` asks after each frame.
    fn wants_reload(&mut self) -> bool {
        false
    }

    /// Shows a live view, in place of any of its kind, or says why not.
    fn open_view(&mut self, _view: LiveView) -> Result<(), String> {
        Err("a live view needs a window; sheet writes a PNG".into())
    }

    /// Closes the live view of this kind, if it is open.
    fn close_view(&mut self, _kind: ViewKind) {}

    /// The symbols have changed. Live views are drawn with them.
    fn names_changed(&mut self, _symbols: &Symbols) {}

    /// The text of a symbol file that the program has for this machine's cartridge.
    fn known_symbols(&self, _machine: &Machine) -> Option<&str> {
        None
    }

    /// Whether `assert screen` is to rewrite a picture that is missing or differs.
    fn blesses(&self) -> bool {
        false
    }

    /// Sets the pace of the runs that follow. It is called before each line from the prompt and
    /// each run that an editor starts. The lines of a script leave the pace as it is.
    fn set_pace(&mut self, _pace: Pace, _machine: &Machine) {}

    /// Shows a frame that the machine has run forwards to the end of, waits, and applies any input.
    fn frame_ended(&mut self, _history: &mut History) {}

    /// Whether to break in. It is asked after each frame, now and then in a search of the past, and
    /// before attached commands run on.
    fn interrupted(&mut self) -> bool {
        false
    }
}
