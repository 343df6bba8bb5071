//! Loose programs: BASIC, as text or tokenised, and what `BSAVE` wrote.

mod characters;
mod lines;
mod links;
mod msx2;

use crate::disk::CAPACITY;
use crate::sniff::BSAVE_HEADER_SIZE;
use crate::text;

pub(crate) use lines::is_listing;
pub(crate) use links::has_linked_lines;
use links::{LinkedLines, follow_links};
pub use msx2::sign_of_msx2;

/// BASIC cuts a longer line short.
pub const MAX_LINE_LENGTH: usize = 254;

const MAX_LINE_NUMBER: u16 = 65529;
const END_OF_TEXT: u8 = 0x1A;

/// Why a program will not load. The message leaves naming the file to the caller. A line is
/// counted in the file, from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ProgramError {
    /// It has no lines.
    #[error("the program is empty")]
    Empty,
    /// It is larger than [`CAPACITY`].
    #[error("the program is larger than a disk, and far too large for BASIC")]
    TooLarge,
    /// It ends before its last line, or its last address.
    #[error("the program is cut short; get a whole copy")]
    CutShort,
    /// This line, which is quoted, does not begin with a number that BASIC allows.
    #[error("line {0} does not begin with a line number from 0 to {MAX_LINE_NUMBER}: {1}")]
    NoLineNumber(usize, String),
    /// This line has this many characters, even without its remark and needless spaces.
    #[error("line {0} has {1} characters, and BASIC reads up to {MAX_LINE_LENGTH}; split it")]
    LongLine(usize, usize),
    /// It lacks the header that `BSAVE` writes, or the addresses there are reversed.
    #[error("it does not begin with 0xFE and a start address no higher than the end address")]
    NotABinary,
}

/// The header of a file for `BLOAD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Addresses {
    /// Of the first byte. Below 0x8000, it is most likely in VRAM.
    pub start: u16,
    /// Of the last byte.
    pub end: u16,
    /// Where `BLOAD ,R` goes.
    pub entry: u16,
}

/// Reads the header of a file for `BLOAD`, and checks that its bytes are there. One may be missing,
/// since many tools write the address after the last.
pub fn check_binary(file: &[u8]) -> Result<Addresses, ProgramError> {
    if !file.starts_with(b"\xFE") {
        return Err(ProgramError::NotABinary);
    }
    let (header, bytes) =
        file.split_first_chunk::<BSAVE_HEADER_SIZE>().ok_or(ProgramError::CutShort)?;
    let [start, end, entry] = [1, 3, 5].map(|at| u16::from_le_bytes([header[at], header[at + 1]]));
    match end.checked_sub(start) {
        None => Err(ProgramError::NotABinary),
        Some(size) if bytes.len() < size.into() => Err(ProgramError::CutShort),
        Some(_) => Ok(Addresses { start, end, entry }),
    }
}

/// Turns a BASIC program into what `LOAD` reads. A tokenised one is only checked.
///
/// Text may be in UTF-8, UTF-16 or the MSX's own code, with any line endings. Blank lines, remarks
/// without a number and a bare `RUN` are dropped. `code_of` gives the MSX's code for a character
/// beyond ASCII, below 0x20 for a graphic one; see [`missing_characters`] for those that have none.
pub fn for_msx(file: &[u8], code_of: impl Fn(char) -> Option<u8>) -> Result<Vec<u8>, ProgramError> {
    if file.len() > CAPACITY {
        return Err(ProgramError::TooLarge);
    }
    if is_tokenised(file) {
        return checked_tokens(file);
    }
    let mut program = Vec::new();
    for (number, line) in (1..).zip(characters::lines(file, &code_of, &mut Vec::new())) {
        let line = line.trim_ascii_start();
        if lines::is_needless(line) {
            continue;
        }
        if !lines::has_number(line) {
            let line = text::quote(&String::from_utf8_lossy(line));
            return Err(ProgramError::NoLineNumber(number, line));
        }
        let line = if line.len() > MAX_LINE_LENGTH { &lines::shortened(line) } else { line };
        if line.len() > MAX_LINE_LENGTH {
            return Err(ProgramError::LongLine(number, line.len()));
        }
        program.extend([line, b"\r\n"].concat());
    }
    if program.is_empty() {
        return Err(ProgramError::Empty);
    }
    program.push(END_OF_TEXT);
    Ok(program)
}

/// The characters that [`for_msx`] turns into `?`, each once and in order of their codes.
pub fn missing_characters(file: &[u8], code_of: impl Fn(char) -> Option<u8>) -> Vec<char> {
    let mut missing = Vec::new();
    if file.len() <= CAPACITY && !is_tokenised(file) {
        characters::lines(file, &code_of, &mut missing);
    }
    missing.sort_unstable();
    missing.dedup();
    missing
}

/// UTF-16 begins with 0xFF too, but not with a link into RAM.
fn is_tokenised(file: &[u8]) -> bool {
    file.starts_with(b"\xFF") && !matches!(file, [_, 0xFE, ..0x80, ..] | [_, 0xFE])
}

fn checked_tokens(file: &[u8]) -> Result<Vec<u8>, ProgramError> {
    match (file, follow_links(file)) {
        ([_, 0, 0, ..], _) => Err(ProgramError::Empty),
        ([_] | [_, _], _) | (_, LinkedLines::CutShort) => Err(ProgramError::CutShort),
        (_, LinkedLines::WithoutLastLink) => Ok([file, &[0, 0]].concat()),
        // Loading makes the links anew, so wrong ones do no harm.
        (_, LinkedLines::Whole | LinkedLines::Broken) => Ok(file.into()),
    }
}
