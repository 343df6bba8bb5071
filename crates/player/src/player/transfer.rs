//! Handing saves out and taking them in, for a host whose storage the user cannot reach.

use std::path::{Path, PathBuf};

use super::Player;
use super::slots::{SLOT_COUNT, SaveSlot};
use crate::error::{Error, Result};

/// A file in which the game in play keeps something, or would.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SavedFile {
    /// What it is, as in "Slot 2".
    pub label: String,
    /// Where it is in the storage.
    pub path: PathBuf,
}

fn numbered_slots() -> impl Iterator<Item = (u8, SaveSlot)> {
    (1..=SLOT_COUNT).map(|number| (number, SaveSlot::Numbered(number)))
}

impl Player {
    /// The battery saves of the game, and then its slots.
    pub fn saved_files(&self) -> Vec<SavedFile> {
        let slots = numbered_slots().filter_map(|(number, slot)| {
            Some((format!("Slot {number}"), self.slots.path(slot).ok()?))
        });
        let files = self.session.batteries.files().chain(slots);
        files.map(|(label, path)| SavedFile { label, path }).collect()
    }

    /// Puts other contents into one of those files, if they fit, and keeps the old ones as a backup.
    /// For a battery save the machine restarts.
    pub fn replace_saved_file(&mut self, path: &Path, contents: &[u8]) -> Result {
        let is_named =
            |&(_, slot): &(u8, SaveSlot)| self.slots.path(slot).is_ok_and(|it| it == path);
        if let Some((_, slot)) = numbered_slots().find(is_named) {
            self.preview(contents)?;
            self.slots.replace(slot, Some(contents))?;
            self.refresh_menu();
            return Ok(());
        }
        self.games().map_err(|_| Error::new("this program cannot restart the machine"))?;
        self.session.batteries.replace(path, contents, &self.timeline.at_frame_start())?;
        self.restart()
    }
}
