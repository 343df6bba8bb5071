//! Turns an address into a place in the arena with one load and one addition.

use std::ops::RangeInclusive;

use crate::BLOCK;

/// Addresses per entry. Small, so that the register at 0xFFFF does not slow the stack below it.
const SPAN: usize = 0x100;
/// Leads past the end of any arena, so that the bounds check doubles as the test for the slow path.
const TRAP: u32 = 1 << 31;

/// Entries are relative to the address, so a whole block shares one value and a switch is a fill.
#[derive(Clone)]
pub(crate) struct Table([u32; 0x10000 / SPAN]);

impl Table {
    pub fn new() -> Self {
        Self([TRAP; _])
    }

    #[inline(always)]
    pub fn locate(&self, address: u16) -> usize {
        self.0[usize::from(address) / SPAN].wrapping_add(address.into()) as usize
    }

    /// Points a block at `start` in the arena, or at the slow path.
    pub fn map(&mut self, block: usize, start: Option<usize>) {
        let entry = start.map_or(TRAP, |start| start.wrapping_sub(block * BLOCK) as u32);
        self.0.as_chunks_mut().0[block] = [entry; BLOCK / SPAN];
    }

    /// Sends the entries that cover `addresses` to the slow path.
    pub fn trap(&mut self, addresses: RangeInclusive<u16>) {
        let (first, last) = addresses.into_inner();
        self.0[usize::from(first) / SPAN..=usize::from(last) / SPAN].fill(TRAP);
    }
}
