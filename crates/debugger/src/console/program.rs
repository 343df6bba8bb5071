//! What is known of the program under the debugger, and the files that say it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use msx1_machine::Machine;
use msx1_machine::text::{self, plural};

use super::commands::files::cannot_read;
use super::line::Line;
use super::{Error, ErrorKind, Result};
use crate::Host;
use crate::symbols::source_lines::{Places, SourceLines};
use crate::symbols::{FileFault, SymbolFileError, Symbols};

/// The arguments of `cartridge`.
#[derive(Clone, Default)]
pub struct RomFile {
    pub path: PathBuf,
    pub options: Vec<String>,
    /// What paths among the options are relative to.
    pub folder: PathBuf,
}

#[derive(Default)]
pub struct Program {
    pub symbols: Symbols,
    pub lines: Arc<SourceLines>,
    /// Why there are no lines, if a table was found.
    pub lines_error: Option<String>,
    /// The text of the user's labels.
    pub labels: String,
    pub rom: Option<RomFile>,
    pub places: Places,
    /// The symbol files that were named.
    pub symbol_files: Vec<PathBuf>,
}

impl Program {
    /// A program with only the built-in names.
    pub fn new(machine: &Machine) -> Self {
        Self { symbols: Symbols::for_machine(machine), ..Self::default() }
    }

    pub fn load_known_symbols(&mut self, machine: &Machine, host: &dyn Host) -> Result {
        let Some(text) = host.known_symbols(machine) else { return Ok(()) };
        self.symbols.load_known(text).map(drop).map_err(symbol_error)
    }

    /// Loads the source lines. A fault in them is reported only when a line is asked for.
    pub fn load_lines(&mut self, machine: &Machine, host: &mut dyn Host) {
        let rom = self.rom.as_ref().map(|rom| &rom.path).or(self.places.table.as_ref());
        let Some((rom, cartridge)) = rom.zip(machine.config().cartridges[0].as_ref()) else {
            return;
        };
        let lines = SourceLines::load(rom, cartridge, &self.places, &mut |path| host.read(path));
        self.lines_error = lines.as_ref().err().map(ToString::to_string);
        self.lines = lines.unwrap_or_default().into();
        // The names of a table beside the ROM come with its symbol file.
        if self.places.table.is_some()
            && let Err(error) = self.symbols.load(&self.lines.symbols)
        {
            self.lines_error = Some(format!("the source lines' names: {error}"));
        }
    }

    /// Takes `rom` as the program's file, and loads the lines, symbols and labels beside it.
    pub fn load_beside(&mut self, rom: RomFile, machine: &Machine, host: &mut dyn Host) -> Result {
        let path = self.rom.insert(rom).path.clone();
        self.load_lines(machine, host);
        let symbols = self.symbols.load_beside(&path, &mut |path| host.read(path));
        let labels = self.symbols.load_labels_beside(&path, &mut |path| host.read(path));
        if let Ok(Some((path, count))) = &symbols {
            say_loaded(host, path, *count, "symbol");
        }
        if let Ok(Some((path, text, count))) = &labels {
            say_loaded(host, path, *count, "label");
            self.labels.clone_from(text);
        }
        symbols.and(labels).map(drop).map_err(symbol_error)
    }

    pub fn load_symbol_file(&mut self, path: &Path, host: &mut dyn Host) -> Result {
        let bytes = host.read(path).map_err(|error| Error::unplaced(cannot_read(path, &error)))?;
        self.load_symbols(path, &bytes, host)
    }

    pub fn load_symbols(&mut self, path: &Path, bytes: &[u8], host: &mut dyn Host) -> Result {
        let count = self.symbols.load_text(path, &text::decode(bytes)).map_err(symbol_error)?;
        say_loaded(host, path, count, "symbol");
        self.symbol_files.retain(|earlier| earlier != path);
        self.symbol_files.push(path.into());
        Ok(())
    }

    /// The same files, read again for a new build. One that cannot be used is reported, and the rest
    /// still count.
    pub fn read_again(&self, rom: RomFile, machine: &Machine, host: &mut dyn Host) -> Self {
        let mut new = Self { places: self.places.clone(), ..Self::new(machine) };
        let mut outcomes =
            vec![new.load_known_symbols(machine, host), new.load_beside(rom, machine, host)];
        outcomes.extend(self.symbol_files.iter().map(|path| new.load_symbol_file(path, host)));
        new.symbol_files.clone_from(&self.symbol_files);
        let lost_lines = new.lines_error.clone().filter(|_| self.lines_error.is_none());
        let errors = outcomes.into_iter().filter_map(|it| Some(it.err()?.to_string()));
        errors.chain(lost_lines).for_each(|error| host.print(&format!("{error}\n")));
        new
    }

    /// Why a source line cannot be found, if no line can.
    pub fn why_no_lines(&self) -> Option<String> {
        let absent = "there is no .sld, .cdb, .noi or .lst file with source lines beside the ROM";
        self.lines_error.clone().or(self.lines.files().is_empty().then(|| absent.into()))
    }
}

fn say_loaded(host: &mut dyn Host, path: &Path, count: usize, noun: &str) {
    host.print(&format!("Read {} from {}.\n", plural(count as u64, noun), path.display()));
}

fn symbol_error(error: SymbolFileError) -> Error {
    match error.fault {
        FileFault::Unreadable(_) => Error::unplaced(error.to_string()),
        FileFault::Malformed(cause, text) => {
            let line = Line::new(Some(error.path.into()), cause.line, &text);
            Error::at(ErrorKind::Invalid, &line, cause.span, &cause.message)
        }
    }
}
