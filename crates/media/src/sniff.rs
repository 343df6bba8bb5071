//! Tells what a file is: by its contents, and by its extension only where they do not say.

use memchr::memmem;

use crate::names::extension;
use crate::{
    ArchiveFormat, DiskFormat, FileKind, TapeFormat, disk, patch, playlist, program, retroarch,
    tape, text, word_at,
};

/// The first bytes of a state file.
pub const STATE_MAGIC: &[u8; 8] = b"MSX1STAT";
/// The first bytes of a state that the libretro core has made.
pub const ROLLBACK_STATE_MAGIC: &[u8; 8] = b"MSX1ROLL";

pub const GZIP_MAGIC: &[u8] = b"\x1F\x8B\x08";
pub const ZIP_DIRECTORY_END: &[u8] = b"PK\x05\x06";
/// The first bytes of an archive that was written to be split, even if one volume was enough.
const ZIP_SPLIT_MARK: &[u8] = b"PK\x07\x08";

/// The smallest ROM chip. Whole images are multiples of it.
pub const ROM_BLOCK: usize = 0x2000;
/// The other place for a cartridge header, in an image that starts at address 0.
const SECOND_PAGE: usize = 0x4000;
const CARTRIDGE_HEADER_SIZE: usize = 16;
const BIOS_SIZE: usize = 0x8000;

/// What `BSAVE`, some emulators, MacBinary and copiers put before a ROM.
const USUAL_DUMP_HEADERS: [usize; 4] = [BSAVE_HEADER_SIZE, 16, 128, 512];
const MAX_DUMP_HEADER: usize = 1024;
pub const BSAVE_HEADER_SIZE: usize = 7;

/// How much of a file's start is examined.
pub const HEAD_SIZE: usize = MAX_DUMP_HEADER + SECOND_PAGE + CARTRIDGE_HEADER_SIZE;

/// 80 tracks of 9 sectors, on one side or two. No ROM chip has such a size.
const USUAL_DISK_SIZES: [usize; 2] = [720 * 512, 1440 * 512];

/// Bytes at given offsets that identify a kind.
type Signature = (&'static [(usize, &'static [u8])], FileKind);

/// These count before a cartridge header, which a tape or disk may hold by chance or as a file.
const MEDIA_SIGNATURES: &[Signature] = &[
    (&[(0, tape::CAS_MARKER)], FileKind::Tape(TapeFormat::Cas)),
    (&[(0, tape::TSX_MAGIC)], FileKind::Tape(TapeFormat::Tsx)),
    (&[(0, b"RIFF"), (8, b"WAVE")], FileKind::Tape(TapeFormat::Wav)),
    (&[(0, b"RF64"), (8, b"WAVE")], FileKind::Tape(TapeFormat::Wav)),
    (&[(0, disk::XSA_MAGIC)], FileKind::Disk(DiskFormat::Xsa)),
    (&[(0, patch::IPS_MAGIC)], FileKind::Patch),
    (&[(0, patch::BPS_MAGIC)], FileKind::Patch),
    (&[(0, STATE_MAGIC)], FileKind::State),
    (&[(0, ROLLBACK_STATE_MAGIC)], FileKind::State),
    (&[(0, retroarch::BLOCKS_MAGIC)], FileKind::State),
    (&[(0, retroarch::PACKED_MAGIC)], FileKind::State),
];

const ARCHIVE_SIGNATURES: &[Signature] = &[
    (&[(0, GZIP_MAGIC)], FileKind::Archive(ArchiveFormat::Gzip)),
    (&[(0, b"PK\x03\x04")], FileKind::Archive(ArchiveFormat::Zip)),
    (&[(0, ZIP_DIRECTORY_END)], FileKind::Archive(ArchiveFormat::Zip)),
    (&[(0, ZIP_SPLIT_MARK)], FileKind::Archive(ArchiveFormat::Zip)),
    (&[(0, b"7z\xBC\xAF")], other_archive("7z")),
    (&[(0, b"Rar!\x1A")], other_archive("RAR")),
    (&[(0, b"BZh"), (4, b"1AY&SY")], other_archive("bzip2")),
    (&[(0, b"\xFD7zXZ\0")], other_archive("xz")),
    (&[(0, b"\x28\xB5\x2F\xFD")], other_archive("Zstandard")),
    (&[(2, b"-lh"), (6, b"-")], other_archive("LHA")),
    (&[(2, b"-pm"), (6, b"-")], other_archive("PMA")),
    (&[(257, b"ustar")], other_archive("tar")),
];

const fn other_archive(name: &'static str) -> FileKind {
    FileKind::Archive(ArchiveFormat::Other(name))
}

impl FileKind {
    /// Examines a whole file.
    pub fn of(name: &str, bytes: &[u8]) -> Self {
        let kind = Self::of_head(name, &bytes[..bytes.len().min(HEAD_SIZE)], bytes.len());
        let is_volume = match (kind, zip_volume_number(bytes)) {
            (Self::Archive(ArchiveFormat::Zip) | Self::Unknown, Some(number)) => number > 0,
            (Self::Archive(ArchiveFormat::Zip), None) => {
                bytes.starts_with(ZIP_SPLIT_MARK) || extension(name) == "001"
            }
            // Nothing but its name, such as `game.z02`, marks a volume in the middle.
            (Self::Unknown, None) => {
                matches!(extension(name).as_bytes(), [b'z', b'0'..=b'7', b'0'..=b'9'])
            }
            _ => false,
        };
        if is_volume { Self::Archive(ArchiveFormat::ZipVolume) } else { kind }
    }

    /// Examines the first [`HEAD_SIZE`] bytes of a file of `size` bytes.
    pub(crate) fn of_head(name: &str, head: &[u8], size: usize) -> Self {
        if let Some(kind) = by_signature(MEDIA_SIGNATURES, head) {
            return kind;
        }
        if size > 0x10000 && has_boot_sector(head) {
            return Self::Disk(DiskFormat::Dsk);
        }
        if disk::is_dmk(head, size) {
            return Self::Disk(DiskFormat::Dmk);
        }
        let has_header = has_cartridge_header(head);
        // Page 0 of a cartridge without banks may well begin with packed data.
        let is_whole_rom = has_header && matches!(size, 0x8000 | 0xC000 | 0x10000);
        let archive = by_signature(ARCHIVE_SIGNATURES, head);
        if let Some(kind) = archive.filter(|_| !is_whole_rom && !head.starts_with(b"AB")) {
            return kind;
        }
        match extension(name).as_str() {
            _ if has_header || dump_header_size(head, size).is_some() => Self::Cartridge,
            _ if USUAL_DISK_SIZES.contains(&size) => Self::Disk(DiskFormat::Dsk),
            _ if size == BIOS_SIZE && starts_like_bios(head) => Self::Bios,
            _ if has_fat(head, size) => Self::Disk(DiskFormat::Dsk),
            _ if bsave_start(head, size).is_some() => Self::BasicBinary,
            _ if program::has_linked_lines(head) => Self::BasicProgram,
            "dsk" | "di1" | "di2" => Self::Disk(DiskFormat::Dsk),
            "dmk" => Self::Disk(DiskFormat::Dmk),
            "cas" => Self::Tape(TapeFormat::Cas),
            "tsx" | "tzx" => Self::Tape(TapeFormat::Tsx),
            // A web address makes such a name too.
            "com" if !(head.is_ascii() && is_text(head)) => Self::DosProgram,
            _ if has_cas_marker(head, size) => Self::Tape(TapeFormat::Cas),
            _ if program::is_listing(head) => Self::BasicProgram,
            "bas" => Self::BasicProgram,
            "m3u" | "m3u8" => Self::Playlist,
            "bin" if head.starts_with(b"\xFE") => Self::BasicBinary,
            extension => by_text(head, extension).unwrap_or(Self::Unknown),
        }
    }
}

/// Whether an image begins as every BIOS does: `DI`, a jump, and the VDP's ports at address 6.
pub fn starts_like_bios(image: &[u8]) -> bool {
    matches!(image, [0xF3, 0xC3, _, _, _, _, 0x98, 0x98, ..])
}

/// The length of what stands before the ROM in a file of `size` bytes, if anything does.
pub fn dump_header_size(head: &[u8], size: usize) -> Option<usize> {
    // Such a file is a loader for RAM with a ROM in it, and the ROM's end is unknown.
    let loads_into_ram = bsave_start(head, size).is_some_and(|start| start >= 0x8000);
    let usual = USUAL_DUMP_HEADERS.into_iter().filter(|_| !loads_into_ram);
    let surplus = Some(size % ROM_BLOCK).filter(|surplus| (1..=MAX_DUMP_HEADER).contains(surplus));
    let mut lengths = surplus.into_iter().chain(usual).filter(|_| !has_cartridge_header(head));
    lengths.find(|&length| {
        // A whole number of blocks is a ROM in which these letters are chance.
        !size.is_multiple_of(ROM_BLOCK) && head.get(length..).is_some_and(has_cartridge_header)
    })
}

fn by_signature(signatures: &[Signature], head: &[u8]) -> Option<FileKind> {
    let is_present = |&(offset, mark): &(usize, &[u8])| has_at(head, offset, mark);
    signatures.iter().find(|(marks, _)| marks.iter().all(is_present)).map(|&(_, kind)| kind)
}

fn has_at(head: &[u8], offset: usize, mark: &[u8]) -> bool {
    head.get(offset..).is_some_and(|rest| rest.starts_with(mark))
}

/// Whether `AB` stands in one of the header's two places, and is not the start of a word.
fn has_cartridge_header(head: &[u8]) -> bool {
    [0, SECOND_PAGE].into_iter().filter_map(|offset| head.get(offset..)).any(|rest| {
        let header = &rest[..rest.len().min(CARTRIDGE_HEADER_SIZE)];
        header.starts_with(b"AB") && !(header.is_ascii() && is_text(header))
    })
}

/// A boot sector jumps over the disk's parameters, of which the first is the size of a sector.
fn has_boot_sector(head: &[u8]) -> bool {
    matches!(head, [0xEB | 0xE9, ..]) && word_at(head, 0x0B) == Some(512)
}

/// Whether the second sector begins as a FAT does, in a file with a boot sector or a disk's size.
fn has_fat(head: &[u8], size: usize) -> bool {
    const OTHER_DISK_SIZES: [usize; 4] = [320 * 512, 360 * 512, 640 * 512, 1280 * 512];
    // A ROM that is padded with 0xFF has no end to those.
    matches!(head.get(0x200..0x203), Some([0xF8..=0xFF, 0xFF, 0xFF]))
        && head[0x200..].iter().take(0x200).any(|&byte| byte != 0xFF)
        && (has_boot_sector(head) || OTHER_DISK_SIZES.contains(&size))
}

/// Whether the first marker of a .cas file follows some padding. A ROM may have one as data.
fn has_cas_marker(head: &[u8], size: usize) -> bool {
    !size.is_multiple_of(ROM_BLOCK) && memmem::find(head, tape::CAS_MARKER).is_some()
}

/// The load address, if the file has a `BSAVE` header that agrees with its size.
fn bsave_start(head: &[u8], size: usize) -> Option<u16> {
    /// File transfer programs pad to whole records.
    const MAX_PADDING: usize = 255;
    let (start, last) = (word_at(head, 1)?, word_at(head, 3)?);
    let padding =
        size.checked_sub(BSAVE_HEADER_SIZE + usize::from(last.checked_sub(start)?) + 1)?;
    (head[0] == 0xFE && padding <= MAX_PADDING).then_some(start)
}

/// Whether the bytes could be lines of text, in UTF-8 or an 8-bit code.
fn is_text(bytes: &[u8]) -> bool {
    bytes.iter().all(|byte| matches!(byte, b'\t'..=b'\r' | 0x1A | 0x1B | b' '..=0xFE))
}

fn by_text(head: &[u8], extension: &str) -> Option<FileKind> {
    let text = text::decode(head);
    let is_utf16 = matches!(head, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    if !is_text(if is_utf16 { text.as_bytes() } else { head }) {
        return None;
    }
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
    let first = lines.next()?;
    let is_numbered = |line: &str| line.starts_with(|first: char| first.is_ascii_digit());
    let comment = first.strip_prefix('#').unwrap_or_default().trim().to_lowercase();
    Some(match extension {
        _ if comment.starts_with("msx1 replay") => FileKind::Replay,
        _ if playlist::is_playlist(head) => FileKind::Playlist,
        // Input files have numbered lines too, so a number alone does not tell.
        "asc" if is_numbered(first) => FileKind::BasicProgram,
        _ => FileKind::Text,
    })
}

/// The number of this volume, from 0, if the file ends as a zip archive does.
fn zip_volume_number(bytes: &[u8]) -> Option<u16> {
    /// The record that ends an archive, whose last field is the length of a comment after it.
    const RECORD_SIZE: usize = 22;
    let tail = &bytes[bytes.len().saturating_sub(RECORD_SIZE + 0xFFFF)..];
    let mut records = memmem::rfind_iter(tail, ZIP_DIRECTORY_END).map(|start| &tail[start..]);
    let record = records.find(|record| {
        word_at(record, 20)
            .is_some_and(|comment| record.len() == RECORD_SIZE + usize::from(comment))
    })?;
    // Zip64 puts 0xFFFF here and the number elsewhere.
    word_at(record, 4).map(|number| number % 0xFFFF)
}
