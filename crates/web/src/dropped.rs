//! Files that are given together, and which of them to start.

use std::path::{Path, PathBuf};

use msx1_media::{FileKind, Image, MAX_FILE_SIZE};
use msx1_player::storage::Storage;
use wasm_bindgen::prelude::*;

use crate::store::JournalledStorage;

/// The size in bytes of the largest file that can be opened.
#[wasm_bindgen(js_name = largestFile)]
pub fn largest_file() -> usize {
    MAX_FILE_SIZE
}

/// Files that the user has dropped or chosen at one time.
#[wasm_bindgen]
#[derive(Default)]
pub struct DroppedFiles(pub(crate) Vec<Image>);

#[wasm_bindgen]
impl DroppedFiles {
    /// An empty set of files.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a file.
    pub fn add(&mut self, name: &str, contents: Vec<u8>) {
        self.0.push(Image::new(name, contents));
    }
}

/// Of several files, the one with the lowest rank is started.
fn rank(file: &Image) -> u8 {
    match file.kind() {
        FileKind::Playlist => 0,
        FileKind::Cartridge => 1,
        kind if kind.is_tape_or_disk() => 2,
        FileKind::BasicProgram if file.name().eq_ignore_ascii_case("autoexec.bas") => 3,
        FileKind::BasicProgram => 4,
        kind if kind.is_program() => 5,
        FileKind::Archive(_) => 6,
        _ => 7,
    }
}

impl DroppedFiles {
    /// The name of the file to start. Several tapes or disks get a playlist, and so are a set.
    fn choose(&mut self) -> Option<String> {
        self.0.sort_by_cached_key(|file| (rank(file), file.name().len(), file.name().to_owned()));
        let first = self.0.first()?;
        let is_part = |file: &&Image| file.kind().is_tape_or_disk();
        let set = Vec::from_iter(
            self.0.iter().take_while(is_part).map(|it| format!("./{}\n", it.name())),
        );
        if set.len() < 2 {
            return Some(first.name().into());
        }
        let name = Path::new(first.name()).with_extension("m3u").display().to_string();
        self.0.push(Image::new(&name, set.concat().into()));
        Some(name)
    }

    /// Puts them into `folder`, and gives `start` the one to start. If that fails, the folder is as
    /// it was.
    pub(crate) fn start<T>(
        mut self,
        storage: &JournalledStorage,
        folder: &Path,
        start: impl FnOnce(PathBuf) -> msx1_player::Result<T>,
    ) -> Result<T, JsError> {
        let name = self.choose().ok_or_else(|| JsError::new("there is no file to open"))?;
        let mut replaced = Vec::new();
        for file in self.0 {
            let path = folder.join(file.name());
            replaced.push((storage.read(&path).ok(), path.clone()));
            storage.set(&path, Some(&file.bytes));
        }
        start(folder.join(name)).map_err(|error| {
            replaced.iter().rev().for_each(|(old, path)| storage.set(path, old.as_deref()));
            // The user knows nothing of the folder.
            JsError::new(error.to_string().trim_start_matches(&format!("{}/", folder.display())))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dropped(names: &[&str]) -> DroppedFiles {
        DroppedFiles(names.iter().map(|name| Image::new(name, b"\xFE\0\0".into())).collect())
    }

    #[test]
    fn a_loader_is_started_before_what_it_loads() {
        let mut files = dropped(&["notes.txt", "code.bin", "loader.bas"]);
        assert_eq!(files.choose().as_deref(), Some("loader.bas"));
    }

    #[test]
    fn several_disks_are_a_set_in_the_order_of_their_numbers() {
        let mut files = dropped(&["game10.dsk", "notes.txt", "game9.dsk"]);
        assert_eq!(files.choose().as_deref(), Some("game9.m3u"));
        assert_eq!(files.0.last().unwrap().bytes, b"./game9.dsk\n./game10.dsk\n");
    }
}
