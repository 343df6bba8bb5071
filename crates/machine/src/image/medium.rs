//! MSX files that are no cartridges.

use std::fmt;

use super::has_header;
use crate::{bios, patch};

/// What a file is instead of a cartridge. It prints as an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Medium {
    /// A floppy disk: .dsk or .xsa.
    Disk,
    /// A cassette: .cas or .tsx.
    Tape,
    /// A .wav file, which may be of a cassette.
    Recording,
    /// A program that BASIC has saved, for `LOAD` or `BLOAD`.
    BasicFile,
    /// A main BIOS ROM.
    Bios,
    /// An IPS or BPS patch.
    Patch,
    /// An archive of a kind that is not read, which is named.
    Archive(&'static str),
}

const SECTOR: usize = 512;

/// 80 tracks of 9 sectors, on one side or two. No ROM chip has such a size.
const USUAL_DISKS: [usize; 2] = [720 * SECTOR, 1440 * SECTOR];

impl Medium {
    pub(super) fn of(bytes: &[u8], extension: &str) -> Option<Self> {
        let has = |offset: usize, mark: &[u8]| {
            bytes.get(offset..).is_some_and(|rest| rest.starts_with(mark))
        };
        // A jump over the disk's parameters, of which the first is the size of a sector.
        let has_boot_sector = (has(0, b"\xEB") || has(0, b"\xE9")) && has(0x0B, b"\x00\x02");
        Some(match extension {
            _ if has(0, b"\x1F\xA6\xDE\xBA\xCC\x13\x7D\x74") || has(0, b"ZXTape!\x1A") => {
                Self::Tape
            }
            _ if has(0, b"RIFF") && has(8, b"WAVE") => Self::Recording,
            _ if has_boot_sector && bytes.len() > 0x10000 || has(0, b"PCK\x08") => Self::Disk,
            _ if patch::is_patch(bytes) => Self::Patch,
            _ if has_header(bytes) => return None,
            _ if has(257, b"ustar") => Self::Archive("tar"),
            _ if has(2, b"-lh") && has(6, b"-") => Self::Archive("LHA"),
            _ if USUAL_DISKS.contains(&bytes.len()) => Self::Disk,
            _ if bytes.len() == bios::MAIN_SIZE && bios::is_bios(bytes) => Self::Bios,
            "dsk" | "di1" | "di2" | "dmk" => Self::Disk,
            "cas" | "tsx" => Self::Tape,
            "bas" => Self::BasicFile,
            "bin" if has(0, b"\xFE") => Self::BasicFile,
            _ => return None,
        })
    }
}

impl fmt::Display for Medium {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (what, needs) = match self {
            Self::Disk => ("a floppy disk image", "a drive, its disk ROM and BASIC"),
            Self::Tape => ("a cassette tape image", "a cassette recorder and BASIC"),
            Self::Recording => ("a sound file, perhaps of a tape", "a cassette recorder and BASIC"),
            Self::BasicFile => ("a program saved from BASIC", "BASIC and a disk or tape"),
            Self::Bios => return f.write_str("this is a BIOS, not a cartridge"),
            Self::Patch => return f.write_str("this is a patch, not a cartridge"),
            Self::Archive(kind) => {
                return write!(f, "this is an archive ({kind}), not a cartridge; unpack it first");
            }
        };
        write!(
            f,
            "this is {what}, which needs {needs}; only cartridges are emulated, so look for a ROM version"
        )
    }
}
