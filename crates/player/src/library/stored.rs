//! A library of the files in a storage.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use msx1_machine::Bios;

use super::{Files, FolderEntry, Library, Opened};
use crate::setup::Folder;
use crate::storage::Storage;

/// The [`Library`] of a host that keeps the user's files in its [`Storage`], and has only one folder
/// to browse.
pub struct StoredLibrary {
    /// Where the files are.
    pub storage: Arc<dyn Storage>,
    /// The folder that the menu offers.
    pub folder: PathBuf,
}

struct StoredFolder<'a>(&'a dyn Storage, PathBuf);

impl Library for StoredLibrary {
    fn places(&self) -> Vec<PathBuf> {
        vec![self.folder.clone()]
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<FolderEntry>> {
        if folder != self.folder {
            return Err(io::Error::other("it cannot be browsed"));
        }
        Ok(self.storage.list(folder)?.into_iter().map(|it| FolderEntry::File(it.into())).collect())
    }

    fn open(&self, path: &Path, bios: &Bios) -> Result<Opened, String> {
        Opened::from_path(self, path, bios).or_else(|error| error.into_opened(path))
    }
}

impl Files for StoredLibrary {
    fn is_file(&self, path: &Path) -> bool {
        self.storage.size(path).is_some()
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, String> {
        let cause = match self.storage.read_if_there(path) {
            Ok(Some(bytes)) if !bytes.is_empty() => return Ok(bytes),
            Ok(Some(_)) => "the file is empty".into(),
            Ok(None) => "no such file".into(),
            Err(error) => error.to_string(),
        };
        Err(format!("{}: {cause}", path.display()))
    }

    fn folder_of(&self, file: &Path) -> Box<dyn Folder + '_> {
        Box::new(StoredFolder(&*self.storage, file.parent().unwrap_or(file).into()))
    }
}

impl Folder for StoredFolder<'_> {
    fn place(&self) -> String {
        self.1.display().to_string()
    }

    fn files(&self) -> Vec<(String, u64)> {
        let sized = |name: String| self.0.size(&self.1.join(&name)).map(|size| (name, size));
        self.0.list(&self.1).into_iter().flatten().filter_map(sized).collect()
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        self.0.read(&self.1.join(name))
    }
}
