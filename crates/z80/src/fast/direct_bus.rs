//! What a bus must offer for instructions to run in batches.

use std::cell::Cell;
use std::ops::Range;

use crate::{Bus, Time};

/// A run of addresses whose code lies in a row in a [`DirectBus`]'s memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CodeWindow {
    /// The first address.
    pub first: u16,
    /// Where in the memory the bytes are.
    pub indices: Range<usize>,
}

/// A bus that lends the CPU its RAM and ROM, for [`Cpu::run_direct`](crate::Cpu::run_direct).
///
/// During a batch of instructions the CPU holds [`memory`](Self::memory), and calls only the methods
/// here, [`input`](Bus::input), [`called`](Bus::called) and [`returned`](Bus::returned). None of
/// those may use the memory, change what is at an address, or make /INT go low sooner. Any other
/// access ends the batch, and is then made through [`Bus`] with its true time.
///
/// The defaults suit 64 KB of flat RAM.
pub trait DirectBus: Bus {
    /// All the bytes that can be read or written with no other effect.
    fn memory(&mut self) -> &mut Vec<u8>;

    /// The window that holds `address`, or any other if its code is not in the memory. Code in a
    /// window is not reported to [`stops_before`](Bus::stops_before) or
    /// [`took_code`](Bus::took_code), except for `LD B,B` and `LD D,D`.
    #[inline(always)]
    fn code_window(&self, _address: u16) -> CodeWindow {
        CodeWindow { first: 0, indices: 0..0x10000 }
    }

    /// Where in the memory `N` bytes from `address` are read. If they would reach past its end,
    /// they are left to [`read_indirect`](Self::read_indirect).
    #[inline(always)]
    fn read_index<const N: usize>(&self, address: u16) -> u32 {
        address.into()
    }

    /// Where in the memory `N` bytes from `address` are written. If they would reach past its end,
    /// they are left to [`write`](Bus::write).
    #[inline(always)]
    fn write_index<const N: usize>(&self, address: u16) -> u32 {
        address.into()
    }

    /// Does what [`read`](Bus::read) does, while the CPU holds the `memory`.
    fn read_indirect(&mut self, address: u16, _at: Time, memory: &[Cell<u8>]) -> u8 {
        memory[usize::from(address)].get()
    }

    /// Does what [`output`](Bus::output) does if that is allowed in a batch, and says whether it did.
    #[inline(always)]
    fn direct_output(&mut self, _port: u16, _value: u8, _at: Time) -> bool {
        false
    }

    /// For debuggers: where and when the instruction began that calls, or that ends a batch.
    #[inline(always)]
    fn began(&mut self, _pc: u16, _at: Time) {}

    /// For debuggers: whether the call to the bus that was just made is to end the batch.
    #[inline(always)]
    fn ends_batch(&self) -> bool {
        false
    }
}
