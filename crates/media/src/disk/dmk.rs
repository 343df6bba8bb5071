//! .dmk files, which hold whole tracks. Only those that a .dsk could hold too are read.
//!
//! After a header of 16 bytes, each track has 64 words that point to its sectors' ID marks, and
//! then its bytes.

use super::geometry::Geometry;
use super::{DiskError, DiskImage, MAX_TRACKS, SECTOR_SIZE};
use crate::word_at;

const HEADER_SIZE: usize = 16;
const POINTERS_SIZE: usize = 128;
const ONE_SIDE: u8 = 0x10;
const DOUBLE_DENSITY: u16 = 0x8000;

const ID_MARK: u8 = 0xFE;
const DATA_MARK: &[u8] = b"\xA1\xA1\xA1\xFB";
/// The mark, track, side, sector, size and CRC.
const ID_SIZE: usize = 7;
/// The controller gives a sector up if its data mark has not ended so many bytes after its ID.
const DATA_MARK_REACH: usize = 43;

/// The tracks, the sides, and the bytes of a track.
fn header(head: &[u8]) -> Option<(u8, u8, usize)> {
    let &[0 | 0xFF, tracks @ (1..), low, high, flags, ref rest @ ..] =
        head.first_chunk::<HEADER_SIZE>()?
    else {
        return None;
    };
    let track_size = usize::from(u16::from_le_bytes([low, high]));
    let is_header = (0xC00..0x4000).contains(&track_size) && flags & 0x2F == 0 && rest == &[0; 11];
    is_header.then_some((tracks, if flags & ONE_SIDE == 0 { 2 } else { 1 }, track_size))
}

/// Whether a file of `size` bytes has such a header, and either the size that it gives or a first
/// pointer that leads to an ID mark.
pub fn is_dmk(head: &[u8], size: usize) -> bool {
    let first_id = word_at(head, HEADER_SIZE).map(|pointer| HEADER_SIZE + offset_of(pointer));
    header(head).is_some_and(|(tracks, sides, track_size)| {
        size == HEADER_SIZE + usize::from(tracks) * usize::from(sides) * track_size
            || first_id.and_then(|offset| head.get(offset)) == Some(&ID_MARK)
    })
}

pub fn read(file: &[u8]) -> Result<DiskImage, DiskError> {
    let size = file.len();
    let (tracks, stored_sides, track_size) = header(file).ok_or(DiskError::NotADisk(size))?;
    let expected = HEADER_SIZE + usize::from(tracks) * usize::from(stored_sides) * track_size;
    let body = file.get(HEADER_SIZE..expected).ok_or(DiskError::CutShort { size, expected })?;
    let track = |number: u8, side: u8| {
        let index = usize::from(number) * usize::from(stored_sides) + usize::from(side);
        &body[index * track_size..][..track_size]
    };
    // Dumps often take in a side or some last tracks that were never formatted.
    let is_formatted = |number, side| ids(track(number, side)).count() > 0;
    let sides = if stored_sides == 2 && (0..tracks).any(|it| is_formatted(it, 1)) { 2 } else { 1 };
    let last = (0..tracks).rfind(|&number| (0..sides).any(|side| is_formatted(number, side)));
    let tracks = last.map_or(1, |last| last + 1);
    if tracks > MAX_TRACKS {
        return Err(DiskError::TooLarge(size));
    }
    let sectors = if ids(track(0, 0)).count() == 8 { 8 } else { 9 };
    let mut bytes = Vec::new();
    for (number, side) in (0..tracks).flat_map(|number| (0..sides).map(move |side| (number, side)))
    {
        let found = standard_sectors(track(number, side), number, sectors).ok_or_else(|| {
            DiskError::Unsupported(format!(
                "track {number} of side {side} is not a standard one, so the disk is damaged or \
                 protected against copying"
            ))
        })?;
        bytes.extend(found.concat());
    }
    Ok(DiskImage { bytes, geometry: Geometry { tracks, sides, sectors }, missing_sectors: 0 })
}

fn offset_of(pointer: u16) -> usize {
    usize::from(pointer & 0x3FFF)
}

/// The offsets of the ID marks that an MSX can see.
fn ids(track: &[u8]) -> impl Iterator<Item = usize> {
    let pointers = track[..POINTERS_SIZE].as_chunks().0.iter().map(|&it| u16::from_le_bytes(it));
    let pointers = pointers.take_while(|&pointer| pointer != 0);
    pointers.filter(|pointer| pointer & DOUBLE_DENSITY != 0).map(offset_of)
}

/// The data of the sectors from 1 to `count`, if the track has each once, undamaged, and no other.
fn standard_sectors(track: &[u8], track_number: u8, count: u8) -> Option<Vec<&[u8]>> {
    let mut sectors = vec![None; count.into()];
    for offset in ids(track) {
        let (id, rest) = track.get(offset..)?.split_first_chunk::<ID_SIZE>()?;
        let &[ID_MARK, on_track, _, number @ (1..), 2, ..] = id else { return None };
        let mut marks = rest.get(..DATA_MARK_REACH)?.windows(DATA_MARK.len());
        let mark = marks.position(|bytes| bytes == DATA_MARK)? + DATA_MARK.len() - 1;
        let data = rest.get(mark..mark + 1 + SECTOR_SIZE + 2)?;
        let slot = sectors.get_mut(usize::from(number - 1))?;
        let is_new = slot.replace(&data[1..=SECTOR_SIZE]).is_none();
        if !(is_new && on_track == track_number && is_intact(id) && is_intact(data)) {
            return None;
        }
    }
    sectors.into_iter().collect()
}

/// Checks a field, from its mark to its CRC. The CRC is CCITT's, and takes in the three 0xA1 bytes
/// before the mark.
fn is_intact(field: &[u8]) -> bool {
    let shift = |crc: u16, _| if crc & 0x8000 == 0 { crc << 1 } else { crc << 1 ^ 0x1021 };
    let bytes = [0xA1; 3].iter().chain(field);
    bytes.fold(0xFFFF, |crc, &byte| (0..8).fold(crc ^ u16::from(byte) << 8, shift)) == 0
}
