//! Saving and restoring a controller.

use serde::{Deserialize, Serialize};

use crate::clock::ticks;
use crate::drives::Latches;
use crate::mechanism::Mechanism;
use crate::wd2793::Wd2793;
use crate::{Changes, Controller, Disk, SECTOR_SIZE, Time};

/// All of a [`Controller`] but its disks' original images. It shares the written sectors with the
/// controller, so it is cheap to take and to clone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    #[serde(rename = "time")]
    time: Time,
    #[serde(rename = "wd2793")]
    chip: Wd2793,
    #[serde(rename = "latches")]
    latches: Latches,
    #[serde(rename = "drives")]
    mechanisms: [Mechanism; 2],
    #[serde(rename = "changes")]
    changes: Vec<Changes>,
}

/// A [`State`] is one that the controller cannot reach, or is for other disks.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("invalid disk controller state: {0}")]
pub struct InvalidState(&'static str);

impl State {
    /// The time that the controller had been run to.
    pub fn time(&self) -> Time {
        self.time
    }

    /// Makes it a state of a set that has `disk` at its end as well.
    pub fn add_disk(&mut self, disk: &Disk) {
        self.changes.push(disk.changes().clone());
    }

    /// The bytes of heap that it holds and does not share with `other`.
    pub fn size_beyond(&self, other: Option<&Self>) -> usize {
        let disks = self.changes.iter().enumerate().map(|(index, changes)| {
            let others = other.and_then(|other| other.changes.get(index));
            size_of::<Changes>() + changes.size_beyond(others)
        });
        self.chip.heap_size() + disks.sum::<usize>()
    }
}

impl Controller {
    /// The state, for [`restore`](Self::restore).
    pub fn state(&self) -> State {
        State {
            time: self.time,
            chip: self.chip.clone(),
            latches: self.drives.latches,
            mechanisms: self.drives.mechanisms.clone(),
            changes: self.disks().iter().map(|disk| disk.changes().clone()).collect(),
        }
    }

    /// A state that takes at least as many bytes to store as any that this controller can have. It
    /// is only for measuring, and cannot be restored.
    pub fn largest_state(&self) -> State {
        let every_sector = |disk: &Disk| {
            let mut changes = Changes::default();
            for index in 0..disk.geometry().sector_count() {
                changes.insert(index, &[u8::MAX; SECTOR_SIZE]);
            }
            changes
        };
        State {
            time: 0,
            chip: Wd2793::largest(),
            latches: Latches::default(),
            mechanisms: [None; 2].map(Mechanism::new),
            changes: self.disks().iter().map(every_sector).collect(),
        }
    }

    /// Whether [`restore`](Self::restore) would take a state. One that passes cannot cause a panic.
    pub fn check(&self, state: &State) -> Result<(), InvalidState> {
        let require = |holds, fault| if holds { Ok(()) } else { Err(InvalidState(fault)) };
        let (disks, now) = (self.disks(), ticks(state.time));
        require(state.changes.len() == disks.len(), "it has another number of disks")?;
        for (changes, disk) in state.changes.iter().zip(disks) {
            let fits = changes.last_index().is_none_or(|at| at < disk.geometry().sector_count());
            require(fits, "a written sector is beyond the end of its disk")?;
        }
        for drive in &state.mechanisms {
            let has_disk = drive.disk.is_none_or(|disk| usize::from(disk) < disks.len());
            require(has_disk, "a drive holds a disk that is not in the set")?;
            require(drive.is_valid(now), "a drive's head or motor is out of range")?;
        }
        let [a, b] = &state.mechanisms;
        require(a.disk.is_none() || a.disk != b.disk, "one disk is in both drives")?;
        require(state.chip.is_valid(now), "the command's progress is out of range")
    }

    /// Goes to a state that was taken with the same disks. After an error nothing has changed.
    pub fn restore(&mut self, state: &State) -> Result<(), InvalidState> {
        self.check(state)?;
        self.time = state.time;
        self.chip.clone_from(&state.chip);
        self.drives.latches = state.latches;
        self.drives.mechanisms.clone_from(&state.mechanisms);
        for (disk, changes) in self.drives.disks.iter_mut().zip(&state.changes) {
            self.drives.writes += u64::from(disk.set_changes(changes));
        }
        Ok(())
    }
}
