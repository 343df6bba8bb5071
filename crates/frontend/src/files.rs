//! Reading whatever the user names without hanging, and replacing files without risk.

mod drafts;
pub mod in_use;

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::path::{self, Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use msx1_machine::slots::MAX_IMAGE_SIZE;
use msx1_machine::text;
use tempfile::NamedTempFile;

/// No file that the program reads is larger than the largest cartridge.
pub const LARGEST_INPUT: u64 = MAX_IMAGE_SIZE as u64;

/// How long a named pipe may take to get a writer.
const PIPE_TIMEOUT: Duration = Duration::from_secs(1);

/// Reads a whole file or pipe. `expected` says what it should be: "a cartridge image".
pub fn read(path: &Path, expected: &str) -> Result<Vec<u8>> {
    let bytes = read_maybe_empty(path, expected)?;
    ensure!(!bytes.is_empty(), unusable(path, "the file is empty", expected));
    Ok(bytes)
}

/// Reads a text file, however it was saved. It may be empty.
pub fn read_text(path: &Path, expected: &str) -> Result<String> {
    Ok(text::decode(&read_maybe_empty(path, expected)?))
}

/// Reads a whole file or pipe that may be empty.
pub fn read_maybe_empty(path: &Path, expected: &str) -> Result<Vec<u8>> {
    read_bounded(path).map_err(|cause| unusable(path, cause, expected))
}

/// The bytes of a file, for a caller that words its own messages.
pub fn read_raw(path: &Path) -> io::Result<Vec<u8>> {
    match path.try_exists() {
        Ok(false) => Err(io::Error::new(ErrorKind::NotFound, "no such file")),
        Err(error) if error.kind() == ErrorKind::NotADirectory => Err(ErrorKind::NotFound.into()),
        _ => read_bounded(path).map_err(io::Error::other),
    }
}

fn unusable(path: &Path, cause: impl Display, expected: &str) -> anyhow::Error {
    anyhow!("{}: {cause}; expected {expected}", path.display())
}

fn read_bounded(path: &Path) -> Result<Vec<u8>> {
    let too_large = || format!("the file is larger than {} MB", LARGEST_INPUT >> 20);
    let metadata = match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!("no such file"),
        other => other?,
    };
    in_use::note_input(path);
    ensure!(!metadata.is_dir(), "this is a directory");
    ensure!(metadata.len() <= LARGEST_INPUT, too_large());
    if in_use::is_for_the_menu() {
        // Reading one may never end, and the same goes for some of the system's files with no size.
        ensure!(metadata.is_file(), "this is a pipe or a device");
        if metadata.len() == 0 {
            return Ok(Vec::new());
        }
    }
    let file = if metadata.is_file() { File::open(path)? } else { open_pipe(path)? };
    ensure!(!file.is_terminal(), "this is a terminal");
    let mut bytes = Vec::new();
    file.take(LARGEST_INPUT + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= LARGEST_INPUT, too_large());
    Ok(bytes)
}

/// Opening a named pipe blocks until it has a writer, so a thread does the waiting.
fn open_pipe(path: &Path) -> Result<File> {
    let (sender, receiver) = mpsc::channel();
    let path = path.to_owned();
    thread::Builder::new().spawn(move || drop(sender.send(File::open(path))))?;
    Ok(receiver.recv_timeout(PIPE_TIMEOUT).context("nothing is writing to this pipe")??)
}

/// Creates or replaces a file so that a crash or a full disk leaves the old one whole.
pub fn write_atomically(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let target = destination(path)?;
    let mut draft = draft_of(&target)?;
    fill(draft.as_file_mut())?;
    draft.as_file().sync_all()?;
    draft.persist(target)?;
    Ok(())
}

/// Fails as `write_atomically` would, but changes nothing. Returns the file's one true path.
pub fn try_write(path: &Path) -> io::Result<PathBuf> {
    destination(path).and_then(|target| draft_of(&target).map(|_| target))
}

/// The start of every message about a failed write.
pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Where a write to `path` lands: links are followed, even to a file that is yet to be made.
pub fn destination(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        found => return found,
    }
    let path = path::absolute(path)?;
    let names_folder = path.to_string_lossy().ends_with(path::is_separator);
    let no_folder = || io::Error::other("its folder does not exist");
    let (Some(folder), Some(name), false) = (path.parent(), path.file_name(), names_folder) else {
        return Err(no_folder());
    };
    match fs::read_link(&path) {
        Ok(link) => destination(&folder.join(link)),
        Err(_) => Ok(fs::canonicalize(folder).map_err(|_| no_folder())?.join(name)),
    }
}

/// An empty temporary file beside `target`, with the permissions that `target` should have.
fn draft_of(target: &Path) -> io::Result<NamedTempFile> {
    let existing = fs::metadata(target).ok();
    if let Some(metadata) = &existing {
        if !metadata.is_file() {
            let kind = if metadata.is_dir() { "a directory" } else { "not a regular file" };
            return Err(io::Error::other(format!("it is {kind}")));
        }
        // Renaming would get round a file's write protection.
        File::options().write(true).open(target)?;
    }
    let folder = target.parent().unwrap_or(target);
    let draft = drafts::create(folder)?;
    if let Some(metadata) = existing {
        // FAT has no permissions to copy, and the contents matter more.
        let _ = draft.as_file().set_permissions(metadata.permissions());
    }
    Ok(draft)
}
