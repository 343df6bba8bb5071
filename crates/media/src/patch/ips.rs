//! IPS: bytes to write at offsets. Nothing in it says which image it is for.

use std::ops::Range;

use super::{IPS_MAGIC, PatchError, take};
use crate::MAX_FILE_SIZE;

const END: &[u8] = b"EOF";

pub fn apply(mut records: &[u8], image: &[u8]) -> Result<Vec<u8>, PatchError> {
    let mut image = image.to_vec();
    let mut written = 0;
    while !records.starts_with(END) {
        let offset = number(&mut records, 3)?;
        let (length, bytes) = match number(&mut records, 2)? {
            0 => (number(&mut records, 2)?, take(&mut records, 1)?),
            length => (length, take(&mut records, length)?),
        };
        // Eight bytes of patch can write 64 KB, over and over.
        written += length;
        if written > MAX_FILE_SIZE {
            return Err(PatchError::TooLarge);
        }
        // Patch makers leave out runs of zeros past the image's end.
        image.resize(image.len().max(offset + length), 0);
        match (&mut image[offset..offset + length], bytes) {
            (place, &[byte]) => place.fill(byte),
            (place, bytes) => place.copy_from_slice(bytes),
        }
    }
    // Lunar IPS puts the size of a shortened image after the end. Anything else there is padding.
    if let mut size @ [_, _, _] = &records[END.len()..]
        && let size @ 1.. = number(&mut size, 3)?
    {
        image.truncate(size);
    }
    Ok(image)
}

pub fn make(target: &[u8], changes: Vec<Range<usize>>) -> Option<Vec<u8>> {
    /// It leaves room for a record to start a byte early.
    const LONGEST: usize = 0xFFFE;
    let mut patch = IPS_MAGIC.to_vec();
    for change in changes {
        for start in change.clone().step_by(LONGEST) {
            let end = change.end.min(start + LONGEST);
            // One offset would be read as the end of the patch.
            let start = start - usize::from((start as u32).to_be_bytes()[1..] == *END);
            let [0, offset @ ..] = (start as u32).to_be_bytes() else { return None };
            patch.extend(offset);
            patch.extend(((end - start) as u16).to_be_bytes());
            patch.extend(&target[start..end]);
        }
    }
    Some([&patch, END].concat())
}

fn number(rest: &mut &[u8], bytes: usize) -> Result<usize, PatchError> {
    Ok(take(rest, bytes)?.iter().fold(0, |number, &byte| number << 8 | usize::from(byte)))
}
