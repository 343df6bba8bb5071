//! The commands of an S29GL064 flash chip with bottom boot sectors, wired for bytes.
//!
//! It has 8 MB, or more on an ASCII16-X board whose image needs it: eight sectors of 8 KB, and then
//! sectors of 64 KB. Programming, by bytes or through the buffer, and erasing a sector or the chip
//! finish at once, so polling sees them done. Autoselect and the CFI query answer until 0xF0 is
//! written. Suspending, unlock bypass and sector protection are not emulated.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::BLOCK;

/// The chip starts with this many sectors of 8 KB. Each later sector is as large as they together.
const BOOT_SECTORS: usize = 8;

/// How far a command has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Flash {
    #[default]
    #[serde(rename = "Reading")]
    Reading,
    #[serde(rename = "HalfUnlocked")]
    HalfUnlocked,
    #[serde(rename = "Unlocked")]
    Unlocked,
    #[serde(rename = "Programming")]
    Programming,
    #[serde(rename = "Erasing")]
    Erasing,
    #[serde(rename = "ErasingHalfUnlocked")]
    ErasingHalfUnlocked,
    #[serde(rename = "ErasingUnlocked")]
    ErasingUnlocked,
    /// Reads give the codes of the maker and the device.
    #[serde(rename = "Autoselect")]
    Autoselect,
    /// Reads give the Common Flash Interface table.
    #[serde(rename = "CfiQuery")]
    CfiQuery,
    /// A buffered write waits for the number of its bytes, less one.
    #[serde(rename = "AwaitingCount")]
    AwaitingCount,
    /// A buffered write waits for a byte, and so many more after it.
    #[serde(rename = "Buffering")]
    Buffering(u8),
}

pub(super) enum Command {
    /// Clears the bits that are 0 in the byte written.
    Program,
    /// Sets every bit of these 8 KB blocks.
    Erase(Range<usize>),
    /// Reads change between the memory and an identification table.
    SwitchReads,
}

impl Flash {
    /// A write to `offset` in a chip of `blocks` times 8 KB.
    pub fn write(&mut self, offset: usize, value: u8, blocks: usize) -> Option<Command> {
        let (next, command) = match (*self, offset & 0x0FFF, value) {
            (Self::Programming | Self::Buffering(0), ..) => (Self::Reading, Some(Command::Program)),
            // The bytes are programmed as they come, so the confirmation after them does nothing.
            (Self::Buffering(more), ..) => (Self::Buffering(more - 1), Some(Command::Program)),
            (Self::AwaitingCount, _, more) => (Self::Buffering(more), None),
            (Self::Reading | Self::Autoselect, 0x0AA, 0x98) => {
                (Self::CfiQuery, Some(Command::SwitchReads))
            }
            (Self::Autoselect | Self::CfiQuery, _, 0xF0) => {
                (Self::Reading, Some(Command::SwitchReads))
            }
            (Self::Autoselect | Self::CfiQuery, ..) => (*self, None),
            (Self::Reading, 0xAAA, 0xAA) => (Self::HalfUnlocked, None),
            (Self::HalfUnlocked, 0x555, 0x55) => (Self::Unlocked, None),
            (Self::Unlocked, 0xAAA, 0x90) => (Self::Autoselect, Some(Command::SwitchReads)),
            (Self::Unlocked, 0xAAA, 0xA0) => (Self::Programming, None),
            (Self::Unlocked, _, 0x25) => (Self::AwaitingCount, None),
            (Self::Unlocked, 0xAAA, 0x80) => (Self::Erasing, None),
            (Self::Erasing, 0xAAA, 0xAA) => (Self::ErasingHalfUnlocked, None),
            (Self::ErasingHalfUnlocked, 0x555, 0x55) => (Self::ErasingUnlocked, None),
            (Self::ErasingUnlocked, 0xAAA, 0x10) => {
                (Self::Reading, Some(Command::Erase(0..blocks)))
            }
            (Self::ErasingUnlocked, _, 0x30) => {
                (Self::Reading, Some(Command::Erase(sector_of(offset))))
            }
            _ => (Self::Reading, None),
        };
        *self = next;
        command
    }

    /// Whether reads give an identification table in place of the memory.
    pub fn is_identifying(self) -> bool {
        matches!(self, Self::Autoselect | Self::CfiQuery)
    }

    /// What a read of `offset` gives in place of the memory, in a chip of `blocks` times 8 KB.
    pub fn identification(self, offset: usize, blocks: usize) -> Option<u8> {
        // The data sheet numbers these tables in words, of which a byte-wide bus sees the low half.
        let word = (offset & 0xFF) / 2;
        match self {
            Self::Autoselect => Some(autoselect_code(word)),
            Self::CfiQuery => Some(cfi_entry(word, blocks)),
            _ => None,
        }
    }
}

fn autoselect_code(word: usize) -> u8 {
    match word {
        // The maker, Spansion, and then the three codes of the device.
        0x00 => 0x01,
        0x01 => 0x7E,
        0x0E => 0x10,
        0x0F => 0x00,
        // Word 2 says that the sector is not protected.
        _ => 0x00,
    }
}

fn cfi_entry(word: usize, blocks: usize) -> u8 {
    /// AMD's command set, whose extended table is at word 0x40.
    const QUERY: &[u8] = b"QRY\x02\0\x40\0\0\0\0\0";
    /// 2.7 to 3.6 V, no programming voltage, and the typical and longest times as powers of two.
    /// The times have not been checked against the data sheet.
    const SYSTEM: &[u8] = &[0x27, 0x36, 0, 0, 8, 8, 9, 16, 3, 3, 1, 0];
    /// Version 1.3. The last two bytes say that the small sectors are at the bottom, and that
    /// programming can be suspended.
    const EXTENDED: &[u8] = b"PRI13\x20\x02\x01\0\x08\0\0\x02\xB5\xC5\x02\x01";

    let size = (blocks * BLOCK).ilog2() as u8;
    let [more_low, more_high] = ((blocks / BOOT_SECTORS - 2) as u16).to_le_bytes();
    // The size, a bus of 8 or 16 bits, a buffer of 2^8 bytes, and two regions of sectors, each as
    // their number less one and their size in units of 256 bytes.
    let geometry = [size, 2, 0, 8, 0, 2, 7, 0, 0x20, 0, more_low, more_high, 0, 1];
    [(0x10, QUERY), (0x1B, SYSTEM), (0x27, &geometry), (0x40, EXTENDED)]
        .into_iter()
        .find_map(|(start, table)| table.get(word.checked_sub(start)?).copied())
        .unwrap_or(0)
}

/// The 8 KB blocks of the sector that holds `offset`.
fn sector_of(offset: usize) -> Range<usize> {
    match offset / BLOCK {
        block @ ..BOOT_SECTORS => block..block + 1,
        block => block - block % BOOT_SECTORS..(block + 1).next_multiple_of(BOOT_SECTORS),
    }
}
