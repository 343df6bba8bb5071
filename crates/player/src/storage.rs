//! Where the player keeps things. The host provides it, so the player itself touches no file.

mod job;
mod memory;
pub(crate) mod numbered;

use std::any::Any;
use std::io::{self, Cursor, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use msx1_machine::slots::Cartridge;
use sha1::{Digest, Sha1};

use crate::error::{About, Error, Result};
pub(crate) use job::PeriodicJob;
pub use memory::MemoryStorage;

/// Writes a file's contents, piece by piece.
pub type Fill<'a> = &'a mut dyn FnMut(&mut dyn Write) -> io::Result<()>;

/// Named sequences of bytes, such as files. An error gives only the cause, and not the name.
pub trait Storage: Send + Sync {
    /// The folder for saves and remembered choices. `docs/saves.md` lists what goes in it.
    fn data_folder(&self) -> io::Result<PathBuf>;

    /// The whole of a file. One that is not there must give [`ErrorKind::NotFound`].
    fn read(&self, path: &Path) -> io::Result<Vec<u8>>;

    /// Creates or replaces a file, wholly or not at all. Inside the data folder, and for the
    /// settings file, it makes the folders that are missing.
    fn write(&self, path: &Path, fill: Fill) -> io::Result<()>;

    /// Creates an empty file, or gives [`ErrorKind::AlreadyExists`].
    fn create_new(&self, path: &Path) -> io::Result<()>;

    /// Removes a file. One that is not there is no error.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// The names of the files in a folder, in any order.
    fn list(&self, folder: &Path) -> io::Result<Vec<String>>;

    /// The length of a file, if there is one at `path`.
    fn size(&self, path: &Path) -> Option<u64> {
        self.read(path).ok().map(|bytes| bytes.len() as u64)
    }

    /// How long ago a file was written, if the host knows.
    fn age(&self, _path: &Path) -> Option<Duration> {
        None
    }

    /// Whether a file has been opened as a game since it was named as an output. It will not be
    /// replaced then.
    fn is_protected(&self, _path: &Path) -> bool {
        false
    }

    /// Room for a capture to grow in until it is written to `path`. Dropping it leaves nothing.
    fn spool(&self, _path: &Path) -> io::Result<Box<dyn Spool>> {
        Ok(Box::new(Cursor::new(Vec::new())))
    }

    /// Opens `path` if it is a pipe or a device, whose reader wants each piece as it is made. A
    /// reader that has left gives [`ErrorKind::BrokenPipe`].
    fn open_stream(&self, _path: &Path) -> Option<io::Result<Box<dyn Write + Send>>> {
        None
    }

    /// Marks a file as in use by this program for as long as the result lives. `None` if another
    /// program has done so.
    fn claim(&self, _path: &Path) -> Option<Box<dyn Any + Send>> {
        Some(Box::new(()))
    }

    /// Does slow work without holding up the game, if the host can.
    fn in_background(&self, work: Box<dyn FnOnce() + Send>) {
        work();
    }
}

/// Bytes that are written and then read back.
pub trait Spool: Read + Write + Seek + Send {}

impl<T: Read + Write + Seek + Send> Spool for T {}

impl dyn Storage + '_ {
    pub(crate) fn read_if_there(&self, path: &Path) -> io::Result<Option<Vec<u8>>> {
        match self.read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            other => other.map(Some),
        }
    }

    /// Writes a file that is to be read again, and so refuses one that would be too large for that.
    pub(crate) fn save(&self, path: &Path, bytes: &[u8]) -> Result {
        if bytes.len() > msx1_media::MAX_FILE_SIZE {
            let limit = msx1_media::MAX_FILE_SIZE >> 20;
            let cause = format!("it would be over {limit} MB, and so could not be read again");
            return Err(Error::cannot_write(path, cause));
        }
        self.write(path, &mut |file| file.write_all(bytes)).writing(path)
    }
}

/// What an image's things are filed under, so that they follow it whatever its file is called: its
/// SHA-1, in lower-case hexadecimal.
pub fn image_key(image: &[u8]) -> String {
    hex::encode(Sha1::digest(image))
}

/// A cartridge's battery save in the data folder, which may not exist.
pub fn battery_file(storage: &dyn Storage, cartridge: &Cartridge) -> Result<PathBuf> {
    let key =
        if cartridge.image().is_empty() { "sram".into() } else { image_key(cartridge.image()) };
    save_file(storage, &key, "sav")
}

/// A file in the data folder for what a program saves, which may not exist.
pub fn save_file(storage: &dyn Storage, key: &str, extension: &str) -> Result<PathBuf> {
    Ok(storage.data_folder()?.join("batteries").join(format!("{key}.{extension}")))
}

/// `path` with more at the end of its name.
pub(crate) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}
