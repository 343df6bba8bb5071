//! gzip files.

use std::io::{self, Read, Write};

use flate2::bufread::GzDecoder;
use msx1_slots::MAX_IMAGE_SIZE;

use super::{ImageError, MAX_ENTRIES, damaged};

pub const MAGIC: &[u8] = b"\x1F\x8B\x08";

/// Returns the original name, which may be empty, and the contents.
pub fn unpack(file: &[u8]) -> Result<(String, Vec<u8>), ImageError> {
    // The size at the file's end can lie, so a first pass measures it and keeps nothing.
    let (name, size) = inflate(file, &mut io::sink())?;
    let mut bytes = Vec::with_capacity(size);
    inflate(file, &mut bytes)?;
    Ok((name, bytes))
}

/// Like gzip, it joins members that follow one another and ignores any padding after them.
fn inflate(mut rest: &[u8], output: &mut impl Write) -> Result<(String, usize), ImageError> {
    let (mut name, mut size) = (None, 0);
    for _ in 0..=MAX_ENTRIES {
        if !rest.starts_with(MAGIC) {
            return Ok((name.unwrap_or_default(), size));
        }
        let mut member = GzDecoder::new(&mut rest);
        let room = (MAX_IMAGE_SIZE - size) as u64;
        size += io::copy(&mut member.by_ref().take(room + 1), output).map_err(damaged)? as usize;
        if size > MAX_IMAGE_SIZE {
            return Err(ImageError::TooLarge);
        }
        name = name.or_else(|| Some(String::from_utf8_lossy(member.header()?.filename()?).into()));
    }
    Err(ImageError::Crowded)
}
