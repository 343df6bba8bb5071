//! .tsx and .tzx files: TZX 1.20, and the block for the MSX's encoding that TSX adds.
//!
//! | Block | Meaning |
//! |---|---|
//! | 0x10, 0x11, 0x14 | Data in the ZX Spectrum's encoding: standard, turbo, and with no leader |
//! | 0x12, 0x13 | A tone; a list of pulses |
//! | 0x15, 0x18 | A direct recording; a CSW recording |
//! | 0x19 | Generalised data |
//! | 0x20, 0x2B | A pause; setting the level |
//! | 0x23 to 0x27 | Jumps, loops and calls |
//! | 0x4B | Data in the MSX's encoding |
//!
//! All other blocks are passed over.

mod fields;
mod order;
mod sound;

use fields::Fields;
use sound::{SignalWriter, Sound};

use super::signal::{Signal, check_limits};
use super::{TapeError, damaged};

pub const MAGIC: &[u8] = b"ZXTape!\x1A";
const HEADER_SIZE: usize = 10;

/// A file with more blocks is refused. The format's jumps span half as many.
const MAX_BLOCKS: usize = 0x10000;

/// A block, with all that follows its ID.
#[derive(Clone, Copy)]
struct Block<'a> {
    id: u8,
    body: Fields<'a>,
}

pub fn read(file: &[u8]) -> Result<Signal, TapeError> {
    match file.get(MAGIC.len()..HEADER_SIZE) {
        Some([..=1, _]) => {}
        Some([major, _]) => {
            return Err(TapeError::Unsupported(format!("it is in version {major} of TZX, not 1")));
        }
        _ => return Err(damaged("it ends inside its header")),
    }
    let blocks = split(&file[HEADER_SIZE..])?;
    let order = order::playing_order(&blocks)?;
    let malformed = |index: usize| {
        damaged(format!("block {}, of type 0x{:02X}, is malformed", index + 1, blocks[index].id))
    };
    let parse = |index: usize| Sound::of(blocks[index]).ok_or_else(|| malformed(index));
    let sounds = (0..blocks.len()).map(parse).collect::<Result<Vec<_>, _>>()?;
    // A few bytes can ask for billions of pulses, so they are counted before any is made.
    let costs: Vec<_> = sounds.iter().map(Sound::most_pulses).collect();
    check_limits(0, order.iter().fold(0, |sum, &index| costs[index].saturating_add(sum)))?;
    let mut writer = SignalWriter::default();
    for index in order {
        writer.play(&sounds[index]).ok_or_else(|| malformed(index))?;
        check_limits(writer.position(), writer.pulse_count())?;
    }
    writer.finish().ok_or(TapeError::Silent)
}

fn split(mut rest: &[u8]) -> Result<Vec<Block<'_>>, TapeError> {
    // File transfer programs pad with these, and no block has such an ID.
    let filler = rest.last().filter(|byte| matches!(byte, 0 | 0x1A | 0xFF));
    let padding = rest.iter().rev().take_while(|&byte| Some(byte) == filler).count();
    let mut blocks = Vec::new();
    while let [id, after_id @ ..] = rest
        && rest.len() > padding
    {
        if blocks.len() == MAX_BLOCKS {
            return Err(TapeError::Unsupported(format!("it has more than {MAX_BLOCKS} blocks")));
        }
        let split = body_size(*id, after_id).and_then(|size| after_id.split_at_checked(size));
        let (body, after_body) = split.ok_or_else(|| {
            damaged(format!("it ends inside block {}, of type 0x{id:02X}", blocks.len() + 1))
        })?;
        blocks.push(Block { id: *id, body: Fields(body) });
        rest = after_body;
    }
    Ok(blocks)
}

fn body_size(id: u8, body: &[u8]) -> Option<usize> {
    // The bytes before a count of items, the bytes of that count, and the bytes of an item.
    let (fixed, count_size, item_size) = match id {
        0x10 => (2, 2, 1),
        0x11 => (15, 3, 1),
        0x12 => (4, 0, 0),
        0x13 => (0, 1, 2),
        0x14 => (7, 3, 1),
        0x15 => (5, 3, 1),
        0x20 | 0x23 | 0x24 => (2, 0, 0),
        0x21 | 0x30 => (0, 1, 1),
        0x22 | 0x25 | 0x27 => (0, 0, 0),
        0x26 => (0, 2, 2),
        0x28 | 0x32 => (0, 2, 1),
        0x31 => (1, 1, 1),
        0x33 => (0, 1, 3),
        0x34 => (8, 0, 0),
        0x35 => (16, 4, 1),
        0x40 => (1, 3, 1),
        0x5A => (9, 0, 0),
        // The format promises that all later blocks begin with their length.
        _ => (0, 4, 1),
    };
    let count = Fields(body.get(fixed..)?).number(count_size)?;
    (count as usize).checked_mul(item_size)?.checked_add(fixed + count_size)
}
