//! One battery's file, and the backups that keep it from ever being lost.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::{fs, mem};

use anyhow::{Context, Result};
use msx1_machine::slots::{Cartridge, Device, SlotId, Slots};

use crate::{files, message};

/// While the disk refuses them, only the earliest backups wait in memory.
const MOST_WAITING_BACKUPS: usize = 16;

type Contents = Arc<[u8]>;

/// Shared by the frame loop and the writer, neither of which holds the lock for long.
pub struct Save {
    path: PathBuf,
    makes_folder: bool,
    ledger: Mutex<Ledger>,
}

#[derive(Clone)]
struct Ledger {
    /// What the battery holds.
    latest: Contents,
    /// Whether a game or the file put that there. A state's contents can be had again.
    is_precious: bool,
    /// Whether it has yet to be written.
    is_due: bool,
    /// What the file held when it was last read or written.
    filed: Option<Contents>,
    /// What a rewind or a state has taken out of the battery.
    backups: Vec<Contents>,
}

impl Save {
    /// A file that the user named. It may be the wrong one, so it has to fit.
    pub fn named(path: PathBuf, cartridge: &mut Cartridge) -> Result<Self> {
        let contents = load(&path, cartridge)
            .with_context(|| format!("{}: cannot be used for --battery", path.display()))?;
        Ok(Self::new(path, contents, cartridge, false))
    }

    /// A file in the data folder. One that does not fit must not keep the game from starting.
    pub fn usual(path: PathBuf, cartridge: &mut Cartridge) -> Self {
        let contents = load(&path, cartridge).unwrap_or_else(|error| {
            message::tell(format_args!(
                "{}: {error:#}; the battery starts blank, and this file becomes a backup when the game saves",
                path.display()
            ));
            None
        });
        Self::new(path, contents, cartridge, true)
    }

    fn new(
        path: PathBuf,
        found: Option<Contents>,
        cartridge: &Cartridge,
        makes_folder: bool,
    ) -> Self {
        let latest: Contents = at_power_on(cartridge).unwrap_or_default().into();
        let is_precious = found.is_some();
        let ledger =
            Ledger { latest, is_precious, is_due: false, filed: found, backups: Vec::new() };
        Self { path, makes_folder, ledger: Mutex::new(ledger) }
    }

    fn ledger(&self) -> MutexGuard<'_, Ledger> {
        self.ledger.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes note of the battery's contents.
    pub fn update(&self, contents: Vec<u8>, has_jumped: bool) {
        let ledger = &mut *self.ledger();
        if *ledger.latest == *contents {
            return;
        }
        let old = mem::replace(&mut ledger.latest, contents.into());
        if has_jumped && ledger.is_precious && ledger.backups.len() < MOST_WAITING_BACKUPS {
            ledger.backups.push(old);
        }
        (ledger.is_precious, ledger.is_due) = (!has_jumped, true);
    }

    /// Brings the files up to date, backups first. After an error the rest is still due.
    pub fn write(&self, report: &mut impl FnMut(String)) -> Result<()> {
        let Ledger { latest, is_due, filed, backups, .. } = self.ledger().clone();
        if !is_due {
            return Ok(());
        }
        if let Some(folder) = self.path.parent().filter(|_| self.makes_folder) {
            fs::create_dir_all(folder).with_context(|| files::cannot_write(&self.path))?;
        }
        for contents in backups {
            self.back_up(&contents, report)?;
            self.ledger().backups.remove(0);
        }
        // The file did not fit, or another program has saved since.
        let found = existing(&self.path).with_context(|| files::cannot_write(&self.path))?;
        if let Some(stranger) = found.filter(|found| filed.as_deref() != Some(found)) {
            self.back_up(&stranger, report)?;
        }
        files::write_atomically(&self.path, &latest)?;
        let ledger = &mut *self.ledger();
        ledger.is_due = !Arc::ptr_eq(&ledger.latest, &latest);
        ledger.filed = Some(latest);
        Ok(())
    }

    /// Adds a numbered backup, unless the last one is the same.
    fn back_up(&self, contents: &[u8], report: &mut impl FnMut(String)) -> Result<()> {
        let numbered = |number: usize| files::with_suffix(&self.path, &format!(".{number}.bak"));
        let count = (1..).take_while(|&number| numbered(number).exists()).count();
        if files::read_raw(&numbered(count)).is_ok_and(|last| last == contents) {
            return Ok(());
        }
        let path = numbered(count + 1);
        files::write_atomically(&path, contents)?;
        report(format!("the former battery save is kept as {}", path.display()));
        Ok(())
    }
}

fn existing(path: &Path) -> Result<Option<Vec<u8>>> {
    match files::read_raw(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => Ok(Some(other?)),
    }
}

/// Puts the file, if there is one, into the cartridge's battery.
fn load(path: &Path, cartridge: &mut Cartridge) -> Result<Option<Contents>> {
    let Some(found) = existing(path)? else { return Ok(None) };
    *cartridge = cartridge.with_battery(&found)?;
    Ok(Some(found.into()))
}

fn at_power_on(cartridge: &Cartridge) -> Option<Vec<u8>> {
    const SLOT: SlotId = SlotId::primary(1);
    Slots::new([(SLOT, Device::Cartridge(cartridge.clone()))]).ok()?.battery(SLOT)
}
