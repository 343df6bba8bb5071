//! Reaching memory straight in the arena, for the CPU's shortcuts. All of it is hidden from rustdoc.
//!
//! `code_and_words_are_what_single_reads_would_give` in `tests/slots/properties.rs` holds it to
//! single reads.

use std::cell::Cell;
use std::ops::Range;

use super::Slots;
use super::decoding::block_of;
use crate::{BLOCK, Time};

impl Slots {
    /// The arena, to lend it. Until it is back, only the next four methods may be used.
    #[doc(hidden)]
    #[inline]
    pub fn arena(&mut self) -> &mut Vec<u8> {
        &mut self.arena
    }

    /// Where in the arena `N` bytes from `address` are read. It is past the end if a device may show.
    #[doc(hidden)]
    #[inline(always)]
    pub fn read_index<const N: usize>(&self, address: u16) -> u32 {
        self.reads.locate::<N>(address)
    }

    /// Where in the arena `N` bytes from `address` are written. It is past the end if they are not RAM.
    #[doc(hidden)]
    #[inline(always)]
    pub fn write_index<const N: usize>(&self, address: u16) -> u32 {
        self.writes.locate::<N>(address)
    }

    /// The first address of the block that holds `address`, and where in the arena that block is, up
    /// to any device in it.
    #[doc(hidden)]
    #[inline(always)]
    pub fn code_window(&self, address: u16) -> (u16, Range<usize>) {
        (address - address % BLOCK as u16, self.reads.block(block_of(address)))
    }

    /// Does what [`Self::read`] does while the `arena` is lent.
    #[doc(hidden)]
    pub fn read_lent(&mut self, address: u16, at: Time, arena: &[Cell<u8>]) -> u8 {
        self.read_device(address, at).unwrap_or_else(|| arena[self.index(address)].get())
    }

    /// `N` bytes from `address`, if they can be read straight from the arena.
    #[doc(hidden)]
    #[inline(always)]
    pub fn plain_read<const N: usize>(&self, address: u16) -> Option<[u8; N]> {
        let start = self.read_index::<N>(address) as usize;
        self.arena.get(start..start + N)?.try_into().ok()
    }

    /// `N` bytes at `address` to write to, if they are RAM.
    #[doc(hidden)]
    #[inline(always)]
    pub fn plain_ram<const N: usize>(&mut self, address: u16) -> Option<&mut [u8; N]> {
        let start = self.write_index::<N>(address) as usize;
        self.arena.get_mut(start..start + N)?.try_into().ok()
    }

    /// Four bytes from `address`, enough for any instruction, if they are in one code window.
    #[doc(hidden)]
    #[inline]
    pub fn plain_code(&self, address: u16) -> Option<[u8; 4]> {
        let (first, indices) = self.code_window(address);
        self.arena[indices].get(usize::from(address - first)..)?.first_chunk().copied()
    }

    /// Another name of [`Self::plain_code`].
    #[doc(hidden)]
    pub fn seek_code(&mut self, address: u16) -> Option<[u8; 4]> {
        self.plain_code(address)
    }
}
