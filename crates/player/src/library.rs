//! The user's own files, as the menu browses and opens them. The host provides them.

mod open;
mod stored;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use msx1_machine::Bios;
use msx1_media::Image;

use crate::setup::Medium;
pub use open::{Files, OpenError, SeveralTitles};
pub use stored::StoredLibrary;

/// Folders of cartridges, tapes and disks. No method may wait for long, as for a pipe.
pub trait Library: Send + Sync {
    /// Folders to browse from, such as the current one and the user's home. The first is the usual.
    fn places(&self) -> Vec<PathBuf>;

    /// What is in a folder, in any order. An error gives only the cause.
    fn list(&self, folder: &Path) -> io::Result<Vec<FolderEntry>>;

    /// Reads a file, or makes a disk of a folder. A path may go on into an archive, as in
    /// `games.zip/one.rom`. Text is put into the characters of `bios`. An error names the file.
    fn open(&self, path: &Path, bios: &Bios) -> Result<Opened, String>;
}

/// A name in a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FolderEntry {
    /// A folder, or a link to one.
    Folder(OsString),
    /// A file, or a link to one.
    File(OsString),
    /// Anything else, with the reason why it cannot be opened.
    Unusable(OsString, String),
}

/// What a file turns out to be.
#[derive(Clone)]
#[non_exhaustive]
pub enum Opened {
    /// Anything that is no tape, disk or program. It may yet be refused.
    Cartridge(Image),
    /// One tape or disk, or a set.
    Media(Vec<Medium>),
    /// An archive of several titles, which have these paths in it.
    Several(Vec<String>),
}

/// Where a game comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameSource {
    /// The bundled cartridge.
    Tumble,
    /// Nothing is inserted.
    Basic,
    /// What the [`Library`] opens at this path.
    File(PathBuf),
}

impl GameSource {
    /// What its captures, and its section of the settings file, are called.
    pub(crate) fn name(&self) -> String {
        match self {
            Self::Tumble => "tumble".into(),
            Self::Basic => "msx1".into(),
            Self::File(path) => path.file_stem().unwrap_or_default().to_string_lossy().into(),
        }
    }
}
