//! Cassettes: the signal on a tape, the formats that store it, and the files in it.
//!
//! Lengths and positions are in T-states, of which [`CLOCK_HZ`] make a second.

mod blocks;
mod cas;
mod files;
mod signal;
mod tsx;
mod wav;

use std::fmt;
use std::io::Read;
use std::sync::{Arc, OnceLock};

use sha1::{Digest, Sha1};

pub(crate) use cas::MARKER as CAS_MARKER;
pub use files::{TapeFault, TapeFile, TapeFileKind};
pub use signal::Cursor;
use signal::Signal;
pub(crate) use tsx::MAGIC as TSX_MAGIC;

/// T-states in a second.
pub const CLOCK_HZ: u64 = 3_579_545;

/// A file that plays for longer than this, which is two hours, is refused.
pub const MAX_LENGTH: u64 = 2 * 3600 * CLOCK_HZ;

/// A file with more pulses than this is refused. Two hours at 2400 baud have fewer.
pub const MAX_PULSES: u64 = 70_000_000;

/// Why a tape could not be read or written. The message leaves naming the file to the caller.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TapeError {
    /// It is no .cas, .tsx or .wav file.
    #[error(
        "this is no tape: it is no WAV or TSX file, and has none of the markers of a .cas file"
    )]
    NotATape,
    /// It is cut short or altered.
    #[error("the tape is damaged ({0}); get a whole copy")]
    Damaged(String),
    /// It uses a part of its format that is not read.
    #[error("the tape cannot be read: {0}")]
    Unsupported(String),
    /// It is past [`MAX_LENGTH`] or [`MAX_PULSES`].
    #[error("it holds more than a tape of two hours can; cut it into parts")]
    TooLong,
    /// Nothing but silence is on it.
    #[error("there is nothing but silence on the tape")]
    Silent,
    /// The reader failed.
    #[error("{0}")]
    Io(String),
    /// The signal is not all in the encoding of the BIOS.
    #[error("a .cas file cannot hold this signal, which is not the BIOS's; write a .wav file")]
    NotForCas,
    /// The file given to [`Tape::of_binary`] lacks a header, or is shorter than that says.
    #[error("this is no whole file of BSAVE")]
    NotABinary,
}

/// The signal on a cassette: pulses that are high and low in turn, of which the first is high.
/// The last pulse ends with an edge too, and the level then stays.
///
/// Clones share the signal. Tapes are equal if their pulses are.
#[derive(Clone, Default)]
pub struct Tape(Arc<Contents>);

#[derive(Default)]
struct Contents {
    signal: Signal,
    sha1: OnceLock<String>,
}

impl Tape {
    /// Reads a .cas, .tsx, .tzx or .wav file, told by its contents.
    pub fn read(file: &[u8]) -> Result<Self, TapeError> {
        if wav::is_wav(file) {
            return Self::read_wav(file);
        }
        let signal = if file.starts_with(tsx::MAGIC) { tsx::read(file) } else { cas::read(file) }?;
        Ok(Self::of_file(signal, Sha1::new_with_prefix(file)))
    }

    /// Reads a .wav file piece by piece, so that it need not fit in memory.
    pub fn read_wav(file: impl Read) -> Result<Self, TapeError> {
        let (signal, hash) = wav::read(file)?;
        Ok(Self::of_file(signal, hash))
    }

    fn of_file(signal: Signal, hash: Sha1) -> Self {
        Self(Arc::new(Contents { signal, sha1: hex::encode(hash.finalize()).into() }))
    }

    /// A tape with these lengths between its edges. The first pulse is high, and may be 0.
    pub fn from_pulses(pulses: impl IntoIterator<Item = u32>) -> Self {
        Self(Arc::new(Contents { signal: pulses.into_iter().collect(), sha1: OnceLock::new() }))
    }

    /// A tape with one file for `BLOAD"CAS:"`, made from a file that `BSAVE` wrote to a disk. The
    /// name is cut to six characters.
    pub fn of_binary(name: &str, file: &[u8]) -> Result<Self, TapeError> {
        let blocks = files::blocks_of_binary(name, file).ok_or(TapeError::NotABinary)?;
        Self::read(&cas::write(blocks))
    }

    /// A tape with one file for `CLOAD`, made from a program that `SAVE` wrote to a disk in tokens.
    pub fn of_basic(name: &str, file: &[u8]) -> Result<Self, TapeError> {
        Self::read(&cas::write(files::blocks_of_basic(name, file)))
    }

    /// The pulses of the tapes, one after the other.
    pub fn join(tapes: &[Self]) -> Self {
        match tapes {
            [tape] => tape.clone(),
            _ => Self::from_pulses(tapes.iter().flat_map(Self::pulses)),
        }
    }

    /// The lengths between the edges.
    pub fn pulses(&self) -> impl Iterator<Item = u32> + Clone + '_ {
        self.0.signal.pulses()
    }

    /// How long it plays.
    pub fn length(&self) -> u64 {
        self.0.signal.length()
    }

    /// Whether it has no length.
    pub fn is_empty(&self) -> bool {
        self.length() == 0
    }

    /// In hexadecimal, the SHA-1 of the file that it was read from, or else of its pulses.
    pub fn sha1(&self) -> &str {
        self.0.sha1.get_or_init(|| hex::encode(Sha1::digest(self.0.signal.codes())))
    }

    /// A cursor on the pulse that holds `position`.
    pub fn cursor_at(&self, position: u64) -> Cursor {
        self.0.signal.cursor_at(position)
    }

    /// Moves a cursor of this tape to `position`, and returns whether the signal is high there.
    /// Any position will do, and those a little further on are the quickest.
    #[inline]
    pub fn advance(&self, cursor: &mut Cursor, position: u64) -> bool {
        if !cursor.holds(position) {
            self.0.signal.seek(cursor, position);
        }
        cursor.is_high()
    }

    /// The files that are in the encoding of the BIOS, at any speed.
    pub fn files(&self) -> Vec<TapeFile> {
        files::of(blocks::Blocks::new(&self.0.signal)).collect()
    }

    /// The first file that has a header. The tape is decoded no further than needed.
    pub fn first_file(&self) -> Option<TapeFile> {
        files::of(blocks::Blocks::new(&self.0.signal)).find(|file| file.kind != TapeFileKind::Data)
    }

    /// The signal as a .wav file: one channel of 8 bits at 44,100 Hz.
    pub fn to_wav(&self) -> Vec<u8> {
        wav::write(self.pulses())
    }

    /// The blocks as a .cas file, unless that would lose a part of the signal.
    pub fn to_cas(&self) -> Result<Vec<u8>, TapeError> {
        let mut decoder = blocks::Blocks::new(&self.0.signal);
        let blocks: Vec<_> = decoder.by_ref().map(|block| block.bytes).collect();
        match blocks[..] {
            _ if !decoder.has_decoded_everything() => Err(TapeError::NotForCas),
            [] => Err(TapeError::Silent),
            _ => Ok(cas::write(blocks)),
        }
    }
}

impl PartialEq for Tape {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.0.signal.codes() == other.0.signal.codes()
    }
}

impl Eq for Tape {}

impl fmt::Debug for Tape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tape").field("length", &self.length()).field("sha1", &self.sha1()).finish()
    }
}

fn damaged(cause: impl ToString) -> TapeError {
    TapeError::Damaged(cause.to_string())
}
