//! Which line of which source file made the code at each address.

mod pasmo;
mod sdcc;
mod sld;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fmt::Display;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use msx1_machine::slots::Cartridge;
use msx1_machine::{Machine, text};

use crate::memory::{CARTRIDGE_PAGES, Location};
use crate::symbols::declarations::Function;
use crate::symbols::{Declarations, beside};

/// Extensions of the files to look for beside a ROM. The first that has any lines is taken.
const EXTENSIONS: [&str; 4] = ["sld", "cdb", "noi", "lst"];

/// Gives the bytes of a file. One that is not there must give [`io::ErrorKind::NotFound`].
pub type Reader<'a> = &'a mut dyn FnMut(&Path) -> io::Result<Vec<u8>>;

/// A stretch of code, and the line that made it. One line may make many.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SourceLine {
    /// An index into [`SourceLines::files`].
    pub file: usize,
    /// From 1.
    pub line: u32,
    /// Where the CPU sees its first instruction.
    pub address: u16,
    /// The mapper bank, if the cartridge has banks and the tool tells.
    pub bank: Option<u16>,
    /// In bytes, and at least 1.
    pub length: u16,
}

impl SourceLine {
    pub fn location(&self) -> Location {
        Location { address: self.address, bank: self.bank }
    }
}

/// Why source lines could not be read. It displays as the file, the line and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

impl Error {
    fn at(path: &Path, line: impl Display, cause: impl Display) -> Self {
        Self(format!("{}:{line}: {cause}", path.display()))
    }

    fn of(path: &Path, cause: impl Display) -> Self {
        Self(format!("{}: {cause}", path.display()))
    }
}

/// Where to look, where the files beside the ROM are not enough.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Places {
    /// An SLD file, SDCC's `.cdb` or `.noi`, or what `pasmo -d` printed.
    pub table: Option<PathBuf>,
    /// The file that pasmo was given. By default it has the table's name and ends in `.asm`.
    pub main_source: Option<PathBuf>,
    /// Folders that hold sources, searched before the table's own.
    pub folders: Vec<PathBuf>,
}

/// The lines of one cartridge.
#[derive(Clone, Debug, Default)]
pub struct SourceLines {
    files: Vec<PathBuf>,
    /// What each file held when the lines were read, if it was found.
    texts: Vec<Option<Arc<str>>>,
    declarations: Arc<Declarations>,
    /// By address. Of those at one address, the one to show comes first.
    lines: Vec<SourceLine>,
    longest: u16,
    /// The names that the table adds to the linker's or assembler's, as the text of a symbol file.
    pub(crate) symbols: String,
}

impl SourceLines {
    /// Reads the lines of the cartridge that came from the file `rom`. With no table, there are none.
    pub fn load(
        rom: &Path,
        cartridge: &Cartridge,
        places: &Places,
        read: Reader,
    ) -> Result<Self, Error> {
        let tables = match &places.table {
            Some(table) => vec![table.clone()],
            None => beside(rom, &EXTENSIONS).collect(),
        };
        for table in &tables {
            let mut loader = Loader::new(table, places, read);
            let text = match loader.text(table)? {
                None if places.table.is_some() => return Err(Error::of(table, "no such file")),
                text => text.unwrap_or_default(),
            };
            if sld::recognises(&text) {
                sld::read(&text, cartridge.mapper(), &mut loader)?;
            } else if pasmo::recognises(&text) {
                pasmo::read(&text, cartridge.image(), &mut loader)?;
            } else if sdcc::recognises(&text) {
                sdcc::read(&text, &mut loader)?;
                let has_banks = cartridge.mapper().has_banks();
                loader.found.declarations = Declarations::from_cdb(&text, has_banks).into();
            }
            if !loader.found.lines.is_empty() {
                return Ok(loader.found.finish(cartridge.mapper().has_banks()));
            }
        }
        let expected = "there are no source lines here; expected an SLD file, the .cdb or .noi of \
                        `sdcc --debug`, or what `pasmo -d` prints";
        places.table.as_ref().map_or(Ok(Self::default()), |table| Err(Error::of(table, expected)))
    }

    fn finish(mut self, has_banks: bool) -> Self {
        for line in &mut self.lines {
            line.bank = line.bank.filter(|_| has_banks && line.address < CARTRIDGE_PAGES.end);
        }
        self.lines.sort_by_key(|line| line.address);
        self.longest = self.lines.iter().map(|line| line.length).max().unwrap_or(0);
        self
    }

    /// The source files, each as it was found from the folder of the table.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// Every stretch of code, by address. Several lines may begin at one address.
    pub(crate) fn lines(&self) -> &[SourceLine] {
        &self.lines
    }

    /// The files that may hold a ROM's lines.
    pub fn files_beside(rom: &Path) -> impl Iterator<Item = PathBuf> {
        beside(rom, &EXTENSIONS)
    }

    pub(crate) fn text_of(&self, file: usize) -> Option<&str> {
        self.texts.get(file)?.as_deref()
    }

    /// `game.c:12`.
    pub(crate) fn name_of(&self, line: &SourceLine) -> String {
        let name = self.files[line.file].file_name().unwrap_or_default();
        format!("{}:{}", name.display(), line.line)
    }

    /// C's variables and functions, if the table has them.
    pub(crate) fn declarations(&self) -> &Declarations {
        &self.declarations
    }

    pub(crate) fn function_at(&self, location: Location) -> Option<&Arc<Function>> {
        self.declarations.function_at(location)
    }

    /// The line of the code at `location`, whether or not its bank is switched in. Lines below page 3
    /// are the cartridge's, and say nothing of other slots.
    pub(crate) fn line_of(&self, machine: &Machine, location: Location) -> Option<&SourceLine> {
        let (slots, address) = (machine.slots(), location.address);
        let slot = machine.config().cartridge_slots[0];
        let is_shown = address >= CARTRIDGE_PAGES.end
            || slot.primary_number() == slots.slot_at(address).primary_number();
        self.at(address, location.bank.or(slots.bank_at(address)))
            .filter(|_| is_shown || !location.is_switched_in(slots))
    }

    /// The line to show for the byte at `address`, with `bank` mapped there.
    pub(crate) fn at(&self, address: u16, bank: Option<u16>) -> Option<&SourceLine> {
        let first = address.saturating_sub(self.longest);
        let from = |first| self.lines.partition_point(|line| u32::from(line.address) < first);
        self.lines[from(first.into())..from(u32::from(address) + 1)]
            .iter()
            .filter(|line| address - line.address < line.length)
            .filter(|line| line.bank.is_none() || line.bank == bank)
            .min_by_key(|line| address - line.address)
    }

    /// The code of a line, or of the next line in that file that has any.
    pub(crate) fn code_from(&self, file: usize, line: u32) -> Vec<&SourceLine> {
        let later = || self.lines.iter().filter(|it| it.file == file && it.line >= line);
        let nearest = later().map(|it| it.line).min();
        later().filter(|it| Some(it.line) == nearest).collect()
    }

    /// The files whose paths end in `name`, or failing that in any case.
    pub(crate) fn files_named(&self, name: &str) -> Vec<usize> {
        let matching = |fold: fn(&str) -> String| -> Vec<usize> {
            let name = tidy(fold(name).as_ref());
            let has_name = |path: &PathBuf| {
                let path = PathBuf::from(fold(&path.to_string_lossy()));
                path.ends_with(&name) || name.is_absolute() && name.ends_with(path)
            };
            (0..self.files.len()).filter(|&file| has_name(&self.files[file])).collect()
        };
        Some(matching(str::to_owned))
            .filter(|it| !it.is_empty())
            .unwrap_or_else(|| matching(str::to_lowercase))
    }

    /// Which of the files an editor means by `path`. `resolve` gives the one true path of a file
    /// that exists.
    ///
    /// A source that was found is only itself, by whatever link. One that was not found is matched
    /// by the end of its path, so that the editor can supply it from elsewhere.
    #[cfg_attr(not(feature = "dap"), allow(dead_code))]
    pub(crate) fn file(
        &self,
        path: &Path,
        resolve: impl Fn(&Path) -> Option<PathBuf>,
    ) -> Option<usize> {
        let spelling =
            |name: &OsStr| name.to_string_lossy().to_lowercase().replace(['-', ' '], "_");
        let wanted = resolve(path);
        let likeness = |file: &PathBuf| match resolve(file) {
            Some(found) if Some(&found) == wanted.as_ref() => usize::MAX,
            Some(_) => 0,
            None => (file.iter().rev().zip(path.iter().rev()))
                .take_while(|(ours, theirs)| spelling(ours) == spelling(theirs))
                .count(),
        };
        let best =
            self.files.iter().map(likeness).enumerate().max_by_key(|&(_, likeness)| likeness);
        best.filter(|&(_, likeness)| likeness > 0).map(|(index, _)| index)
    }
}

/// Finds the files that a table names, and gathers its lines.
struct Loader<'a> {
    table: &'a Path,
    places: &'a Places,
    read: Reader<'a>,
    by_name: BTreeMap<String, usize>,
    found: SourceLines,
}

impl<'a> Loader<'a> {
    fn new(table: &'a Path, places: &'a Places, read: Reader<'a>) -> Self {
        Self { table, places, read, by_name: BTreeMap::new(), found: SourceLines::default() }
    }

    fn text(&mut self, path: &Path) -> Result<Option<String>, Error> {
        match (self.read)(path) {
            Ok(bytes) => Ok(Some(text::decode(&bytes))),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Error::of(path, error)),
        }
    }

    /// Tools name a source from the folder that they ran in, which is often above their output's.
    fn search(&mut self, name: &str) -> Result<Option<(PathBuf, String)>, Error> {
        let anchors = self.places.main_source.as_deref().into_iter().chain([self.table]);
        let near = anchors.filter_map(Path::parent).flat_map(|folder| {
            ["", "src", "..", "../src", "../.."].map(|relative| folder.join(relative))
        });
        for folder in self.places.folders.iter().cloned().chain(near).collect::<Vec<_>>() {
            let path = tidy(&folder.join(name.replace('\\', "/")));
            if let Some(text) = self.text(&path)? {
                return Ok(Some((path, text)));
            }
        }
        Ok(None)
    }

    /// The number of the file with this name. A library's source may be nowhere to be found.
    fn file_named(&mut self, name: &str) -> usize {
        if let Some(&file) = self.by_name.get(name) {
            return file;
        }
        let found = spellings(name).find_map(|spelling| self.search(&spelling).ok().flatten());
        let (path, text) = found.unzip();
        let file = self.add_file(path.unwrap_or(self.table.with_file_name(name)), text.as_deref());
        self.by_name.insert(name.into(), file);
        file
    }

    fn add_file(&mut self, path: PathBuf, text: Option<&str>) -> usize {
        let SourceLines { files, texts, .. } = &mut self.found;
        files.iter().position(|known| *known == path).unwrap_or_else(|| {
            files.push(path);
            texts.push(text.map(Arc::from));
            files.len() - 1
        })
    }
}

/// The names that a file may have if a table calls it `name`: SDCC writes an underscore for each
/// hyphen and blank.
fn spellings(name: &str) -> impl Iterator<Item = String> {
    const CHOICES: [char; 3] = ['_', '-', ' '];
    // Any further underscores go the way of the last of these, which bounds the search.
    const FREE_CHOICES: u32 = 5;
    let free = (name.matches('_').count() as u32).min(FREE_CHOICES);
    (0..CHOICES.len().pow(free)).map(move |combination| {
        let mut choices = (0..).map(|index: u32| {
            CHOICES[combination / CHOICES.len().pow(index.min(FREE_CHOICES - 1)) % CHOICES.len()]
        });
        name.chars().filter_map(|c| if c == '_' { choices.next() } else { Some(c) }).collect()
    })
}

/// `path` without `.` and `name/..`, which an editor would take for another file.
fn tidy(path: &Path) -> PathBuf {
    let mut tidied = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if tidied.file_name().is_some() => _ = tidied.pop(),
            other => tidied.push(other),
        }
    }
    tidied
}
