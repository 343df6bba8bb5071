//! The set from which the host changes disks or, on a machine with no drive, tapes.

use msx1_machine::{Action, Drive};
use msx1_media::MAX_SET_SIZE;

use super::HostedGame;
use crate::error::{Error, Result};
use crate::setup::Medium;

impl HostedGame {
    /// The names of the disks or, on a machine with no drive, of the tapes.
    pub fn media(&self) -> &[String] {
        let names = &self.session.media;
        if self.machine.floppy().is_some() { &names.disk_names } else { &names.tape_names }
    }

    /// Which of them is in drive A or in the deck.
    pub fn inserted(&self) -> Option<u8> {
        let in_deck = self.machine.deck().inserted();
        self.machine.floppy().map_or(in_deck, |floppy| floppy.inserted(Drive::A))
    }

    /// Puts one of them in, or takes out the one that is there.
    pub fn insert(&mut self, index: Option<u8>) {
        self.machine.apply(match self.machine.floppy() {
            Some(_) => Action::InsertDisk { drive: Drive::A, disk: index },
            None => Action::InsertTape(index),
        });
    }

    /// Puts another at the end of the set. Earlier states no longer load.
    pub fn add(&mut self, medium: Medium) -> Result {
        match (&medium, self.machine.floppy()) {
            (Medium::Disk(_), None) => return Err(Error::new("only a disk's game has a drive")),
            (Medium::Tape(_), Some(_)) => return Err(Error::new("this game's set is of disks")),
            _ if self.media().len() >= MAX_SET_SIZE => {
                return Err(Error::new(format_args!("a set may have {MAX_SET_SIZE} parts")));
            }
            _ => {}
        }
        self.save_all()?;
        let mut setup = self.setup.clone();
        setup.add(medium);
        self.session.batteries.release_claims();
        let next = Self::start(setup, self.session.storage.clone())?;
        let machine = self.machine.with_media_of(&next.machine);
        self.machine = machine.ok_or(Error::new("the machine cannot take that"))?;
        self.machine.set_sample_rate(Some(Self::SAMPLE_RATE));
        (self.setup, self.session, self.states) = (next.setup, next.session, next.states);
        self.load_watch = Default::default();
        self.saves = next.saves;
        Ok(())
    }
}
