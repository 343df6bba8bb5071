//! Everything that can be done to a running machine. Replays and history are lists of these.

use msx1_z80::Register;
use serde::{Deserialize, Serialize};

use crate::{Drive, FrozenByte, Port, Switch, Time, input_file};

/// Something that a person does to the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Closes a contact.
    Press(Switch),
    /// Opens it.
    Release(Switch),
    /// Moves the mouse in a port, if there is one.
    MoveMouse {
        /// Which.
        port: Port,
        /// Counts to the right.
        right: i16,
        /// Counts towards the user.
        down: i16,
    },
    /// Pushes the reset button. It acts between two instructions, and memory is kept.
    Reset,
    /// Changes a byte, between two instructions, if the CPU sees RAM there.
    Poke {
        /// Where.
        address: u16,
        /// To what.
        value: u8,
    },
    /// Writes a byte as the CPU would, between two instructions, so it reaches a mapper's registers.
    Write {
        /// Where.
        address: u16,
        /// What.
        value: u8,
    },
    /// Changes a byte of VRAM, between two instructions.
    PokeVram {
        /// Where.
        address: u16,
        /// To what.
        value: u8,
    },
    /// Changes a register of the CPU, between two instructions.
    SetRegister(Register, u16),
    /// Puts the tape with this index in [`Config::tapes`](crate::Config::tapes) into the deck, at
    /// its start, between two instructions. `None`, or an index with no tape, empties the deck.
    InsertTape(Option<u8>),
    /// Winds the tape to so many T-states from its start, or to its end, between two instructions.
    WindTape(Time),
    /// Changes the disk in a drive, between two instructions.
    InsertDisk {
        /// Which drive.
        drive: Drive,
        /// The index in [`Floppy::disks`](crate::Floppy::disks). A disk that is in the other drive
        /// leaves it. `None`, or an index with no disk, empties the drive.
        disk: Option<u8>,
    },
    /// Sets a byte of RAM, between two instructions, and again as each frame starts. If HL points
    /// at it just then, it is set a frame later. It stays frozen through a reset.
    Freeze(FrozenByte),
    /// Leaves the byte at this address to the program again.
    Unfreeze(u16),
}

impl Action {
    /// Whether an input file's event has the same effect if it is done twice.
    pub(crate) fn is_repeatable(self) -> bool {
        let changes_media =
            matches!(self, Self::InsertTape(_) | Self::WindTape(_) | Self::InsertDisk { .. });
        !changes_media && !matches!(self, Self::MoveMouse { .. } | Self::Reset)
    }
}

/// Stands for the actions of one instant that are not [repeatable](Action::is_repeatable).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fingerprint {
    #[serde(rename = "time")]
    time: Time,
    /// A CRC-32 of their words in an input file.
    #[serde(rename = "crc32")]
    checksum: u32,
}

impl Fingerprint {
    /// That of the last instant which has such actions.
    pub fn of(events: &[(Time, Action)]) -> Self {
        let mut fingerprint = Self::default();
        events.iter().for_each(|&(time, action)| fingerprint.add(time, action));
        fingerprint
    }

    pub fn add(&mut self, time: Time, action: Action) {
        if !action.is_repeatable() {
            let earlier = if time == self.time { self.checksum } else { 0 };
            let mut hasher = crc32fast::Hasher::new_with_initial(earlier);
            hasher.update(input_file::words(action).unwrap_or_default().as_bytes());
            *self = Self { time, checksum: hasher.finalize() };
        }
    }
}
