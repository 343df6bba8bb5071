//! What programs have saved to tape, and the file that keeps it between runs.
//!
//! The deck plays the saves newest first. The file's numbers are little-endian.
//!
//! | Bytes | Contents |
//! |---|---|
//! | 8 | `MSX1TAPE` |
//! | 4 | Format version: 1 |
//! | any | One MessagePack map: `saves`, newest first, each a map with its `blocks` |
//! | 4 | CRC-32 of all the bytes before it |
//!
//! A block has a `lead_in` in T-states, the level before it as `was_high`, and `chunks`. A chunk has
//! `packed`, raw DEFLATE that unpacks to `length` bytes. These are 16-bit words: the T-states from
//! each edge to the next, where 0xFFFF is added to the word that follows.

use std::mem::discriminant;
use std::ops::Range;
use std::sync::Arc;

use msx1_media::tape::{Tape, TapeFile, TapeFileKind};
use serde::{Deserialize, Serialize};

use super::block::Block;
use super::shared;
use crate::file_format::{FileFormat, FormatError};
use crate::{Time, encoding};

const VERSION: u32 = 1;
const FORMAT: FileFormat = FileFormat { magic: b"MSX1TAPE", version: VERSION };

/// The saves that programs have written to tape, exact to the T-state. It is cheap to clone.
///
/// A save is the blocks that were written with pauses of under three seconds, or a file's header
/// with all its data. A whole save replaces an earlier one whose files have the same types and
/// names: that one is no longer played, and is the first to go when room is needed.
#[derive(Clone, Debug, Default, Eq, Serialize, Deserialize)]
pub struct Recordings {
    /// The newest is first.
    #[serde(rename = "saves", with = "shared")]
    saves: Arc<[Save]>,
}

/// Why a file of [`Recordings`] was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordingsError {
    /// It does not start as one does.
    #[error("this is not a file of msx1's tape saves")]
    NotRecordings,
    /// It has a later format version.
    #[error(
        "these tape saves have format version {0}, newer than the {VERSION} that this msx1 reads; use a newer msx1"
    )]
    Newer(u32),
    /// It is cut short, altered or impossible.
    #[error("these tape saves are damaged: {0}")]
    Damaged(String),
}

impl From<FormatError> for RecordingsError {
    fn from(error: FormatError) -> Self {
        match error {
            FormatError::OtherKind => Self::NotRecordings,
            FormatError::Newer(version) => Self::Newer(version),
            FormatError::Damaged(cause) => Self::Damaged(cause.into()),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Save {
    #[serde(rename = "blocks", with = "shared")]
    blocks: Arc<[Block]>,
}

/// The saves that the deck plays, one after another.
#[derive(Clone)]
pub(super) struct SavesTape {
    pub tape: Tape,
    /// For each save, from its start to the first edge of its last block.
    unfinished: Arc<[Range<Time>]>,
}

impl SavesTape {
    /// Whether the save at `position` has a block that is yet to begin.
    pub fn save_goes_on_after(&self, position: Time) -> bool {
        self.unfinished.iter().any(|range| range.contains(&position))
    }

    fn of<'a>(saves: impl IntoIterator<Item = &'a Save>) -> Self {
        let length = |pulses: &[u32]| pulses.iter().copied().map(Time::from).sum::<Time>();
        let (mut pulses, mut unfinished, mut start) = (Vec::new(), Vec::new(), 0);
        for save in saves {
            let first = pulses.len();
            let last_block =
                save.blocks.iter().fold(first, |_, block| block.append_to(&mut pulses));
            unfinished.push(start..start + length(&pulses[first..last_block]));
            start += length(&pulses[first..]);
        }
        Self { tape: Tape::from_pulses(pulses), unfinished: unfinished.into() }
    }
}

impl Save {
    fn size(&self) -> usize {
        self.blocks.iter().map(Block::size).sum()
    }

    fn files(&self) -> Vec<TapeFile> {
        SavesTape::of([self]).tape.files()
    }
}

fn has_header(file: &TapeFile) -> bool {
    !matches!(file.kind, TapeFileKind::Data)
}

fn replaces(newer: &[TapeFile], older: &[TapeFile]) -> bool {
    let is_same = |(new, old): (&TapeFile, &TapeFile)| {
        new.fault.is_none()
            && new.name == old.name
            && discriminant(&new.kind) == discriminant(&old.kind)
    };
    older.first().is_some_and(has_header)
        && newer.len() >= older.len()
        && newer.iter().zip(older).all(is_same)
}

impl PartialEq for Recordings {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.saves, &other.saves) || self.saves == other.saves
    }
}

impl Recordings {
    /// The most bytes of packed signal in all. Past it, the replaced saves are dropped and then the
    /// oldest, which [`Deck::saves_dropped`](crate::Deck::saves_dropped) counts. The newest stays.
    pub const MAX_SIZE: usize = 2 * Self::MAX_SAVE_SIZE;

    /// The most bytes of packed signal in one save: room for 48 KB of any data in the standard
    /// format. A longer save is kept as far as it fits, and
    /// [`Deck::saves_too_long`](crate::Deck::saves_too_long) counts it.
    pub const MAX_SAVE_SIZE: usize = 192 << 10;

    /// How many saves it has, the replaced ones too.
    pub fn len(&self) -> usize {
        self.saves.len()
    }

    /// Whether nothing has been saved.
    pub fn is_empty(&self) -> bool {
        self.saves.is_empty()
    }

    /// The saves that have not been replaced, oldest first as they would be on a cassette.
    pub fn to_tape(&self) -> Tape {
        SavesTape::of(self.current().rev()).tape
    }

    /// The bytes of a file that [`from_bytes`](Self::from_bytes) reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        FORMAT.write_with_checksum(&encoding::encode(self))
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave, in this version or an earlier one.
    pub fn from_bytes(file: &[u8]) -> Result<Self, RecordingsError> {
        let too_large =
            || RecordingsError::Damaged("they are over the limits of their size".into());
        let message = FORMAT.read_with_checksum(file)?;
        if message.len() > 2 * Self::MAX_SIZE {
            return Err(too_large());
        }
        let recordings: Self = encoding::decode(message).map_err(RecordingsError::Damaged)?;
        recordings.is_possible_beside(0).then_some(recordings).ok_or_else(too_large)
    }

    fn size(&self) -> usize {
        self.saves.iter().map(Save::size).sum()
    }

    /// At most how much memory it holds that `other` does not share.
    pub(super) fn size_beyond(&self, other: Option<&Self>) -> usize {
        let theirs = other.map_or(&[][..], |other| &other.saves);
        if std::ptr::eq(theirs, &*self.saves) {
            return 0;
        }
        let is_own = |save: &&Save| !theirs.iter().any(|it| Arc::ptr_eq(&it.blocks, &save.blocks));
        size_of_val(&*self.saves) + self.saves.iter().filter(is_own).map(Save::size).sum::<usize>()
    }

    /// Whether it keeps to the limits, with a block of `size` on its way.
    pub(super) fn is_possible_beside(&self, size: usize) -> bool {
        self.saves.iter().all(|save| (1..=Self::MAX_SAVE_SIZE).contains(&save.size()))
            && self.size() + size <= Self::MAX_SIZE
    }

    pub(super) fn for_playing(&self) -> SavesTape {
        SavesTape::of(self.current())
    }

    /// The saves that have not been replaced, newest first.
    fn current(&self) -> impl DoubleEndedIterator<Item = &Save> {
        let saves = self.saves.iter().zip(self.which_are_replaced());
        saves.filter_map(|(save, is_replaced)| (!is_replaced).then_some(save))
    }

    fn which_are_replaced(&self) -> Vec<bool> {
        if let [_] = *self.saves {
            return vec![false];
        }
        let files: Vec<_> = self.saves.iter().map(Save::files).collect();
        let is_replaced =
            |age: usize| files[..age].iter().any(|newer| replaces(newer, &files[age]));
        (0..files.len()).map(is_replaced).collect()
    }

    /// Whether the newest save ends in an unfinished file, and `block` is not another's header.
    pub(super) fn newest_waits_for(&self, block: &Block) -> bool {
        let is_unfinished = |file: TapeFile| has_header(&file) && file.fault.is_some();
        self.saves.first().and_then(|save| save.files().pop()).is_some_and(is_unfinished)
            && !Save { blocks: [block.clone()].into() }.files().first().is_some_and(has_header)
    }

    /// Drops saves until a block of `size` fits, which never takes the newest. Returns how many of
    /// them had not been replaced.
    pub(super) fn make_room_for(&mut self, size: usize) -> u32 {
        let mut excess = (self.size() + size).saturating_sub(Self::MAX_SIZE);
        if excess == 0 {
            return 0;
        }
        let mut saves: Vec<_> = self.saves.iter().cloned().zip(self.which_are_replaced()).collect();
        let mut losses = 0;
        while excess > 0 && saves.len() > 1 {
            let oldest_replaced = saves.iter().rposition(|&(_, is_replaced)| is_replaced);
            let (save, is_replaced) = saves.remove(oldest_replaced.unwrap_or(saves.len() - 1));
            excess = excess.saturating_sub(save.size());
            losses += u32::from(!is_replaced);
        }
        self.saves = saves.into_iter().map(|(save, _)| save).collect();
        losses
    }

    /// Adds a block for which there is room. Returns false if it has to begin a save of its own
    /// because the newest is full.
    pub(super) fn add(&mut self, block: Block, goes_with_newest: bool) -> bool {
        let mut saves = self.saves.to_vec();
        let newest = saves.first_mut().filter(|_| goes_with_newest);
        let fits = newest.as_ref().is_none_or(|it| it.size() + block.size() <= Self::MAX_SAVE_SIZE);
        match newest.filter(|_| fits) {
            Some(save) => save.blocks = save.blocks.iter().cloned().chain([block]).collect(),
            None => saves.insert(0, Save { blocks: [block].into() }),
        }
        self.saves = saves.into();
        fits
    }
}
