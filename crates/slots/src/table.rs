//! Turns an address into a place in the arena with one load and one addition.
//!
//! `the_tables_agree_with_a_plain_decode` in `tests/slots/properties.rs` holds it to
//! decoding the slot and bank at each access.

use std::ops::{Range, RangeInclusive};

use crate::{BLOCK, BLOCKS};

/// Addresses per entry. Small, so that the register at 0xFFFF does not slow the stack below it.
const SPAN: usize = 0x100;
/// An offset past the end of any arena, so that the bounds check also selects the slow path.
const TRAP: u32 = 1 << 31;

/// For each 256 addresses, where in the arena the first is.
#[derive(Clone)]
pub(crate) struct AddressTable {
    entries: [u32; 0x10000 / SPAN],
    /// Where in the arena each block is, up to its first address that needs the slow path.
    blocks: [Range<usize>; BLOCKS],
}

impl AddressTable {
    pub fn new() -> Self {
        Self { entries: [TRAP; _], blocks: Default::default() }
    }

    /// Where the `N` bytes from `address` are in the arena, or past its end if they span two entries.
    #[inline(always)]
    pub fn locate<const N: usize>(&self, address: u16) -> u32 {
        let [low, high] = address.to_le_bytes().map(usize::from);
        if low + N <= SPAN { self.entries[high] + low as u32 } else { TRAP }
    }

    /// Where in the arena a block starts, and how far it can be read from there without the table.
    #[inline]
    pub fn block(&self, block: usize) -> Range<usize> {
        self.blocks[block].clone()
    }

    /// Points a block at `start` in the arena, or at the slow path.
    pub fn map(&mut self, block: usize, start: Option<usize>) {
        let first = start.map_or(TRAP, |start| start as u32);
        self.entries.as_chunks_mut::<{ BLOCK / SPAN }>().0[block] =
            std::array::from_fn(|n| first + (n * SPAN) as u32);
        self.blocks[block] = start.map_or(0..0, |start| start..start + BLOCK);
    }

    /// Sends the entries that cover `addresses`, which are in one block, to the slow path.
    pub fn trap(&mut self, addresses: RangeInclusive<u16>) {
        let (first, last) = addresses.into_inner();
        self.entries[usize::from(first) / SPAN..=usize::from(last) / SPAN].fill(TRAP);
        let block = &mut self.blocks[usize::from(first) / BLOCK];
        block.end = block.end.min(block.start + usize::from(first) % BLOCK);
    }
}
