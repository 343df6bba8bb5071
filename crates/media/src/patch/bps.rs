//! BPS, after byuu's specification: the new image as pieces of the old, of the patch and of itself.

use std::ops::Range;

use crc32fast::hash as checksum;

use super::{BPS_MAGIC, CUT_SHORT, PatchError, take};
use crate::MAX_FILE_SIZE;

const OUTSIDE: PatchError = PatchError::Damaged("it reaches outside the image");

pub fn apply(patch: &[u8], image: &[u8]) -> Result<Vec<u8>, PatchError> {
    let (mut body, sums) = patch[BPS_MAGIC.len()..].split_last_chunk::<12>().ok_or(CUT_SHORT)?;
    let [source_sum, target_sum, patch_sum] =
        [0, 1, 2].map(|index| u32::from_le_bytes(sums.as_chunks().0[index]));
    if checksum(&patch[..patch.len() - 4]) != patch_sum {
        return Err(PatchError::Damaged(
            "its own checksum is wrong, so it was cut short or altered",
        ));
    }
    let (source_size, target_size) = (number(&mut body)?, number(&mut body)?);
    let metadata_size = number(&mut body)?;
    take(&mut body, metadata_size)?;
    if target_size > MAX_FILE_SIZE {
        return Err(PatchError::TooLarge);
    }
    // An overdump, or a dump with trailing bytes, begins with the right image.
    let source = &image[..source_size.min(image.len())];
    let wanted = (source_size, source_sum);
    let found = (image.len(), checksum(image));
    if found != wanted {
        if found == (target_size, target_sum) {
            return Err(PatchError::AlreadyApplied);
        }
        if (source.len(), checksum(source)) != wanted {
            return Err(PatchError::WrongImage { wanted, found });
        }
    }
    let target = perform(body, source, target_size)?;
    if (target.len(), checksum(&target)) != (target_size, target_sum) {
        return Err(PatchError::Damaged("what it makes lacks the checksum that it promises"));
    }
    Ok(target)
}

pub fn make(source: &[u8], target: &[u8], changes: Vec<Range<usize>>) -> Vec<u8> {
    let mut patch = BPS_MAGIC.to_vec();
    [source.len(), target.len(), 0].into_iter().for_each(|size| put_number(&mut patch, size));
    let mut done = 0;
    for change in changes.into_iter().chain(std::iter::once(target.len()..target.len())) {
        if change.start > done {
            put_number(&mut patch, (change.start - done - 1) << 2);
        }
        done = change.end;
        if !change.is_empty() {
            put_number(&mut patch, (change.len() - 1) << 2 | 1);
            patch.extend(&target[change]);
        }
    }
    patch.extend([source, target].map(|image| checksum(image).to_le_bytes()).concat());
    patch.extend(checksum(&patch).to_le_bytes());
    patch
}

fn put_number(patch: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        patch.push(number as u8 & 0x7F);
        number = (number >> 7) - 1;
    }
    patch.push(number as u8 | 0x80);
}

fn perform(mut actions: &[u8], source: &[u8], size: usize) -> Result<Vec<u8>, PatchError> {
    let mut target = Vec::with_capacity(size);
    let (mut source_cursor, mut target_cursor) = (0, 0);
    while !actions.is_empty() {
        let action = number(&mut actions)?;
        let length = (action >> 2) + 1;
        if length > size - target.len() {
            return Err(OUTSIDE);
        }
        let of_source = |start: usize| source.get(start..).and_then(|rest| rest.get(..length));
        match action & 3 {
            0 => target.extend(of_source(target.len()).ok_or(OUTSIDE)?),
            1 => target.extend(take(&mut actions, length)?),
            2 => {
                let start = moved(source_cursor, &mut actions, source.len())?;
                target.extend(of_source(start).ok_or(OUTSIDE)?);
                source_cursor = start + length;
            }
            _ => {
                let start = moved(target_cursor, &mut actions, target.len())?;
                // The copy may run into what it has just written, and so repeats a pattern.
                let end = target.len() + length;
                while target.len() < end {
                    let count = (target.len() - start).min(end - target.len());
                    target.extend_from_within(start..start + count);
                }
                target_cursor = start + length;
            }
        }
    }
    Ok(target)
}

/// Moves a cursor by the next number, whose lowest bit is the sign, to a place before `end`.
fn moved(cursor: usize, rest: &mut &[u8], end: usize) -> Result<usize, PatchError> {
    let step = number(rest)?;
    let move_by = if step & 1 == 0 { usize::checked_add } else { usize::checked_sub };
    move_by(cursor, step >> 1).filter(|&place| place < end).ok_or(OUTSIDE)
}

/// Seven bits a byte, lowest first. Each further byte also adds its place value.
fn number(rest: &mut &[u8]) -> Result<usize, PatchError> {
    let mut number = 0_u64;
    for shift in (0..63).step_by(7) {
        let byte = take(rest, 1)?[0];
        number += (u64::from(byte & 0x7F) + u64::from(shift > 0)) << shift;
        if byte & 0x80 != 0 {
            return Ok(usize::try_from(number).unwrap_or(usize::MAX));
        }
    }
    Err(PatchError::Damaged("a number in it has no end"))
}
