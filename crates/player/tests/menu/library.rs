//! Games in folders, all in memory.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use msx1_player::machine::Bios;
use msx1_player::machine::media::disk::{DiskFile, DiskImage};
use msx1_player::machine::media::tape::Tape;
use msx1_player::storage::MemoryStorage;
use msx1_player::{FolderEntry, Library, Opened, StoredLibrary};

pub struct MemoryLibrary(pub Arc<MemoryStorage>);

impl Library for MemoryLibrary {
    fn places(&self) -> Vec<PathBuf> {
        vec!["/games".into()]
    }

    /// A folder that is called "locked" cannot be read.
    fn list(&self, folder: &Path) -> io::Result<Vec<FolderEntry>> {
        let paths = self.0.paths();
        let inside = paths.iter().filter_map(|path| {
            let mut parts = path.strip_prefix(folder).ok()?.iter();
            Some((parts.next()?.to_owned(), parts.next().is_some()))
        });
        let entries = BTreeSet::from_iter(inside);
        if entries.is_empty() || folder.ends_with("locked") {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        let entry = |(name, is_folder)| match is_folder {
            true => FolderEntry::Folder(name),
            false => FolderEntry::File(name),
        };
        Ok(entries.into_iter().map(entry).collect())
    }

    fn open(&self, path: &Path, bios: &Bios) -> Result<Opened, String> {
        StoredLibrary { storage: self.0.clone(), folder: PathBuf::new() }.open(path, bios)
    }
}

/// A cartridge of 32 KB that counts frames in the byte at 0xE000, and has `mark` at 0x4020.
pub fn cartridge(mark: u8) -> Vec<u8> {
    // loop: ei; halt; ld hl, 0xE000; inc (hl); jr loop
    let mut bytes = [&b"AB\x10\x40"[..], &[0; 12], b"\xFB\x76\x21\x00\xE0\x34\x18\xF8"].concat();
    bytes.resize(0x8000, 0);
    bytes[0x20] = mark;
    bytes
}

/// A tape whose program puts `mark` at 0xD000, and returns to BASIC.
pub fn tape(mark: u8) -> Vec<u8> {
    let file = [0xFE, 0x00, 0xC0, 0x05, 0xC0, 0x00, 0xC0, 0x3E, mark, 0x32, 0x00, 0xD0, 0xC9];
    Tape::of_binary("GAME", &file).unwrap().to_cas().unwrap()
}

/// A disk that starts this line of BASIC.
pub fn disk(line: &str) -> Vec<u8> {
    let file = DiskFile::new("AUTOEXEC.BAS", format!("10 {line}\r\n\x1A"));
    DiskImage::from_files(&[file]).unwrap().bytes().into()
}

pub fn zip(files: &[(&str, Vec<u8>)]) -> Vec<u8> {
    let mut writer = zip::ZipWriter::new(io::Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        io::Write::write_all(&mut writer, bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}
