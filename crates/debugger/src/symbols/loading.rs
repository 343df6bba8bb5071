//! Finding and reading the symbol files of a ROM.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use msx1_machine::slots::{Cartridge, Mapper};
use msx1_machine::text;

use super::source_lines::Reader;
use super::{SymbolError, Symbols, labels};
use crate::analysis::code_map;

const EXTENSIONS: [&str; 4] = ["noi", "sym", "symbol", "map"];

/// Why a symbol file could not be used. It displays as the file, the place in it and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct SymbolFileError {
    pub(crate) path: PathBuf,
    pub(crate) fault: FileFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FileFault {
    Unreadable(String),
    /// An error, and the text of the line that has it.
    Malformed(SymbolError, String),
}

impl fmt::Display for SymbolFileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let path = self.path.display();
        match &self.fault {
            FileFault::Unreadable(cause) => write!(f, "cannot read {path}: {cause}"),
            FileFault::Malformed(SymbolError { line, span, message }, text) => {
                let column = text.char_indices().take_while(|&(at, _)| at < span.start).count() + 1;
                write!(f, "{path}:{line}:{column}: {message}")
            }
        }
    }
}

impl Symbols {
    /// The names for a ROM: the BIOS's, then those of `known`, the text of a symbol file that the
    /// program has for it, then those of the files beside `path`.
    ///
    /// A file that merely has the ROM's name may be anything, so an error comes with all the other
    /// names and not in their place.
    pub fn for_rom(
        cartridge: Option<&Cartridge>,
        known: Option<&str>,
        path: Option<&Path>,
        read: Reader,
    ) -> (Self, Option<SymbolFileError>) {
        let mapper = cartridge.map_or(Mapper::Plain, Cartridge::mapper);
        let mut symbols = Self { mapper: Some(mapper), ..Self::builtin() };
        let of_known = known.and_then(|text| symbols.load_known(text).err());
        let of_file = path.and_then(|path| symbols.load_beside(path, read).err());
        let of_labels = path.and_then(|path| symbols.load_labels_beside(path, read).err());
        (symbols, of_known.or(of_file).or(of_labels))
    }

    /// The files that may hold a ROM's names. Take the first that exists: next to SDCC's `.noi`
    /// lies a `.sym` whose addresses are not yet linked.
    pub fn files_beside(rom: &Path) -> impl Iterator<Item = PathBuf> {
        beside(rom, &EXTENSIONS)
    }

    pub(crate) fn load_known(&mut self, text: &str) -> Result<usize, SymbolFileError> {
        self.load_text("the cartridge's built-in symbols".as_ref(), text)
    }

    /// Loads the first symbol file beside `rom`, on top of any debug table there, which adds banks
    /// and C's `static` names. Returns the file to tell the user of, and its count of names.
    pub(crate) fn load_beside(
        &mut self,
        rom: &Path,
        read: Reader,
    ) -> Result<Option<(PathBuf, usize)>, SymbolFileError> {
        let main = first_file(Self::files_beside(rom), read)?;
        // A `.noi` has all that a `.cdb` has, and may be from a later build without `--debug`.
        let is_noi =
            |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("noi"));
        let has_noi = main.as_ref().is_some_and(|(path, _)| is_noi(path));
        let tables = beside(rom, if has_noi { &["sld"] } else { &["sld", "cdb"] });
        // A fault in a debug table is reported where its source lines are asked for.
        let table = first_file(tables, read).ok().flatten();
        let loaded = table.and_then(|(path, text)| Some((path, self.load(&text).ok()?)));
        let Some((path, text)) = main else { return Ok(loaded) };
        self.load_text(&path, &text).map(|count| Some((path, count)))
    }

    /// Loads the labels that the user has given `rom`. Returns their file, its text and their count.
    pub(crate) fn load_labels_beside(
        &mut self,
        rom: &Path,
        read: Reader,
    ) -> Result<Option<(PathBuf, String, usize)>, SymbolFileError> {
        let found = first_file(std::iter::once(labels::file_beside(rom)), read)?;
        let Some((path, text)) = found else { return Ok(None) };
        let count = labels::check_version(&text).and_then(|()| self.set_labels(&text));
        let count = count.map_err(|error| malformed(&path, &text, error))?;
        Ok(Some((path, text, count)))
    }

    pub(crate) fn load_text(&mut self, path: &Path, text: &str) -> Result<usize, SymbolFileError> {
        self.load(text).map_err(|error| malformed(path, text, error))
    }
}

fn malformed(path: &Path, text: &str, error: SymbolError) -> SymbolFileError {
    let line = text.lines().nth(error.line.saturating_sub(1)).unwrap_or_default();
    SymbolFileError { path: path.into(), fault: FileFault::Malformed(error, line.into()) }
}

/// The first of `paths` that exists and is no code map, with its text.
fn first_file(
    paths: impl Iterator<Item = PathBuf>,
    read: Reader,
) -> Result<Option<(PathBuf, String)>, SymbolFileError> {
    for path in paths {
        match read(&path) {
            Ok(bytes) if bytes.starts_with(code_map::SIGNATURE.as_bytes()) => {}
            Ok(bytes) => return Ok(Some((path, text::decode(&bytes)))),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => {
                return Err(SymbolFileError {
                    path,
                    fault: FileFault::Unreadable(error.to_string()),
                });
            }
        }
    }
    Ok(None)
}

/// `rom` with each extension in turn, in lower and in upper case.
pub(crate) fn beside(rom: &Path, extensions: &[&str]) -> impl Iterator<Item = PathBuf> {
    let spellings = extensions.iter().flat_map(|&it| [it.to_owned(), it.to_uppercase()]);
    spellings.map(|extension| rom.with_extension(extension))
}
