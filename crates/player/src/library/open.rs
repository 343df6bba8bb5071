//! From a path to what the file turns out to be, through archives and playlists.

use std::fmt::{self, Write};
use std::path::{Path, PathBuf};

use msx1_machine::Bios;
use msx1_media::tape::Tape;
use msx1_media::{ArchiveError, FileKind, Image, MAX_SET_SIZE, playlist};

use super::Opened;
use crate::error::{About, Error, Result};
use crate::setup::{Folder, LoadedTape, Medium};

/// How many of an archive's files a message lists.
const MOST_LISTED: usize = 20;

/// The host's files, for [`Opened::from_path`].
pub trait Files {
    /// Whether there is a file at `path`, and not a folder or nothing.
    fn is_file(&self, path: &Path) -> bool;

    /// The whole of a file. An error names it.
    fn read(&self, path: &Path) -> Result<Vec<u8>, String>;

    /// The folder that holds a file.
    fn folder_of(&self, file: &Path) -> Box<dyn Folder + '_>;

    /// The tape in a sound file that is too large to be [read](Self::read) whole, if it is one. An
    /// error gives only the cause.
    fn large_tape(&self, _path: &Path) -> Option<Result<Tape, String>> {
        None
    }

    /// Hears of each tape and disk that has been made, and of where it is from.
    fn loaded(&self, _place: &Path, _medium: &Medium) {}
}

/// Why a file cannot be opened. The message names it.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OpenError {
    /// The path has to go on into the archive.
    #[error(transparent)]
    Several(SeveralTitles),
    /// Anything else.
    #[error(transparent)]
    Other(#[from] Error),
}

/// An archive from which one title has to be picked.
#[derive(Clone, Debug)]
pub struct SeveralTitles {
    archive: PathBuf,
    names: Vec<String>,
    /// With the path as it was given.
    cause: String,
}

impl fmt::Display for SeveralTitles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut names = String::new();
        for (number, name) in (1..).zip(self.names.iter().take(MOST_LISTED)) {
            write!(names, " ({number}) {name}")?;
        }
        if self.names.len() > MOST_LISTED {
            write!(names, " and {} more", self.names.len() - MOST_LISTED)?;
        }
        let (cause, example) = (&self.cause, self.archive.join("1"));
        write!(f, "{cause}; pick one by its name or number, as in {}:{names}", example.display())
    }
}

impl std::error::Error for SeveralTitles {}

impl OpenError {
    /// For a [`Library`](crate::Library), to which an archive of several titles at `path` is no error.
    pub fn into_opened(self, path: &Path) -> Result<Opened, String> {
        match self {
            Self::Several(several) if several.archive == path => Ok(Opened::Several(several.names)),
            other => Err(other.to_string()),
        }
    }
}

impl dyn Files + '_ {
    /// Splits `games.zip/one.rom` into the real file and the pick from it.
    pub fn split<'a>(&self, path: &'a Path) -> (&'a Path, Option<String>) {
        let archive = path.ancestors().skip(1).find(|ancestor| self.is_file(ancestor));
        let pick = archive.and_then(|archive| path.strip_prefix(archive).ok());
        (archive.unwrap_or(path), pick.map(|pick| pick.to_string_lossy().into_owned()))
    }

    /// Reads a file, and has `unpack` take it out of any archive, with the pick that the path makes.
    pub fn read_unpacked<T>(
        &self,
        path: &Path,
        unpack: impl FnOnce(Image, Option<&str>) -> Result<T, ArchiveError>,
    ) -> Result<T, OpenError> {
        let (file, pick) = self.split(path);
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let packed = Image::new(&name, self.read(file).map_err(Error::new)?);
        unpack(packed, pick.as_deref()).map_err(|error| match &error {
            ArchiveError::Several(names) | ArchiveError::NoSuchFile(names) => {
                let (archive, cause) = (file.into(), format!("{}: {error}", path.display()));
                OpenError::Several(SeveralTitles { archive, names: names.clone(), cause })
            }
            _ => Error::new(format_args!("{}: {error}", file.display())).into(),
        })
    }
}

impl Opened {
    /// Reads a file of any kind. Text is put into the characters of `bios`.
    pub fn from_path(files: &dyn Files, path: &Path, bios: &Bios) -> Result<Self, OpenError> {
        match open_one(files, path, bios)? {
            Self::Cartridge(image) if image.kind() == FileKind::Playlist => {
                let set = open_playlist(files, path, &image.bytes, bios).about(path.display())?;
                Ok(Self::Media(set))
            }
            other => Ok(other),
        }
    }
}

fn open_playlist(files: &dyn Files, path: &Path, text: &[u8], bios: &Bios) -> Result<Vec<Medium>> {
    let mut media = Vec::new();
    for entry in playlist::parse(text).map_err(Error::new)? {
        let listed = path.with_file_name("").join(&entry.path);
        let Opened::Media(mut set) = open_one(files, &listed, bios).map_err(Error::new)? else {
            return Err(Error::new(format_args!("{} is not a tape or a disk", entry.path)));
        };
        if let ([medium], Some(label)) = (&mut set[..], entry.label) {
            medium.rename(label);
        }
        media.extend(set);
        if media.len() > MAX_SET_SIZE {
            return Err(Error::new(format_args!("a set may have {MAX_SET_SIZE} parts")));
        }
    }
    Ok(media)
}

fn open_one(files: &dyn Files, path: &Path, bios: &Bios) -> Result<Opened, OpenError> {
    if let Some(tape) = files.large_tape(path) {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let tape = LoadedTape::new(&name, tape.about(path.display())?);
        return Ok(Opened::Media(vec![Medium::Tape(tape)]));
    }
    let mut images = files.read_unpacked(path, Image::unpack_set)?;
    if images.iter().all(|image| !image.kind().is_tape_or_disk() && !image.kind().is_program()) {
        return Ok(Opened::Cartridge(images.pop().ok_or("it is empty").about(path.display())?));
    }
    let file = files.split(path).0;
    let load = |image: &Image| {
        // A program from a gzip file has its files beside that, and one from a zip has them inside.
        let beside = files.folder_of(file);
        let folder: &dyn Folder = if image.siblings.is_empty() { &*beside } else { image };
        let inner = image.names.get(1..).and_then(<[_]>::last);
        let place = inner.map_or(path.into(), |name| file.join(name));
        let medium = Medium::new(image, folder, bios).about(place.display())?;
        files.loaded(&place, &medium);
        Ok(medium)
    };
    Ok(Opened::Media(images.iter().map(load).collect::<Result<_>>()?))
}
