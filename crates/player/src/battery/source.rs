//! The parts of a machine that keep what a program has saved.

use std::path::PathBuf;
use std::sync::Arc;

use msx1_machine::fdc::{Controller, Disk};
use msx1_machine::slots::Cartridge;
use msx1_machine::{Config, Machine, Recordings};

use super::changed_files;
use crate::error::{Error, Result};
use crate::setup::LoadedDisk;
use crate::storage::{self, Storage};

/// Each says what it was when the game started, since the debugger can put in another game.
#[derive(Clone)]
pub enum SaveSource {
    /// A cartridge's SRAM or flash.
    Cartridge { index: usize, cartridge: Cartridge },
    /// A disk from an image. Its file is a whole .dsk image.
    Disk { index: usize, key: String, original: Arc<[u8]> },
    /// A made-up disk, known by the name of its first file.
    Files { index: usize, key: String, first_name: Option<String> },
    /// The deck's recordings.
    Tape { key: String, cartridge: Option<Cartridge>, tapes: Vec<String> },
}

fn first_name(disk: &Disk) -> Option<String> {
    msx1_media::disk::files_on(disk.original()).ok()?.into_iter().next().map(|file| file.name)
}

fn tape_hashes(config: &Config) -> Vec<String> {
    config.tapes.iter().map(|tape| tape.sha1().into()).collect()
}

impl SaveSource {
    /// All that the machine has: cartridges, then disks, then the deck. `key` is the game's.
    pub fn all<'a>(
        config: &Config,
        disks: impl Iterator<Item = &'a LoadedDisk>,
        key: &str,
    ) -> Vec<Self> {
        let cartridges = config.cartridges.iter().enumerate().filter_map(|(index, cartridge)| {
            let cartridge = cartridge.clone().filter(|it| it.battery_size().is_some())?;
            Some(Self::Cartridge { index, cartridge })
        });
        let in_machine = config.floppy.iter().flat_map(|floppy| &floppy.disks);
        let disks = disks.zip(in_machine).enumerate().map(|(index, (loaded, disk))| {
            let key = loaded.key.clone();
            match loaded.is_made_up {
                true => Self::Files { index, key, first_name: first_name(disk) },
                false => Self::Disk { index, key, original: disk.original().clone() },
            }
        });
        let (cartridge, tapes) = (config.cartridges[0].clone(), tape_hashes(config));
        cartridges.chain(disks).chain([Self::Tape { key: key.into(), cartridge, tapes }]).collect()
    }

    /// What people call its file.
    pub fn label(&self) -> String {
        match self {
            Self::Cartridge { .. } => "Battery save".into(),
            Self::Disk { index, .. } => format!("Disk {}", index + 1),
            Self::Files { index, .. } => format!("Files saved on disk {}", index + 1),
            Self::Tape { .. } => "Saves on tape".into(),
        }
    }

    /// Its file in the data folder.
    pub fn usual_path(&self, storage: &dyn Storage) -> Result<PathBuf> {
        match self {
            Self::Cartridge { cartridge, .. } => storage::battery_file(storage, cartridge),
            Self::Disk { key, .. } => storage::save_file(storage, key, "dsk"),
            Self::Files { key, .. } => storage::save_file(storage, key, "files"),
            Self::Tape { key, .. } => storage::save_file(storage, key, "tape"),
        }
    }

    /// Puts what a file holds into a machine that is yet to be built. Returns the names of the files
    /// on a made-up disk that the host's newer ones have set aside.
    pub fn fill(&mut self, config: &mut Config, file: &[u8]) -> Result<Vec<String>> {
        let disks = config.floppy.as_mut().map_or(&mut [][..], |floppy| &mut floppy.disks);
        let mut outdated = Vec::new();
        match self {
            Self::Cartridge { index, cartridge } => {
                *cartridge = cartridge.with_battery(file).map_err(Error::new)?;
                config.cartridges[*index] = Some(cartridge.clone());
            }
            &mut Self::Disk { index, .. } => {
                disks[index] = disks[index].with_contents(file).map_err(Error::new)?;
            }
            &mut Self::Files { index, .. } => {
                (disks[index], outdated) = changed_files::apply(file, &disks[index])?;
            }
            Self::Tape { .. } => {
                config.recordings = Some(Recordings::from_bytes(file).map_err(Error::new)?);
            }
        }
        Ok(outdated)
    }

    /// A count that rises when it is written to.
    #[inline]
    pub fn writes(&self, machine: &Machine) -> u64 {
        match self {
            Self::Cartridge { .. } => machine.slots().battery_writes(),
            Self::Disk { .. } | Self::Files { .. } => {
                machine.floppy().map_or(0, Controller::writes)
            }
            Self::Tape { .. } => machine.deck().writes(),
        }
    }

    /// The disk, if it is one.
    pub fn disk<'a>(&self, machine: &'a Machine) -> Option<&'a Disk> {
        let (&Self::Disk { index, .. } | &Self::Files { index, .. }) = self else { return None };
        machine.floppy()?.disks().get(index)
    }

    /// What its file is to hold, unless the machine has another game now.
    pub fn contents(&self, machine: &Machine) -> Option<Vec<u8>> {
        let config = machine.config();
        match self {
            &Self::Cartridge { index, ref cartridge } => {
                config.cartridges[index].as_ref().filter(|&it| it == cartridge)?;
                machine.slots().battery(config.cartridge_slots[index])
            }
            Self::Disk { original, .. } => {
                self.disk(machine).filter(|disk| disk.original() == original).map(Disk::image)
            }
            Self::Files { first_name: name, .. } => {
                let is_made_up = config.floppy.as_ref()?.disks_are_made_up;
                let disk = self.disk(machine).filter(|it| is_made_up && first_name(it) == *name);
                changed_files::of(disk?).ok()
            }
            Self::Tape { cartridge, tapes, .. } => {
                let [ours, theirs] = [cartridge, &config.cartridges[0]].map(Option::as_ref);
                let is_same_cartridge = config.cartridge_is_bundled && ours.is_some()
                    || ours.map(Cartridge::image) == theirs.map(Cartridge::image);
                let recordings = machine.deck().recordings();
                recordings
                    .filter(|_| is_same_cartridge && tape_hashes(config) == *tapes)
                    .map(Recordings::to_bytes)
            }
        }
    }
}
