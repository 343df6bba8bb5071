//! Finding the setup that a state was saved with, since the menu can change the machine.

use msx1_machine::slots::Reason;
use msx1_machine::{Machine, Part, Socket};

use super::{Games, Recent};
use crate::library::Opened;
use crate::setup::{LoadedDisk, Medium, SRAM_BOARD, Setup, Slot2};

impl Games {
    /// The tapes and disks that have been put in beside the game's own.
    pub(crate) fn added_media(&self) -> Vec<Medium> {
        let (own, all) = (&self.current.setup.media, &self.running.media);
        let tapes = all.tapes.iter().skip(own.tapes.len()).cloned().map(Medium::Tape);
        tapes
            .chain(all.all_disks().skip(own.all_disks().count()).cloned().map(Medium::Disk))
            .collect()
    }

    /// A disk with nothing on it, which is this game's own.
    pub(crate) fn blank_disk(&self) -> Medium {
        Medium::Disk(LoadedDisk::blank(self.current.setup.fixed_key()))
    }

    /// The setup of this game on which `state` loads, and a machine at that state. Only what the
    /// menu can change is changed, and nothing that the host has chosen.
    pub(crate) fn fit(&self, state: &[u8]) -> Option<(Setup, Machine)> {
        let (mut setup, mut tried) = (self.running.clone(), Vec::new());
        loop {
            let mut machine = Machine::new(setup.config()).ok()?;
            let Some(part) = machine.part_needed_for(state) else {
                return machine.load_state(state).is_ok().then_some((setup, machine));
            };
            if tried.contains(&part) {
                return None;
            }
            self.supply(&mut setup, &part)?;
            tried.push(part);
        }
    }

    /// Changes `setup` so that it has `part`, if the menu could have done so.
    fn supply(&self, setup: &mut Setup, part: &Part) -> Option<()> {
        let own = &self.current.setup;
        let is_slot2_free = matches!(own.slot2, Slot2::Usual);
        match part {
            &Part::Standard(standard) if own.hardware.standard.is_none() => {
                setup.hardware.standard = Some(standard);
            }
            &Part::Mapper(Socket::First, mapper) => {
                let loaded = own.cartridge.as_ref();
                let loaded = loaded.filter(|it| it.cartridge.reason() != Reason::Requested)?;
                setup.cartridge = Some(loaded.with_mapper(mapper).ok()?);
            }
            Part::Cartridge(Socket::Second, rom) if is_slot2_free => {
                setup.slot2 = match rom {
                    None => Slot2::Empty,
                    // Which board it is comes next.
                    Some(rom) if rom.is_empty() => Slot2::Bare(SRAM_BOARD),
                    Some(rom) => {
                        let path = Recent::read(&*self.storage).path_of(&rom.sha1)?;
                        Slot2::Cartridge(self.cartridge(&path, self.read(&path).ok()?).ok()?)
                    }
                };
            }
            &Part::Mapper(Socket::Second, mapper) if is_slot2_free => {
                setup.slot2 = Slot2::Bare(mapper);
            }
            Part::Tapes(hashes) => {
                setup.media.tapes.clone_from(&own.media.tapes);
                for hash in hashes.iter().skip(own.media.tapes.len()) {
                    setup.add(self.find(hash)?);
                }
            }
            Part::Disks(disks) => {
                setup.media.disks.clone_from(&own.media.disks);
                setup.media.disks_b.clone_from(&own.media.disks_b);
                for disk in disks.iter().skip(own.media.all_disks().count()) {
                    setup.add(self.find(&disk.sha1)?);
                }
            }
            _ => return None,
        }
        Some(())
    }

    /// The tape or disk with this hash, if it has ever been inserted and is still there.
    fn find(&self, hash: &str) -> Option<Medium> {
        let mut at_hand = self.added_media().into_iter().chain([self.blank_disk()]);
        at_hand.find(|medium| medium.hash() == hash).or_else(|| {
            let path = Recent::read(&*self.storage).path_of(hash)?;
            let Opened::Media(set) = self.read(&path).ok()? else { return None };
            // A state carries a made-up disk, so its folder may have changed since.
            let is_made_up = |it: &Medium| matches!(it, Medium::Disk(disk) if disk.is_made_up);
            set.into_iter().find(|medium| medium.hash() == hash || is_made_up(medium))
        })
    }
}
