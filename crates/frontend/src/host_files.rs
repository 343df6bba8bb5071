//! The host's files and folders, as the player opens them.

use std::fs::{self, File};
use std::io::{self, BufReader, Read, Seek};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use msx1_machine::media::tape::Tape;
use msx1_machine::media::{FileKind, TapeFormat};
use msx1_player::Files;
use msx1_player::setup::{Folder, Medium};

use crate::files::{self, in_use};
use crate::machine_options::tell_notice;

pub struct HostFiles {
    /// What a message says that a file should have been.
    pub expected: &'static str,
}

impl HostFiles {
    pub const ANY_MEDIUM: Self = Self { expected: "a cartridge, tape, disk or program" };
}

impl Files for HostFiles {
    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, String> {
        files::read(path, self.expected).map_err(|error| format!("{error:#}"))
    }

    /// If it cannot be listed, it has no other files.
    fn folder_of(&self, file: &Path) -> Box<dyn Folder> {
        Box::new(HostFolder(Path::new(".").join(file).with_file_name("")))
    }

    /// An hour's recording is too large to be held in memory, so it is decoded as it is read.
    fn large_tape(&self, path: &Path) -> Option<Result<Tape, String>> {
        path.metadata().ok().filter(|it| it.is_file() && it.len() > files::LARGEST_INPUT)?;
        let (mut file, mut head) = (File::open(path).ok()?, [0; 12]);
        file.read_exact(&mut head).and_then(|()| file.rewind()).ok()?;
        (FileKind::of("", &head) == FileKind::Tape(TapeFormat::Wav)).then(|| {
            in_use::note_input(path);
            Tape::read_wav(BufReader::new(file)).map_err(|error| error.to_string())
        })
    }

    fn loaded(&self, place: &Path, medium: &Medium) {
        medium.notices().iter().for_each(|notice| tell_notice(Some(place), notice, ""));
    }
}

/// A folder whose files go on a disk.
pub struct HostFolder(PathBuf);

impl HostFolder {
    pub fn open(path: &Path) -> Result<Self> {
        fs::read_dir(path).with_context(|| path.display().to_string())?;
        Ok(Self(path.into()))
    }
}

impl Folder for HostFolder {
    fn place(&self) -> String {
        self.0.canonicalize().as_ref().unwrap_or(&self.0).display().to_string()
    }

    fn files(&self) -> Vec<(String, u64)> {
        let file = |entry: fs::DirEntry| {
            let metadata = entry.path().metadata().ok().filter(fs::Metadata::is_file)?;
            Some((entry.file_name().into_string().ok()?, metadata.len()))
        };
        fs::read_dir(&self.0).into_iter().flatten().flatten().filter_map(file).collect()
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        files::read_raw(&self.0.join(name))
    }
}
