//! The state file. `docs/internals/formats.md` describes the format.
//!
//! Saving packs the machine's parts and a [`Snapshot`]. Loading reads them back, builds a machine
//! of those parts, restores the snapshot on it, and only then puts it in the running one's place.

mod parts;

use std::borrow::Cow;
use std::io::Read;

use flate2::read::DeflateDecoder;
use serde::{Deserialize, Serialize};

use crate::encoding::{decode, deflate, encode};
use crate::file_format::{FileFormat, FormatError};
use crate::identity::MachineId;
use crate::input::TypedText;
use crate::mixer::FilterState;
use crate::{Config, Machine, Part, Snapshot, quick_state, rollback_state};
use parts::StoredParts;

const VERSION: u32 = 2;
const FORMAT: FileFormat = FileFormat { magic: msx1_media::STATE_MAGIC, version: VERSION };

/// What a state may unpack to beyond the machine's own memory: room for the built-in ROMs, and for
/// a state of some other machine to be refused for the right reason.
const UNPACKED_ALLOWANCE: usize = 16 << 20;

/// Why a state file was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StateError {
    /// It does not start as one does.
    #[error("this is not an msx1 state file")]
    NotAState,
    /// It has a later format version.
    #[error(
        "this state has format version {0}, newer than the {VERSION} that this msx1 reads; use a newer msx1"
    )]
    Newer(u32),
    /// It is cut short, altered or impossible.
    #[error("this state is damaged: {0}")]
    Damaged(String),
    /// It was saved on a machine with another part.
    #[error(
        "this state does not match the machine: it was saved with {saved} as the {part}, not {running}"
    )]
    Mismatch {
        /// Which part, such as "BIOS".
        part: String,
        /// What the state has there.
        saved: String,
        /// What the machine has.
        running: String,
    },
}

impl From<FormatError> for StateError {
    fn from(error: FormatError) -> Self {
        match error {
            FormatError::OtherKind => Self::NotAState,
            FormatError::Newer(version) => Self::Newer(version),
            FormatError::Damaged(cause) => damaged(cause),
        }
    }
}

pub(crate) fn damaged(cause: impl ToString) -> StateError {
    StateError::Damaged(cause.to_string())
}

/// Version 2 only adds fields, so this reads both.
#[derive(Serialize, Deserialize)]
struct Contents {
    #[serde(rename = "parts")]
    parts: StoredParts,
    #[serde(rename = "snapshot")]
    snapshot: Snapshot,
    /// Present if the machine was making sound, so that the wave can go on without a seam.
    #[serde(rename = "echo")]
    filter: Option<FilterState>,
    #[serde(rename = "typed", default)]
    typed: Option<TypedText>,
}

fn unwrapped(file: &[u8]) -> Result<Cow<'_, [u8]>, StateError> {
    msx1_media::retroarch::unwrap_state(file)
        .ok_or_else(|| damaged("RetroArch's wrapping is cut short, altered or too large"))
}

impl Contents {
    /// Reads a state file or a rollback state. The second keeps its RAM apart from the snapshot.
    fn read<'a>(file: &'a [u8], machine: &Machine) -> Result<(Self, Option<&'a [u8]>), StateError> {
        if !file.starts_with(msx1_media::ROLLBACK_STATE_MAGIC) {
            return Ok((Self::unpack(file, machine)?, None));
        }
        let rollback = rollback_state::Contents::read(file)?;
        let base = Self::unpack(rollback.base, machine)?;
        let quick_state::Contents { snapshot, ram, filters: [live, recorded], .. } =
            quick_state::Contents::read(rollback.quick)?;
        let filter = if machine.sample_rate().is_some() { live } else { recorded };
        Ok((Self { snapshot, filter: filter.map(FilterState::for_any_rate), ..base }, Some(ram)))
    }

    fn unpack(file: &[u8], machine: &Machine) -> Result<Self, StateError> {
        let packed = FORMAT.read_with_checksum(file)?;
        let disks = machine.config.floppy.iter().flat_map(|floppy| &floppy.disks);
        let originals: usize = disks.map(|disk| disk.original().len()).sum();
        let (mut message, largest) =
            (Vec::new(), UNPACKED_ALLOWANCE + machine.quick_state_size() + originals);
        let mut unpacker = DeflateDecoder::new(packed).take(largest as u64 + 1);
        if unpacker.read_to_end(&mut message).map_err(damaged)? > largest {
            let limit = largest >> 20;
            return Err(damaged(format!(
                "it unpacks to more than {limit} MB, too much for this machine"
            )));
        }
        decode(&message).map_err(damaged)
    }

    /// The machine on which it would go on, and the first part that stops it: as it was saved, and
    /// as that machine has it.
    fn fit(&self, running: &Config) -> Result<(Config, Option<(Part, Part)>), StateError> {
        let mut config = self.parts.adapt(running)?;
        if self.snapshot.has_recorder() {
            config.recordings.get_or_insert_default();
        }
        let saved = self.parts.id(&self.snapshot, running)?;
        let difference = saved.difference(&MachineId::of(&config));
        Ok((config, difference))
    }
}

impl Machine {
    /// The bytes of a state file.
    pub fn save_state(&self) -> Vec<u8> {
        let contents = Contents {
            parts: StoredParts::of(&self.config),
            snapshot: self.snapshot(),
            filter: self.board.speaker.mixer().map(|it| it.filter_state().for_any_rate()),
            typed: self.planned.text,
        };
        FORMAT.write_with_checksum(&deflate(&encode(&contents)))
    }

    /// Goes to the state in a file, which may be a [rollback state](crate::RollbackStates) as
    /// RetroArch saves one. It keeps its [outputs](Self::outputs) and its
    /// [planned input](Self::plan_input), and forgets the other actions that were scheduled.
    ///
    /// If the file is from a version that had other built-in ROMs or detected another mapper, or
    /// has other [made-up disks](crate::Floppy::disks_are_made_up), the machine goes on with those.
    /// If it has a recorder, so does the machine; if it has none, the machine keeps its recordings.
    /// After an error nothing has changed.
    pub fn load_state(&mut self, file: &[u8]) -> Result<(), StateError> {
        let file = unwrapped(file)?;
        let (contents, ram) = Contents::read(&file, self)?;
        let (config, difference) = contents.fit(&self.config)?;
        if let Some((saved, running)) = difference {
            let (part, saved, running) =
                (saved.title().into(), saved.description(), running.description());
            return Err(StateError::Mismatch { part, saved, running });
        }
        let mut loaded = Self::new(config).map_err(damaged)?;
        loaded.take_over_media(self);
        loaded.restore_with_ram(&contents.snapshot, ram).map_err(damaged)?;
        loaded.planned.text = contents.typed;
        loaded.inherit_autostart(&self.planned);
        loaded.set_outputs(self.outputs());
        loaded.board.speaker.resume([contents.filter.as_ref(); 2]);
        self.replace_with(loaded);
        Ok(())
    }

    /// The part that this machine would need in order to load a state file, if that is what
    /// [`load_state`](Self::load_state) refuses it for.
    pub fn part_needed_for(&self, file: &[u8]) -> Option<Part> {
        let (contents, _) = Contents::read(&unwrapped(file).ok()?, self).ok()?;
        let (_, difference) = contents.fit(&self.config).ok()?;
        difference.map(|(saved, _)| saved)
    }

    /// Takes what `other` has written, so that the counts of writes go on from there.
    fn take_over_media(&mut self, other: &Self) {
        self.board.deck.take_over(&other.board.deck);
        if let (Some(ours), Some(theirs)) = (&mut self.board.floppy, &other.board.floppy) {
            let mut disks = ours.disks().iter().zip(theirs.disks());
            if disks.all(|(ours, theirs)| ours.original() == theirs.original()) {
                ours.clone_from(theirs);
            }
        }
    }

    /// Puts `other` in its place, as a jump that keeps the outputs and the planned input.
    pub(crate) fn replace_with(&mut self, mut other: Self) {
        other.set_outputs(self.outputs());
        other.inherit_input(&self.planned);
        other.jumps = self.jumps + 1;
        *self = other;
    }
}
