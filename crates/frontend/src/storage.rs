//! The player's storage, as files.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use msx1_player::storage::{Fill, Spool, Storage};

use crate::files::in_use;
use crate::{files, folders, output};

/// The player only writes its own files, and outputs that have passed [`output::check`].
pub struct FileStorage;

impl Storage for FileStorage {
    fn data_folder(&self) -> io::Result<PathBuf> {
        folders::data_folder().map_err(|error| io::Error::other(error.to_string()))
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        files::read_raw(path)
    }

    fn write(&self, path: &Path, fill: Fill) -> io::Result<()> {
        let is_ours = |folder: &&Path| {
            self.data_folder().is_ok_and(|data| folder.starts_with(data))
                || folders::config_file().is_ok_and(|file| file == path)
        };
        if self.is_protected(path) {
            return Err(io::Error::other("it has been opened from the menu, and is left as it is"));
        }
        path.parent().filter(is_ours).map_or(Ok(()), fs::create_dir_all)?;
        output::replace(path, fill)
    }

    fn create_new(&self, path: &Path) -> io::Result<()> {
        File::create_new(path).map(drop)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        match fs::remove_file(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            other => other,
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<String>> {
        let entries = fs::read_dir(Path::new(".").join(folder))?.flatten();
        Ok(entries.map(|entry| entry.file_name().to_string_lossy().into_owned()).collect())
    }

    fn age(&self, path: &Path) -> Option<Duration> {
        Some(path.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default())
    }

    /// The data folder has the saves of disks, which may be opened like any other image.
    fn is_protected(&self, path: &Path) -> bool {
        in_use::is_protected(path) && !self.data_folder().is_ok_and(|data| path.starts_with(data))
    }

    /// A file with no name, on the disk where `path` will be: the temporary folder may be in memory.
    fn spool(&self, path: &Path) -> io::Result<Box<dyn Spool>> {
        if output::is_stream(path) {
            return Ok(Box::new(tempfile::tempfile()?));
        }
        let target = files::destination(path)?;
        Ok(Box::new(tempfile::tempfile_in(target.parent().unwrap_or(&target))?))
    }

    fn open_stream(&self, path: &Path) -> Option<io::Result<Box<dyn Write + Send>>> {
        output::is_stream(path).then(|| output::open(path))
    }

    /// A save is replaced by renaming, so the lock is on a file of its own.
    fn claim(&self, path: &Path) -> Option<Box<dyn Any + Send>> {
        let lock_file = || {
            let folder = self.data_folder().ok()?.join("locks");
            fs::create_dir_all(&folder).ok()?;
            File::create(folder.join(path.file_name()?)).ok()
        };
        let file = lock_file();
        let is_taken =
            matches!(file.as_ref().map(File::try_lock), Some(Err(TryLockError::WouldBlock)));
        (!is_taken).then(|| Box::new(file) as _)
    }

    /// If there is no thread to be had, the work stays due.
    fn in_background(&self, work: Box<dyn FnOnce() + Send>) {
        let _ = thread::Builder::new().name("saving".into()).spawn(work);
    }
}
