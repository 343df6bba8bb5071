//! A state that is quick enough to save every frame. Numbers are little-endian.
//!
//! | Bytes | Contents |
//! |---|---|
//! | 8 | `MSX1QUIK` |
//! | 4 | Format version: 1 |
//! | 4 | The length of the map. Saving over a quick state clears only as far as that one reached |
//! | any | [`Contents`] as one MessagePack map. Its snapshot has an empty RAM |
//! | the rest | Zeros, up to the size of the largest state that the machine can have |
//!
//! A recorder adds 417 KB to that size, and each disk a little more than its own.

use serde::{Deserialize, Serialize};

use crate::encoding::{decode, encode_into, encoded_size};
use crate::file_format::FileFormat;
use crate::identity::MachineId;
use crate::mixer::FilterState;
use crate::state_file::damaged;
use crate::{Machine, Snapshot, StateError, freeze};

const FORMAT: FileFormat = FileFormat { magic: b"MSX1QUIK", version: 1 };

/// More than the CPU, the PSG, the registers of the VDP and the sound filters can take.
const ROOM_FOR_REGISTERS: usize = 4096;

#[derive(Serialize, Deserialize)]
pub(crate) struct Contents<'a> {
    /// A CRC-32 of all the machine's parts.
    #[serde(rename = "machine")]
    machine: u32,
    #[serde(rename = "snapshot")]
    pub snapshot: Snapshot,
    /// It stands apart from the snapshot, so that it is copied only once each way.
    #[serde(rename = "ram", with = "serde_bytes")]
    pub ram: &'a [u8],
    /// Those of the live and the recorded sound.
    #[serde(rename = "filters")]
    pub filters: [Option<FilterState>; 2],
}

impl<'a> Contents<'a> {
    pub fn read(state: &'a [u8]) -> Result<Self, StateError> {
        let after_length = FORMAT.after_header(state)?.get(size_of::<u32>()..);
        decode(after_length.unwrap_or_default()).map_err(damaged)
    }
}

/// The buffer is shorter than [`Machine::quick_state_size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the buffer is too short for a quick state of this machine")]
#[non_exhaustive]
pub struct BufferTooShort;

impl Machine {
    /// The length of every quick state of this machine.
    pub fn quick_state_size(&self) -> usize {
        *self.quick_state_size.get_or_init(|| {
            let floppy = self.floppy().map(|it| encoded_size(&it.largest_state()));
            ROOM_FOR_REGISTERS
                + freeze::LARGEST_STATE
                + msx1_vdp::VRAM_SIZE
                + self.board.slots.max_state_size()
                + self.board.deck.max_state_size()
                + floppy.map_or(0, |size| ROOM_FOR_REGISTERS + size)
        })
    }

    /// Fills `buffer` with the machine's state, for run-ahead and rollback. Unlike a
    /// [state file](Self::save_state) it is not compressed and holds no ROM.
    ///
    /// ```
    /// use msx1_machine::{Config, Machine, Standard};
    ///
    /// let mut machine = Machine::new(Config::new(Standard::Ntsc))?;
    /// let mut state = vec![0; machine.quick_state_size()];
    /// machine.save_quick_state(&mut state)?;
    /// machine.run_frame();
    /// machine.load_quick_state(&state)?;
    /// assert_eq!(machine.frame(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn save_quick_state(&self, buffer: &mut [u8]) -> Result<(), BufferTooShort> {
        let header = FORMAT.header();
        let (start, rest) = buffer.split_first_chunk_mut().ok_or(BufferTooShort)?;
        let (length, room) = rest.split_first_chunk_mut().ok_or(BufferTooShort)?;
        // Most of the room may never be used, and an earlier quick state has cleared it.
        let was_used =
            if *start == header { u32::from_le_bytes(*length) as usize } else { usize::MAX };
        (*start, *length) = (header, u32::MAX.to_le_bytes());
        let contents = Contents {
            machine: self.identity_checksum(),
            snapshot: self.snapshot_with(self.board.slots.state_without_ram()),
            ram: self.board.slots.ram(),
            filters: self.board.speaker.filter_states(),
        };
        let (size, used) = (room.len(), encode_into(room, &contents));
        room.get_mut(used..was_used.min(size).max(used)).ok_or(BufferTooShort)?.fill(0);
        *length = (used as u32).to_le_bytes();
        Ok(())
    }

    /// Goes to a quick state of a machine with the same parts and ROMs. RAM stays where it is in
    /// the host's memory, and the sound goes on as it would have from there, sample for sample.
    ///
    /// Like [`restore`](Self::restore), it forgets the actions that were scheduled. After an error
    /// nothing has changed.
    pub fn load_quick_state(&mut self, state: &[u8]) -> Result<(), StateError> {
        let Contents { machine, snapshot, ram, filters } = Contents::read(state)?;
        if machine != self.identity_checksum() {
            return Err(damaged("it is of a machine with other parts or ROMs"));
        }
        self.restore_with_ram(&snapshot, Some(ram)).map_err(damaged)?;
        self.board.speaker.resume(filters.each_ref().map(Option::as_ref));
        Ok(())
    }

    /// A CRC-32 of all the machine's parts. It is worked out once, since it hashes the ROMs.
    pub(crate) fn identity_checksum(&self) -> u32 {
        *self.identity_checksum.get_or_init(|| {
            let parts = MachineId::of(&self.config).parts();
            let lines = parts.iter().map(|part| format!("{}: {}\n", part.key(), part.value()));
            crc32fast::hash(lines.collect::<String>().as_bytes())
        })
    }
}
