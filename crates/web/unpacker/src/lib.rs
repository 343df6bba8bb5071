//! A small module that unpacks the large one, which LZMA packs far better than a browser's own gzip.
//!
//! It packs better still with each kind of operand in a stream of its own. Any bytes can be split and
//! joined so; where they are not code, they only pack a little worse.

use std::io::Read;

use lzma_rust2::LzmaReader;
use wasm_bindgen::prelude::*;

const OPCODES: usize = 0;
const FUNCTIONS: usize = 1;
const CONSTANTS: usize = 2;
const VARIABLES: usize = 3;
const OFFSETS: usize = 4;
const STREAMS: usize = 5;

/// The top bit of a byte says that its number has another.
const MORE: u8 = 0x80;

/// The stream for each number that follows an opcode.
fn operands(opcode: u8) -> &'static [usize] {
    match opcode {
        0x02..=0x04 | 0x0C | 0x0D => &[OPCODES],
        0x10 => &[FUNCTIONS],
        0x20..=0x24 => &[VARIABLES],
        0x28..=0x3E => &[OPCODES, OFFSETS],
        0x41 | 0x42 => &[CONSTANTS],
        _ => &[],
    }
}

/// Has `transfer` move each of so many bytes to or from its stream. That returns the byte.
fn walk(length: usize, mut transfer: impl FnMut(usize) -> Option<u8>) -> Option<()> {
    let mut pending: &[usize] = &[];
    for _ in 0..length {
        let byte = transfer(pending.first().copied().unwrap_or(OPCODES))?;
        pending = match pending {
            [] => operands(byte),
            [_, rest @ ..] if byte & MORE == 0 => rest,
            _ => pending,
        };
    }
    Some(())
}

/// The streams of the module up to the end of its code, each after its length, and then the rest.
#[wasm_bindgen]
pub fn split(module: &[u8]) -> Vec<u8> {
    let (code, data) = module.split_at(end_of_code(module).unwrap_or(module.len()));
    let (mut streams, mut bytes) = (<[Vec<u8>; STREAMS]>::default(), code.iter().copied());
    walk(code.len(), |stream| bytes.next().inspect(|&byte| streams[stream].push(byte)));
    let counted =
        streams.map(|stream| [&(stream.len() as u32).to_le_bytes()[..], &stream].concat());
    [&counted.concat(), data].concat()
}

fn end_of_code(module: &[u8]) -> Option<usize> {
    const HEADER_SIZE: usize = 8;
    const CODE_SECTION: u8 = 10;
    let mut rest = module.get(HEADER_SIZE..)?;
    loop {
        let (&section, after) = rest.split_first()?;
        let (size, after) = after.split_at(after.iter().position(|byte| byte & MORE == 0)? + 1);
        rest =
            after.get(size.iter().rfold(0, |sum, byte| sum << 7 | usize::from(byte & !MORE))..)?;
        if section == CODE_SECTION {
            return Some(module.len() - rest.len());
        }
    }
}

fn join(mut rest: &[u8]) -> Option<Vec<u8>> {
    let mut streams: [&[u8]; STREAMS] = Default::default();
    let mut module = Vec::with_capacity(rest.len());
    for stream in &mut streams {
        let (length, after) = rest.split_first_chunk()?;
        (*stream, rest) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
    }
    let length = streams.iter().map(|stream| stream.len()).sum();
    walk(length, |stream| {
        streams[stream].split_off_first().copied().inspect(|&it| module.push(it))
    })?;
    module.extend(rest);
    Some(module)
}

/// The module, from a .lzma file of what [`split`] gave. `None` if that is damaged.
#[wasm_bindgen]
pub fn unpack(file: &[u8]) -> Option<Vec<u8>> {
    let mut streams = Vec::new();
    LzmaReader::new_mem_limit(file, u32::MAX, None).ok()?.read_to_end(&mut streams).ok()?;
    join(&streams)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn operands_are_set_apart_and_joined_again() {
        let module = b"\0asm\x01\0\0\0\x0A\x07\x41\xAC\x02\x10\x05\x41\x07\x0B\x01\x41";
        let streams = split(module);
        assert!(
            streams.ends_with(b"\x01\0\0\0\x05\x03\0\0\0\xAC\x02\x07\0\0\0\0\0\0\0\0\x0B\x01\x41")
        );
        for length in 0..=module.len() {
            assert_eq!(join(&split(&module[..length])).as_deref(), Some(&module[..length]));
        }
    }
}
