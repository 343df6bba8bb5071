//! The temporary files of atomic writes, and clearing away those that a killed program left.

use std::collections::BTreeSet;
use std::fs::{self, DirEntry, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".msx1-";
const SUFFIX: &str = ".draft";

/// A draft is locked before it is written to. Only an empty one can be alive and not locked yet.
const LOCKING_TIME: Duration = Duration::from_secs(60);

static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// An empty file, locked for as long as it is open. The first in each folder sweeps that folder.
pub fn create(folder: &Path) -> io::Result<NamedTempFile> {
    if SWEPT.lock().is_ok_and(|mut swept| swept.insert(folder.into())) {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten().filter(is_abandoned) {
            let _ = fs::remove_file(entry.path());
        }
    }
    let draft = tempfile::Builder::new()
        .prefix(PREFIX)
        .suffix(SUFFIX)
        .make_in(folder, |path| File::create_new(path))?;
    // Where files cannot be locked, nothing is swept either.
    let _ = draft.as_file().lock();
    Ok(draft)
}

fn is_abandoned(entry: &DirEntry) -> bool {
    let is_draft = |name: &str| name.starts_with(PREFIX) && name.ends_with(SUFFIX);
    let was_locked = |metadata: fs::Metadata| {
        let age = metadata.modified().ok().and_then(|time| time.elapsed().ok());
        metadata.is_file() && (metadata.len() > 0 || age.is_some_and(|age| age > LOCKING_TIME))
    };
    entry.file_name().to_str().is_some_and(is_draft)
        && entry.metadata().is_ok_and(was_locked)
        && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok())
}
