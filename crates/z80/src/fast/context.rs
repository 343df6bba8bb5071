//! What a batch borrows from the bus, and the accesses that it cannot make directly.

use std::cell::Cell;

use super::clock::Clock;
use super::{CodeWindow, DirectBus};
use crate::execute::MEMORY_CYCLE;
use crate::{Cpu, Time};

/// The most bytes in an instruction.
pub(super) const LONGEST_INSTRUCTION: usize = 4;

/// All that changes seldom or never during a batch.
pub(super) struct Context<'a, B> {
    /// The CPU as the batch found it. The batch works on a copy.
    pub cpu: &'a mut Cpu,
    pub bus: &'a mut B,
    pub memory: &'a [Cell<u8>],
    /// Instructions of the batch begin before this time.
    pub end: Time,
    /// The code that can be run with no question to the bus, and its first address.
    pub window: &'a [Cell<u8>],
    pub first: u16,
    pub put_off: &'a mut PutOff,
    /// When the last `EI` ended.
    pub last_enable: Option<Time>,
}

/// The accesses of a batch's last instruction that the bus needs its memory for, each as an address,
/// a value and a time. They can wait, since no instruction reads after it has written.
#[derive(Default)]
pub(super) struct PutOff {
    write: Option<(u16, u8, Time)>,
    second_write: Option<(u16, u8, Time)>,
    output: Option<(u16, u8, Time)>,
}

impl PutOff {
    #[inline]
    pub fn make(&self, bus: &mut impl DirectBus) {
        if let Some((address, value, at)) = self.write {
            bus.write(address, value, at);
        }
        if let Some((address, value, at)) = self.second_write {
            bus.write(address, value, at);
        }
        if let Some((port, value, at)) = self.output {
            bus.output(port, value, at);
        }
    }
}

impl<B: DirectBus> Context<'_, B> {
    /// Takes the window that the bus has for `pc`. Returns where `pc` is in it, if an instruction can
    /// begin there.
    #[inline(never)]
    pub fn turn_to(&mut self, pc: u16) -> Option<u32> {
        let CodeWindow { first, indices } = self.bus.code_window(pc);
        let (window, offset) = (self.memory.get(indices)?, pc.wrapping_sub(first));
        (usize::from(offset) + LONGEST_INSTRUCTION <= window.len()).then(|| {
            (self.window, self.first) = (window, first);
            offset.into()
        })
    }

    /// Reads `N` bytes, the low one first, in the machine cycles from `start` on.
    #[inline(never)]
    pub fn read_indirect<const N: usize>(&mut self, address: u16, start: Clock) -> u16 {
        let mut bytes = [0; 2];
        for (n, byte) in (0..).zip(&mut bytes[..N]) {
            let at = start.access_time(self.end) + Time::from(n) * MEMORY_CYCLE;
            *byte = self.bus.read_indirect(address.wrapping_add(n), at, self.memory);
        }
        u16::from_le_bytes(bytes)
    }

    /// Notes the writes of the machine cycles from `start` on. `order` has the indices of `bytes` in
    /// the order of writing.
    #[inline(never)]
    pub fn put_off_writes<const N: usize>(
        &mut self,
        address: u16,
        bytes: [u8; N],
        order: [u8; N],
        start: Clock,
    ) {
        let write = |n: usize| {
            let index = *order.get(n)?;
            let at = start.access_time(self.end) + n as Time * MEMORY_CYCLE;
            Some((address.wrapping_add(index.into()), bytes[usize::from(index)], at))
        };
        (self.put_off.write, self.put_off.second_write) = (write(0), write(1));
    }

    #[inline(always)]
    pub fn put_off_output(&mut self, port: u16, value: u8, start: Clock) {
        self.put_off.output = Some((port, value, start.access_time(self.end)));
    }
}
