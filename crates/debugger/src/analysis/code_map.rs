//! Which bytes were executed, read and written, and at which addresses.
//!
//! A [`Recorder`] watches one run and gives a [`CodeMap`], which merges with those of other runs.
//! `docs/internals/formats.md` describes its text form.

mod format;
mod recorder;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use msx1_machine::{Bios, Config};
use sha2::{Digest, Sha256};

pub use format::{MapError, SIGNATURE};
pub use recorder::Recorder;

/// The first byte of an instruction that was executed.
pub(crate) const OPCODE: u8 = 1;
/// A later byte of one.
pub(crate) const OPERAND: u8 = 2;
pub(crate) const READ: u8 = 4;
pub(crate) const WRITTEN: u8 = 8;

const ROW: usize = 64;

/// The marks of each row of bytes, by its offset in the memory and the address at which it was seen.
type Rows = BTreeMap<(usize, u16), [u8; ROW]>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum MemoryKind {
    Cartridge,
    SecondCartridge,
    Bios,
    Ram,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Memory {
    kind: MemoryKind,
    /// Empty for RAM.
    hash: String,
}

/// What happened to one byte at one address.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ByteUse {
    pub offset: usize,
    pub address: u16,
    pub marks: u8,
}

/// The use of the cartridges, the BIOS and RAM over one or more runs. It displays as its file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CodeMap {
    memories: BTreeMap<Memory, Rows>,
}

impl CodeMap {
    /// Adds what `other` has seen.
    ///
    /// # Errors
    ///
    /// The two have different cartridges in the first slot. Nothing has then changed.
    pub fn merge(&mut self, other: &Self) -> Result<(), MapError> {
        if self.cartridge() != other.cartridge() {
            return Err(MapError::OtherRom);
        }
        for (memory, rows) in &other.memories {
            let ours = self.memories.entry(memory.clone()).or_default();
            rows.iter().for_each(|(&place, marks)| add_row(ours, place, marks));
        }
        Ok(())
    }

    fn cartridge(&self) -> Option<&Memory> {
        self.memories.keys().find(|memory| memory.kind == MemoryKind::Cartridge)
    }

    /// Each use of a byte of this image, in whichever slot it was.
    pub(crate) fn byte_uses(&self, image: &[u8]) -> Result<Vec<ByteUse>, MapError> {
        let hash = hash(image);
        let mut memories = self.memories.iter().filter(|(it, _)| it.hash == hash).peekable();
        memories.peek().ok_or(MapError::OtherRom)?;
        let rows = memories.flat_map(|(_, rows)| rows);
        let bytes = rows.flat_map(|(&(offset, address), marks)| {
            marks.iter().enumerate().map(move |(index, &marks)| ByteUse {
                offset: offset + index,
                address: address + index as u16,
                marks,
            })
        });
        Ok(bytes.filter(|it| it.marks != 0 && it.offset < image.len()).collect())
    }
}

fn add_row(rows: &mut Rows, place: (usize, u16), marks: &[u8]) {
    let row = rows.entry(place).or_insert([0; ROW]);
    row.iter_mut().zip(marks).for_each(|(ours, theirs)| *ours |= theirs);
}

fn hash(bytes: &[u8]) -> String {
    hex::encode(Sha256::digest(bytes))
}

/// The 32 KB of the BIOS, without a logo ROM, which comes from a file of its own.
pub(crate) fn main_rom(bios: &Bios) -> &[u8] {
    &bios.image()[..0x8000]
}

fn memories(config: &Config) -> Vec<Memory> {
    let rom = |kind, image| Memory { kind, hash: hash(image) };
    let cartridges =
        [MemoryKind::Cartridge, MemoryKind::SecondCartridge].into_iter().zip(&config.cartridges);
    cartridges
        .filter_map(|(kind, cartridge)| Some(rom(kind, cartridge.as_ref()?.image())))
        .chain([
            rom(MemoryKind::Bios, main_rom(&config.bios)),
            Memory { kind: MemoryKind::Ram, hash: "".into() },
        ])
        .collect()
}
