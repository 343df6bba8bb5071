//! The states that are kept for a game: numbered slots, and where it was last left.

use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::Player;
use super::states::{SavePoint, Undo};
use crate::error::{About, Error, Result};
use crate::storage::Storage;

pub const SLOT_COUNT: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SaveSlot {
    Numbered(u8),
    Resume,
}

impl fmt::Display for SaveSlot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbered(number) => write!(f, "slot {number}"),
            Self::Resume => f.write_str("the place that was last left"),
        }
    }
}

/// The number `step` after `number`, going round.
fn stepped(number: u8, step: i8) -> u8 {
    (number as i8 - 1 + step).rem_euclid(SLOT_COUNT as i8) as u8 + 1
}

pub struct SaveSlots {
    storage: Arc<dyn Storage>,
    /// The name of their folder.
    key: String,
}

impl SaveSlots {
    pub fn new(storage: Arc<dyn Storage>, key: String) -> Self {
        Self { storage, key }
    }

    pub fn path(&self, slot: SaveSlot) -> Result<PathBuf> {
        Ok(self.storage.data_folder()?.join("states").join(&self.key).join(match slot {
            SaveSlot::Numbered(number) => format!("slot-{number}.state"),
            SaveSlot::Resume => "resume.state".into(),
        }))
    }

    /// With no data folder, every slot is empty.
    pub fn read(&self, slot: SaveSlot) -> Result<Option<Vec<u8>>> {
        let Ok(path) = self.path(slot) else { return Ok(None) };
        self.storage.read_if_there(&path).about(path.display())
    }

    /// How long ago it was saved.
    pub fn age(&self, slot: SaveSlot) -> Option<Duration> {
        self.storage.age(&self.path(slot).ok()?)
    }

    /// Fills or empties a slot. Returns what it held, which is also kept as `NAME.old.state`.
    pub fn replace(&self, slot: SaveSlot, state: Option<&[u8]>) -> Result<Option<Vec<u8>>> {
        let (path, old) = (self.path(slot)?, self.read(slot)?);
        if let Some(old) = &old {
            self.storage.save(&path.with_extension("old.state"), old)?;
        }
        match state {
            Some(state) => self.storage.save(&path, state)?,
            None => self.storage.remove(&path).writing(&path)?,
        }
        Ok(old)
    }
}

impl Player {
    pub(super) fn step_slot(&mut self, step: i8) {
        self.slot_number = stepped(self.slot_number, step);
        let is_empty = self.slots.read(SaveSlot::Numbered(self.slot_number)) == Ok(None);
        let contents = if is_empty { "empty" } else { "saved" };
        self.interface.flash(format!("slot {}: {contents}", self.slot_number));
    }

    /// Saves in a slot, which becomes the one that the hotkeys use.
    pub(crate) fn save_slot(&mut self, number: u8) -> Result {
        self.slot_number = number;
        let point = self.save_point();
        let old = (self.slots.replace(SaveSlot::Numbered(number), Some(&point.state)))
            .about(format_args!("slot {number} is not saved"))?;
        self.undo = Some(Undo::Save { number, old });
        self.slot_recordings.insert(number, point);
        self.interface.flash(format!("saved slot {number}"));
        Ok(())
    }

    pub(crate) fn load_slot(&mut self, slot: SaveSlot) -> Result {
        let state = self.slots.read(slot)?;
        let state = state.ok_or_else(|| Error::new(format_args!("{slot} is empty")))?;
        let mut known = None;
        if let SaveSlot::Numbered(number) = slot {
            self.slot_number = number;
            known = self.slot_recordings.get(&number).filter(|point| point.state == state).cloned();
        }
        // What `go_to` has to say matters more, and so comes after this.
        self.interface.flash(format!("loaded {slot}"));
        (self.go_to(known.unwrap_or(SavePoint::of(state))))
            .about(format_args!("{slot} is not loaded"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::MemoryStorage;

    #[test]
    fn numbers_go_round() {
        assert_eq!([stepped(1, 1), stepped(9, 1), stepped(1, -1)], [2, 1, 9]);
    }

    #[test]
    fn a_replaced_state_is_returned_and_kept() {
        let slots = SaveSlots { storage: Arc::new(MemoryStorage::default()), key: "new".into() };
        let slot = SaveSlot::Numbered(3);
        assert_eq!(slots.replace(slot, Some(b"first")).unwrap(), None);
        assert_eq!(slots.replace(slot, Some(b"second")).unwrap().unwrap(), b"first");
        assert_eq!(
            slots.storage.read("data/states/new/slot-3.old.state".as_ref()).unwrap(),
            b"first"
        );
        assert_eq!(slots.replace(slot, None).unwrap().unwrap(), b"second");
        assert_eq!(slots.read(slot).unwrap(), None);
    }
}
