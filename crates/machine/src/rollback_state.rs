//! A quick state that any later version can load, for a host that uses one kind of state both for
//! rollback and for its users' files. Numbers are little-endian.
//!
//! | Bytes | Contents |
//! |---|---|
//! | 8 | `MSX1ROLL` |
//! | 4 | Format version: 1 |
//! | 16 | [`HostNotes`]. The libretro core keeps the frame of the last reset in 8, and a `LoadWatch` in 2 |
//! | 4 | The length of the base |
//! | any | The base: a state file of the machine at power-on, for its parts and built-in ROMs |
//! | the rest | The quick state |
//!
//! [`Machine::load_state`] reads it, bare or in RetroArch's `RASTATE` and `#RZIPv` wrappers, as the
//! base with the quick state's snapshot in place of its own.

use crate::file_format::{CUT_SHORT, FileFormat, FormatError};
use crate::{BufferTooShort, Machine, StateError};

const FORMAT: FileFormat = FileFormat { magic: msx1_media::ROLLBACK_STATE_MAGIC, version: 1 };

/// Room for the base to grow, when a state brings other built-in ROMs.
const SPARE_ROOM: usize = 16 << 10;

/// What the host wants back with a state.
pub type HostNotes = [u8; 16];

/// Saves and loads the rollback states of one machine.
///
/// Each is a state file of the machine at power-on, which names its parts and holds the built-in ROMs,
/// and then a [quick state](Machine::save_quick_state). [`Machine::load_state`] reads them too.
#[derive(Clone)]
pub struct RollbackStates {
    base: Vec<u8>,
    identity: u32,
    size: usize,
}

pub(crate) struct Contents<'a> {
    notes: HostNotes,
    pub base: &'a [u8],
    pub quick: &'a [u8],
}

impl<'a> Contents<'a> {
    pub fn read(state: &'a [u8]) -> Result<Self, FormatError> {
        let (&notes, rest) = FORMAT.after_header(state)?.split_first_chunk().ok_or(CUT_SHORT)?;
        let (&length, rest) = rest.split_first_chunk().ok_or(CUT_SHORT)?;
        let (base, quick) =
            rest.split_at_checked(u32::from_le_bytes(length) as usize).ok_or(CUT_SHORT)?;
        Ok(Self { notes, base, quick })
    }
}

impl RollbackStates {
    /// `blank` is the machine at power-on with no saves, so that two hosts' states are the same bytes.
    pub fn new(blank: &Machine) -> Self {
        let base = blank.save_state();
        let size = base.len() + SPARE_ROOM + blank.quick_state_size();
        Self { base, identity: blank.identity_checksum(), size }
    }

    /// The length of every state.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Fills `buffer` with the machine's state.
    pub fn save(
        &self,
        machine: &Machine,
        notes: HostNotes,
        mut buffer: &mut [u8],
    ) -> Result<(), BufferTooShort> {
        let (header, length) = (FORMAT.header(), self.base.len() as u32);
        for part in [&header[..], &notes, &length.to_le_bytes(), &self.base] {
            buffer.split_off_mut(..part.len()).ok_or(BufferTooShort)?.copy_from_slice(part);
        }
        machine.save_quick_state(buffer)
    }

    /// Goes to a state of any kind that [`Machine::load_state`] reads. The notes of one that has none
    /// are zeros. After an error nothing has changed.
    pub fn load(&mut self, machine: &mut Machine, state: &[u8]) -> Result<HostNotes, StateError> {
        let contents = Contents::read(state).ok();
        match &contents {
            Some(own) if own.base == self.base => machine.load_quick_state(own.quick)?,
            _ => machine.load_state(state)?,
        }
        self.follow(machine);
        Ok(contents.map(|it| it.notes).unwrap_or_default())
    }

    /// Call it when the machine may have taken other parts, as from a replay.
    pub fn follow(&mut self, machine: &Machine) {
        if machine.identity_checksum() != self.identity {
            let at_power_on = Machine::new(machine.config().clone()).expect("it was built before");
            *self = Self { size: self.size, ..Self::new(&at_power_on) };
        }
    }
}
