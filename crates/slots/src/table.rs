//! Turns an address into a place in the arena with one load and one addition.

use std::hint;
use std::ops::RangeInclusive;

use crate::{BLOCK, BLOCKS};

/// Addresses per entry. Small, so that the register at 0xFFFF does not slow the stack below it.
const SPAN: usize = 0x100;
/// Leads past the end of any arena, so that the bounds check doubles as the test for the slow path.
const TRAP: u32 = 1 << 31;

/// Entries are relative to the address, so a whole block shares one value and a switch is a fill.
#[derive(Clone)]
pub(crate) struct Table {
    entries: [u32; 0x10000 / SPAN],
    /// Whether all of a block's entries are the same.
    is_whole: [bool; BLOCKS],
}

impl Table {
    pub fn new() -> Self {
        Self { entries: [TRAP; _], is_whole: [true; _] }
    }

    #[inline(always)]
    pub fn locate(&self, address: u16) -> usize {
        self.entries[usize::from(address) / SPAN].wrapping_add(address.into()) as usize
    }

    /// Points a block at `start` in the arena, or at the slow path.
    pub fn map(&mut self, block: usize, start: Option<usize>) {
        let entry = start.map_or(TRAP, |start| start.wrapping_sub(block * BLOCK) as u32);
        self.entries.as_chunks_mut().0[block] = [entry; BLOCK / SPAN];
        self.is_whole[block] = true;
    }

    /// Sends the entries that cover `addresses` to the slow path.
    pub fn trap(&mut self, addresses: RangeInclusive<u16>) {
        let (first, last) = addresses.into_inner();
        self.entries[usize::from(first) / SPAN..=usize::from(last) / SPAN].fill(TRAP);
        self.is_whole[usize::from(first) / BLOCK..=usize::from(last) / BLOCK].fill(false);
    }
}

/// The stretch of the table that code was last read from. While the program stays in it, finding
/// the next opcode does not have to wait for a load from the table.
#[derive(Clone, Default)]
pub(crate) struct CodeWindow {
    first: u16,
    /// How many addresses have three more bytes after them in the stretch.
    length: u16,
    start_in_arena: usize,
}

impl CodeWindow {
    /// Where the four bytes from `address` are, if they lie together.
    #[inline(always)]
    pub fn locate(&mut self, table: &Table, address: u16) -> Option<usize> {
        if address.wrapping_sub(self.first) >= self.length {
            hint::cold_path();
            let is_whole = table.is_whole[usize::from(address) / BLOCK];
            let size = if is_whole { BLOCK as u16 } else { SPAN as u16 };
            (self.first, self.length) = (address & !(size - 1), size - 3);
            self.start_in_arena = table.locate(self.first);
            if address - self.first >= self.length {
                return None;
            }
        }
        Some(self.start_in_arena + usize::from(address.wrapping_sub(self.first)))
    }
}
