//! The states that are kept for a cartridge: numbered slots, and where it was last left.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use msx1_machine::Machine;

use crate::{files, folders};

const COUNT: u8 = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slot {
    Numbered(u8),
    Resume,
}

/// The number `step` after `number`, going round.
pub fn stepped(number: u8, step: i8) -> u8 {
    (number as i8 - 1 + step).rem_euclid(COUNT as i8) as u8 + 1
}

pub struct Slots {
    /// None if there is no home folder.
    folder: Option<PathBuf>,
}

impl Slots {
    pub fn of(machine: &Machine) -> Self {
        let cartridge = machine.config().cartridges.iter().flatten().next();
        // The bundled cartridge's states carry it, and so outlive a change of its hash.
        let key = match cartridge {
            _ if machine.config().cartridge_is_bundled => "bundled".into(),
            Some(cartridge) => folders::cartridge_key(cartridge),
            None => "none".into(),
        };
        Self { folder: folders::data_folder().ok().map(|data| data.join("states").join(key)) }
    }

    fn folder(&self) -> Result<&PathBuf> {
        self.folder.as_ref().context("cannot find the home folder; set HOME")
    }

    fn path(&self, slot: Slot) -> Result<PathBuf> {
        Ok(self.folder()?.join(match slot {
            Slot::Numbered(number) => format!("slot-{number}.state"),
            Slot::Resume => "resume.state".into(),
        }))
    }

    pub fn is_empty(&self, slot: Slot) -> bool {
        !self.path(slot).is_ok_and(|path| path.exists())
    }

    pub fn read(&self, slot: Slot) -> Result<Option<Vec<u8>>> {
        if self.is_empty(slot) {
            return Ok(None);
        }
        let path = self.path(slot)?;
        files::read_raw(&path).map(Some).with_context(|| path.display().to_string())
    }

    /// Fills or empties a slot. Returns what it held, which is also kept as `NAME.old.state`.
    pub fn replace(&self, slot: Slot, state: Option<&[u8]>) -> Result<Option<Vec<u8>>> {
        let path = self.path(slot)?;
        fs::create_dir_all(self.folder()?).with_context(|| files::cannot_write(&path))?;
        let old = self.read(slot)?;
        if let Some(old) = &old {
            files::write_atomically(&path.with_extension("old.state"), old)?;
        }
        match state {
            Some(state) => files::write_atomically(&path, state)?,
            None if old.is_none() => {}
            None => fs::remove_file(&path).with_context(|| files::cannot_write(&path))?,
        }
        Ok(old)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_go_round() {
        assert_eq!([stepped(1, 1), stepped(9, 1), stepped(1, -1)], [2, 1, 9]);
    }

    #[test]
    fn a_replaced_state_is_returned_and_kept() {
        let data = tempfile::tempdir().unwrap();
        let slots = Slots { folder: Some(data.path().join("new")) };
        let slot = Slot::Numbered(3);
        assert_eq!(slots.replace(slot, Some(b"first")).unwrap(), None);
        assert_eq!(slots.replace(slot, Some(b"second")).unwrap().unwrap(), b"first");
        assert_eq!(fs::read(data.path().join("new/slot-3.old.state")).unwrap(), b"first");
        assert_eq!(slots.replace(slot, None).unwrap().unwrap(), b"second");
        assert_eq!(slots.read(slot).unwrap(), None);
    }
}
