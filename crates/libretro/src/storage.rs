//! The player's storage, as files.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use msx1_machine::media::MAX_FILE_SIZE;
use msx1_player::storage::{Fill, Storage};
use tempfile::NamedTempFile;

pub struct FileStorage {
    /// The front end's folder for saves, if it has one.
    pub saves: Option<PathBuf>,
}

impl Storage for FileStorage {
    fn data_folder(&self) -> io::Result<PathBuf> {
        let saves = self.saves.as_ref().ok_or(io::Error::other("no folder is set for saves"))?;
        Ok(saves.join("msx1"))
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let (metadata, limit) = (path.metadata()?, MAX_FILE_SIZE as u64);
        if !metadata.is_file() {
            return Err(io::Error::other("this is not a file"));
        }
        if metadata.len() > limit {
            return Err(io::Error::other(format!("the file is larger than {} MB", limit >> 20)));
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(limit).read_to_end(&mut bytes).map(|_| bytes)
    }

    fn size(&self, path: &Path) -> Option<u64> {
        path.metadata().ok().filter(fs::Metadata::is_file).map(|it| it.len())
    }

    fn write(&self, path: &Path, fill: Fill) -> io::Result<()> {
        let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
        fs::create_dir_all(folder)?;
        let mut draft = NamedTempFile::new_in(folder)?;
        fill(draft.as_file_mut())?;
        draft.as_file().sync_all()?;
        Ok(draft.persist(path).map(drop)?)
    }

    fn create_new(&self, path: &Path) -> io::Result<()> {
        File::create_new(path).map(drop)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if path.try_exists()? { fs::remove_file(path) } else { Ok(()) }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let entries = fs::read_dir(folder)?.flatten();
        Ok(entries.filter_map(|entry| entry.file_name().into_string().ok()).collect())
    }
}
