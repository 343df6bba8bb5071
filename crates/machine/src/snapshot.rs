//! The machine's whole state, without ROMs, tapes, the disks' originals, pixels or samples.

use msx1_psg::Psg;
use msx1_z80::Cpu;
use serde::{Deserialize, Serialize};

use crate::action::Fingerprint;
use crate::controls::Contacts;
use crate::encoding::encoded_size;
use crate::mouse::Mouse;
use crate::ppi::Ppi;
use crate::{Machine, Outputs, Time, deck, fdc, freeze, psg, slots, vdp};

/// A machine at one instant. About 80 KB, and what was written to tape or disk, which snapshots
/// share.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    #[serde(rename = "cpu")]
    cpu: Cpu,
    #[serde(rename = "vdp")]
    vdp: vdp::State,
    #[serde(rename = "psg")]
    psg: Psg,
    #[serde(rename = "slots")]
    slots: slots::State,
    #[serde(rename = "ppi")]
    ppi: Ppi,
    #[serde(rename = "contacts")]
    contacts: Contacts,
    #[serde(rename = "mice", default)]
    mice: [Mouse; 2],
    #[serde(rename = "unrepeatable", default)]
    last_unrepeatable: Fingerprint,
    #[serde(rename = "deck", default, skip_serializing_if = "Option::is_none")]
    deck: Option<deck::State>,
    #[serde(rename = "floppy", default, skip_serializing_if = "Option::is_none")]
    floppy: Option<fdc::State>,
    #[serde(rename = "frozen", default, skip_serializing_if = "Vec::is_empty")]
    frozen: Vec<freeze::Entry>,
}

/// A [`Snapshot`] that is damaged, or is of another machine.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum InvalidSnapshot {
    /// Its parts are not of the same instant, or the sound chip is of another make.
    #[error("its parts do not belong together")]
    Inconsistent,
    /// The fault is in the VDP.
    #[error(transparent)]
    Vdp(#[from] vdp::InvalidState),
    /// The fault is in the PSG.
    #[error(transparent)]
    Psg(#[from] psg::InvalidState),
    /// The fault is in the slots.
    #[error(transparent)]
    Slots(#[from] slots::InvalidState),
    /// The fault is in the cassette deck.
    #[error("the state of the cassette deck does not fit this machine: {0}")]
    Deck(&'static str),
    /// The fault is in the floppy interface.
    #[error(transparent)]
    Floppy(#[from] fdc::InvalidState),
    /// The fault is in the frozen bytes.
    #[error("its frozen bytes are too many, or out of order")]
    Frozen,
}

impl Snapshot {
    /// When it was taken.
    pub fn time(&self) -> Time {
        self.cpu.time
    }

    pub(crate) fn has_read_mouse(&self, port: usize) -> bool {
        self.mice[port].has_been_read()
    }

    pub(crate) fn sprite_counter(&self) -> vdp::SpriteCounter {
        self.vdp.sprite_counter()
    }

    pub(crate) fn has_recorder(&self) -> bool {
        self.deck.as_ref().is_some_and(deck::State::has_recorder)
    }

    /// About how much memory it takes, beyond what it shares with `other`.
    pub(crate) fn size_beyond(&self, other: Option<&Self>) -> usize {
        let (deck, floppy) =
            other.map_or((None, None), |it| (it.deck.as_ref(), it.floppy.as_ref()));
        encoded_size(&(&self.vdp, &self.slots))
            + size_of::<Self>()
            + self.deck.as_ref().map_or(0, |ours| ours.size_beyond(deck))
            + self.floppy.as_ref().map_or(0, |ours| ours.size_beyond(floppy))
    }
}

impl Machine {
    /// Takes a snapshot.
    pub fn snapshot(&self) -> Snapshot {
        self.snapshot_with(self.board.slots.state())
    }

    pub(crate) fn snapshot_with(&self, slots: slots::State) -> Snapshot {
        Snapshot {
            cpu: self.cpu.clone(),
            vdp: self.board.vdp.state(),
            psg: self.board.psg.clone(),
            slots,
            ppi: self.board.ppi,
            contacts: self.board.controls.contacts,
            mice: self.board.controls.mice,
            last_unrepeatable: self.board.controls.last_unrepeatable,
            deck: self.board.deck.state(),
            floppy: self.floppy().map(fdc::Controller::state),
            frozen: self.frozen.entries.clone(),
        }
    }

    /// Goes to a snapshot of a machine with the same [`Config`](crate::Config), and forgets the
    /// actions that were scheduled. The picture stays until it is drawn over.
    ///
    /// After an error nothing has changed.
    pub fn restore(&mut self, snapshot: &Snapshot) -> Result<(), InvalidSnapshot> {
        self.restore_with_ram(snapshot, None)
    }

    /// A machine at the same instant with the tapes and disks of `other`, which begin with its own.
    /// `None` if only `other` has a floppy interface, or if a tape that is in use is missing.
    pub fn with_media_of(&self, other: &Self) -> Option<Self> {
        let (mut config, mut snapshot) = (self.config.clone(), self.snapshot());
        config.tapes.clone_from(&other.config.tapes);
        if let Some(theirs) = &other.config.floppy {
            let (ours, state) = (config.floppy.as_mut()?, snapshot.floppy.as_mut()?);
            for disk in theirs.disks.iter().skip(ours.disks.len()) {
                state.add_disk(disk);
                ours.disks.push(disk.clone());
            }
            ours.disks_are_made_up = theirs.disks_are_made_up;
        }
        let mut machine = Self::new(config).ok()?;
        machine.restore(&snapshot).ok()?;
        Some(machine)
    }

    /// `ram` takes the place of the snapshot's own.
    pub(crate) fn restore_with_ram(
        &mut self,
        snapshot: &Snapshot,
        ram: Option<&[u8]>,
    ) -> Result<(), InvalidSnapshot> {
        let Snapshot { cpu, vdp, psg, slots, ppi, deck, floppy, frozen, .. } = snapshot;
        let is_one_instant =
            vdp.time() == cpu.time && psg.time() == cpu.time && slots.sound_time() <= cpu.time;
        if !is_one_instant || psg.chip() != self.config.psg {
            return Err(InvalidSnapshot::Inconsistent);
        }
        if !freeze::are_valid(frozen) {
            return Err(InvalidSnapshot::Frozen);
        }
        psg.validate()?;
        let board = &mut self.board;
        board.vdp.accepts(vdp)?;
        board.deck.check(deck.as_ref()).map_err(InvalidSnapshot::Deck)?;
        match (&board.floppy, floppy) {
            (Some(controller), Some(state)) if state.time() == cpu.time => {
                controller.check(state)?
            }
            (None, None) => {}
            _ => return Err(InvalidSnapshot::Inconsistent),
        }
        board.slots.restore_with_ram(slots, ram)?;
        board.vdp.restore(vdp)?;
        if let (Some(controller), Some(state)) = (&mut board.floppy, floppy) {
            controller.restore(state)?;
        }
        board.deck.restore(deck.as_ref(), *ppi, cpu.time);
        self.cpu.clone_from(cpu);
        board.psg.clone_from(psg);
        board.ppi = *ppi;
        board.controls.contacts = snapshot.contacts;
        board.controls.mice = snapshot.mice;
        board.controls.last_unrepeatable = snapshot.last_unrepeatable;
        board.controls.scheduled.clear();
        board.debug_writes.clear();
        self.frozen.entries.clone_from(frozen);
        self.plan_refreeze();
        self.jumps += 1;

        // The mixers start afresh, and must not be told what a cartridge played before now.
        let outputs = self.outputs();
        self.set_outputs(Outputs { sample_rate: None, recording_rate: None, ..outputs });
        self.board.slots.run_sound_until(cpu.time, |_, _| {});
        self.set_outputs(outputs);
        Ok(())
    }
}
