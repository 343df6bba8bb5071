//! One battery's file, and what has yet to be written to it.

use std::any::Any;
use std::mem;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::backups::Backups;
use crate::error::{About, Result};
use crate::storage::Storage;

/// While the disk refuses them, only the earliest backups wait in memory.
const MOST_WAITING_BACKUPS: usize = 16;

type Contents = Arc<[u8]>;

pub struct BatteryFile {
    /// What the battery holds.
    latest: Contents,
    /// Whether a game or the file put that there. A state's contents can be had again.
    needs_backup: bool,
    /// Whether it has yet to be written.
    is_due: bool,
    /// What a rewind or a state has taken out of the battery.
    displaced: Vec<Contents>,
    stored: Stored,
    claim: Option<Box<dyn Any + Send>>,
}

/// What is known of the storage. A write works on a copy of it, away from the frame loop.
#[derive(Clone)]
struct Stored {
    path: PathBuf,
    /// What the file held when it was last read or written.
    contents: Option<Contents>,
    backups: Backups,
}

pub struct WriteOutcome {
    stored: Stored,
    /// How many of the displaced contents are backed up now.
    backed_up: usize,
    messages: Vec<String>,
    result: Result,
}

impl BatteryFile {
    /// `found` is what the file holds, if the battery has taken that. Any other file that is there
    /// will become a backup.
    pub fn new(path: PathBuf, found: Option<Vec<u8>>) -> Self {
        Self {
            latest: Contents::default(),
            needs_backup: found.is_some(),
            is_due: false,
            displaced: Vec::new(),
            stored: Stored { backups: Backups::of(&path), path, contents: found.map(Into::into) },
            claim: None,
        }
    }

    pub fn path(&self) -> &Path {
        &self.stored.path
    }

    pub fn was_found(&self) -> bool {
        self.stored.contents.is_some()
    }

    /// Takes note of the battery's contents at power-on.
    pub fn begin(&mut self, contents: Vec<u8>) {
        self.latest = contents.into();
    }

    /// Tells other programs that the file is in use. Returns a message if one of them is using it.
    pub fn claim(&mut self, storage: &dyn Storage) -> Option<String> {
        self.claim = storage.claim(&self.stored.path);
        self.claim.is_none().then(|| {
            "another msx1 is using this game's battery save; the last to save wins, and the \
             other's save is kept as a backup"
                .into()
        })
    }

    /// Leaves the file free for other programs. Returns whether it was claimed.
    pub fn release_claim(&mut self) -> bool {
        self.claim.take().is_some()
    }

    /// Takes note of the battery's contents.
    pub fn update(&mut self, contents: Vec<u8>, has_jumped: bool) {
        if *self.latest == *contents {
            return;
        }
        let old = mem::replace(&mut self.latest, contents.into());
        if has_jumped && self.needs_backup && self.displaced.len() < MOST_WAITING_BACKUPS {
            self.displaced.push(old);
        }
        (self.needs_backup, self.is_due) = (!has_jumped, true);
    }

    /// Takes contents from outside the game. What the file holds becomes a backup.
    pub fn replace(&mut self, contents: Vec<u8>) {
        self.needs_backup = self.was_found();
        self.update(contents, true);
        self.is_due = true;
    }

    /// The work that would bring the files up to date, if they are not. Its outcome must be
    /// [accepted](Self::accept) before this is called again.
    pub fn pending_write(
        &self,
        storage: &Arc<dyn Storage>,
    ) -> Option<impl FnOnce() -> WriteOutcome + Send + use<>> {
        self.is_due.then(|| {
            let (storage, stored) = (storage.clone(), self.stored.clone());
            let (displaced, latest) = (self.displaced.clone(), self.latest.clone());
            move || {
                let mut outcome =
                    WriteOutcome { stored, backed_up: 0, messages: Vec::new(), result: Ok(()) };
                outcome.result = outcome.write(&*storage, &displaced, latest);
                outcome
            }
        })
    }

    /// Takes note of how a write went. After an error the rest is still due.
    pub fn accept(&mut self, outcome: WriteOutcome, messages: &mut Vec<String>) -> Result {
        self.stored = outcome.stored;
        self.displaced.drain(..outcome.backed_up);
        self.is_due =
            self.stored.contents.as_ref() != Some(&self.latest) || !self.displaced.is_empty();
        messages.extend(outcome.messages);
        outcome.result
    }
}

impl WriteOutcome {
    /// Backups come first, so that nothing is lost if the program is killed in between.
    fn write(&mut self, storage: &dyn Storage, displaced: &[Contents], latest: Contents) -> Result {
        let Stored { path, contents, backups } = &mut self.stored;
        for old in displaced {
            self.messages.extend(backups.add(storage, old)?);
            self.backed_up += 1;
        }
        // The file did not fit, or another program has saved since.
        let found = storage.read_if_there(path).writing(path)?;
        if let Some(foreign) = found.filter(|found| contents.as_deref() != Some(found)) {
            self.messages.extend(backups.add(storage, &foreign)?);
        }
        storage.save(path, &latest)?;
        *contents = Some(latest);
        Ok(())
    }
}
