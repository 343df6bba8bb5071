//! Trying instructions on a copy of the CPU, to learn what they would touch.

use crate::{Bus, Time};

/// A bus that shows the plain memory of another, and changes nothing.
pub(super) struct Rehearsal<'a, B> {
    bus: &'a mut B,
    /// Whether all memory touched so far was plain. If not, what was read is wrong.
    pub is_plain: bool,
    pub touched_port: bool,
    /// What the last write found, and what it would have left.
    found: [u8; 2],
    left: [u8; 2],
}

impl<'a, B> Rehearsal<'a, B> {
    #[inline(always)]
    pub fn on(bus: &'a mut B) -> Self {
        Self { bus, is_plain: true, touched_port: false, found: [0; 2], left: [0; 2] }
    }

    /// Whether the last instruction, or any before it, would have had no effect outside the CPU.
    pub fn is_without_effect(&self) -> bool {
        self.is_plain && !self.touched_port && self.found == self.left
    }
}

impl<B: Bus> Bus for Rehearsal<'_, B> {
    const M1_WAIT: Time = B::M1_WAIT;

    #[inline(always)]
    fn plain_read<const N: usize>(&mut self, address: u16) -> Option<[u8; N]> {
        let bytes = self.bus.plain_read(address);
        self.is_plain &= bytes.is_some();
        bytes.or(Some([0; N]))
    }

    #[inline(always)]
    fn plain_ram<const N: usize>(&mut self, address: u16) -> Option<&mut [u8; N]> {
        match self.bus.plain_ram::<N>(address) {
            Some(bytes) => self.found[..N].copy_from_slice(bytes),
            None => self.is_plain = false,
        }
        self.left = self.found;
        self.left.first_chunk_mut()
    }

    #[inline(always)]
    fn seek_code(&mut self, address: u16) -> Option<[u8; 4]> {
        self.bus.seek_code(address)
    }

    fn look_ahead(&mut self, _: u16, _: Time) -> u8 {
        unreachable!("only plain code is rehearsed")
    }

    fn read(&mut self, _: u16, _: Time) -> u8 {
        unreachable!("all memory passes for plain")
    }

    fn write(&mut self, _: u16, _: u8, _: Time) {
        unreachable!("all memory passes for plain")
    }

    #[inline(always)]
    fn input(&mut self, _: u16, _: Time) -> u8 {
        self.touched_port = true;
        0
    }

    #[inline(always)]
    fn output(&mut self, _: u16, _: u8, _: Time) {
        self.touched_port = true;
    }
}
