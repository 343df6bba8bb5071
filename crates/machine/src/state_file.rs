//! The state file. `docs/states.md` describes the format.

mod parts;

use std::borrow::Cow;
use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use serde::{Deserialize, Serialize};

use crate::encoding::{decode, encode};
use crate::identity::MachineId;
use crate::input::TypedText;
use crate::mixer::{FilterState, Mixer};
use crate::{Config, Machine, Part, Snapshot, rollback_state};
use parts::StoredParts;

const MAGIC: &[u8; 8] = msx1_media::STATE_MAGIC;
const VERSION: u32 = 2;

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

pub(crate) fn header(magic: &[u8; 8], version: u32) -> [u8; 12] {
    let mut header = [0; 12];
    header[..8].copy_from_slice(magic);
    header[8..].copy_from_slice(&version.to_le_bytes());
    header
}

/// What follows a [`header`] of version `newest` or an earlier one.
pub(crate) fn after_header<'a>(
    file: &'a [u8],
    magic: &[u8; 8],
    newest: u32,
) -> Result<&'a [u8], StateError> {
    let after_magic = file.strip_prefix(magic).ok_or(StateError::NotAState)?;
    let (version, rest) = after_magic.split_first_chunk().ok_or_else(cut_short)?;
    match u32::from_le_bytes(*version) {
        version if version > newest => Err(StateError::Newer(version)),
        _ => Ok(rest),
    }
}

/// What lies between a [`header`] and the [`checksum`] that ends a file.
pub(crate) fn checked_contents<'a>(
    file: &'a [u8],
    magic: &[u8; 8],
    newest: u32,
) -> Result<&'a [u8], StateError> {
    let rest = after_header(file, magic, newest)?;
    let (contents, sum) = rest.split_last_chunk().ok_or_else(cut_short)?;
    if *sum != checksum(&file[..file.len() - sum.len()]) {
        return Err(damaged("its checksum is wrong, so it was cut short or altered"));
    }
    Ok(contents)
}

pub(crate) fn cut_short() -> StateError {
    damaged("it is cut short")
}

fn unwrapped(file: &[u8]) -> Result<Cow<'_, [u8]>, StateError> {
    msx1_media::retroarch::unwrap_state(file)
        .ok_or_else(|| damaged("RetroArch's wrapping is cut short, altered or too large"))
}

pub(crate) fn checksum(bytes: &[u8]) -> [u8; 4] {
    crc32fast::hash(bytes).to_le_bytes()
}

impl Contents {
    fn pack(&self) -> Vec<u8> {
        let mut packer =
            DeflateEncoder::new(header(MAGIC, VERSION).to_vec(), Compression::default());
        let mut file = packer
            .write_all(&encode(self))
            .and_then(|()| packer.finish())
            .expect("a Vec takes any write");
        file.extend(checksum(&file));
        file
    }

    fn unpack(file: &[u8], machine: &Machine) -> Result<Self, StateError> {
        let packed = checked_contents(file, MAGIC, VERSION)?;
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
            filter: self.board.speaker.mixer().map(Mixer::portable_filter_state),
            typed: self.planned.text,
        };
        contents.pack()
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
        if file.starts_with(rollback_state::MAGIC) {
            return self.load_state_file(&rollback_state::to_state_file(&file, self)?);
        }
        self.load_state_file(&file)
    }

    pub(crate) fn load_state_file(&mut self, file: &[u8]) -> Result<(), StateError> {
        let contents = Contents::unpack(file, self)?;
        let (config, difference) = contents.fit(&self.config)?;
        if let Some((saved, running)) = difference {
            let (part, saved, running) =
                (saved.title().into(), saved.description(), running.description());
            return Err(StateError::Mismatch { part, saved, running });
        }
        let mut loaded = Self::new(config).map_err(damaged)?;
        loaded.take_over_media(self);
        loaded.restore(&contents.snapshot).map_err(damaged)?;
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
        let file = unwrapped(file).ok()?;
        let file = rollback_state::base(&file).unwrap_or(&file);
        let (_, difference) = Contents::unpack(file, self).ok()?.fit(&self.config).ok()?;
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
