//! The two wrappings that RetroArch puts round a core's state when it writes that to a file.

use std::borrow::Cow;
use std::io::Read;

use flate2::read::ZlibDecoder;

use crate::MAX_FILE_SIZE;

pub(crate) const PACKED_MAGIC: &[u8] = b"#RZIPv\x01#";
pub(crate) const BLOCKS_MAGIC: &[u8] = b"RASTATE\x01";

/// The size of a chunk and of the whole, neither of which is needed.
const PACKED_SIZES: usize = 4 + 8;
const BLOCK_ALIGNMENT: usize = 8;

/// The core's state in a file that RetroArch has saved, or else the file itself. `None` if the
/// wrapping is damaged or unpacks to more than [`MAX_FILE_SIZE`].
pub fn unwrap_state(file: &[u8]) -> Option<Cow<'_, [u8]>> {
    match file.strip_prefix(PACKED_MAGIC) {
        Some(rest) => Some(core_block(&unpack(rest.get(PACKED_SIZES..)?)?)?.to_vec().into()),
        None => core_block(file).map(Cow::from),
    }
}

/// Splits off a length of four bytes and as many bytes as that says.
fn split_counted(bytes: &[u8]) -> Option<(&[u8], &[u8])> {
    let (length, rest) = bytes.split_first_chunk()?;
    rest.split_at_checked(u32::from_le_bytes(*length) as usize)
}

fn unpack(mut chunks: &[u8]) -> Option<Vec<u8>> {
    let mut whole = Vec::new();
    while !chunks.is_empty() {
        let (chunk, rest) = split_counted(chunks)?;
        let room = MAX_FILE_SIZE.checked_sub(whole.len())? as u64;
        ZlibDecoder::new(chunk).take(room + 1).read_to_end(&mut whole).ok()?;
        chunks = rest;
    }
    (whole.len() <= MAX_FILE_SIZE).then_some(whole)
}

fn core_block(file: &[u8]) -> Option<&[u8]> {
    let Some(mut blocks) = file.strip_prefix(BLOCKS_MAGIC) else { return Some(file) };
    loop {
        let (name, rest) = blocks.split_first_chunk()?;
        let (contents, rest) = split_counted(rest)?;
        if name == b"MEM " {
            return Some(contents);
        }
        blocks = rest.get(contents.len().next_multiple_of(BLOCK_ALIGNMENT) - contents.len()..)?;
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use flate2::Compression;
    use flate2::write::ZlibEncoder;

    use super::*;

    const BLOCKS: &[u8] =
        b"RASTATE\x01ACHV\x03\0\0\0abc\0\0\0\0\0MEM \x05\0\0\0state\0\0\0END \0\0\0\0";

    fn packed(chunks: &[&[u8]]) -> Vec<u8> {
        let mut file = [PACKED_MAGIC, &[0; PACKED_SIZES]].concat();
        for chunk in chunks {
            let mut packer = ZlibEncoder::new(Vec::new(), Compression::fast());
            packer.write_all(chunk).unwrap();
            let chunk = packer.finish().unwrap();
            file.extend((chunk.len() as u32).to_le_bytes().into_iter().chain(chunk));
        }
        file
    }

    #[test]
    fn the_state_is_found_in_either_wrapping_or_both() {
        let both = packed(&[&BLOCKS[..20], &BLOCKS[20..]]);
        for file in [b"state", BLOCKS, &packed(&[b"state"]), &both] {
            assert_eq!(unwrap_state(file).as_deref(), Some(&b"state"[..]));
        }
    }

    #[test]
    fn a_wrapping_that_is_cut_short_is_refused() {
        assert_eq!(unwrap_state(&BLOCKS[..34]), None);
        assert_eq!(unwrap_state(&packed(&[BLOCKS])[..30]), None);
    }
}
