//! Probes that leave most instructions alone, so that the CPU can run those in batches.

use std::cell::Cell;
use std::ops::Range;

use msx1_vdp::VRAM_SIZE;
use msx1_z80::{CodeWindow, DirectBus};

use super::{Probe, Probed, Space};
use crate::ports::{VDP_CONTROL, VDP_DATA};
use crate::{Direction, Time};

/// Bytes that an instruction may have after its first.
const MOST_OPERAND_BYTES: usize = 3;

/// An index past the end of any memory.
const INDIRECT: u32 = 1 << 31;

/// A probe for [`Machine::run_sparsely_probed`](crate::Machine::run_sparsely_probed). It hears of
/// every call, return and watched access, but of a step only where it has marked the code.
pub trait SparseProbe: Probe {
    /// The addresses around `pc` before whose instructions it need not be asked to stop. It is still
    /// asked before `LD B,B` and `LD D,D`, and before any step that is not an instruction.
    fn unmarked_around(&self, pc: u16) -> Range<usize>;

    /// An instruction that it was not asked about began at `pc`. It hears this before that
    /// instruction calls, and before any later step that it is asked about.
    fn began(&mut self, pc: u16, at: Time);

    /// Whether what it has just heard of makes it want to be asked about the next step.
    fn wants_next_step(&self) -> bool;
}

impl<P: SparseProbe> DirectBus for Probed<'_, P> {
    #[inline]
    fn memory(&mut self) -> &mut Vec<u8> {
        self.board.memory()
    }

    #[inline]
    fn code_window(&self, address: u16) -> CodeWindow {
        let CodeWindow { first, indices } = self.board.code_window(address);
        let (unmarked, first) = (self.probe.unmarked_around(address), usize::from(first));
        let start = unmarked.start.max(first);
        let end = (unmarked.end + MOST_OPERAND_BYTES).min(first + indices.len()).max(start);
        let index = |address| indices.start + address - first;
        CodeWindow { first: start as u16, indices: index(start)..index(end) }
    }

    #[inline(always)]
    fn read_index<const N: usize>(&self, address: u16) -> u32 {
        if self.watches::<N>(Direction::Read, address) {
            std::hint::cold_path();
            return INDIRECT;
        }
        self.board.read_index::<N>(address)
    }

    #[inline(always)]
    fn write_index<const N: usize>(&self, address: u16) -> u32 {
        if self.watches::<N>(Direction::Write, address) {
            std::hint::cold_path();
            return INDIRECT;
        }
        self.board.write_index::<N>(address)
    }

    fn read_indirect(&mut self, address: u16, at: Time, memory: &[Cell<u8>]) -> u8 {
        let value = self.board.read_indirect(address, at, memory);
        self.report(at, Space::Memory, Direction::Read, address, value, value);
        value
    }

    #[inline(always)]
    fn direct_output(&mut self, port: u16, value: u8, at: Time) -> bool {
        let watches = |space, address| self.probe.watches(space, Direction::Write, address);
        // The write before may still be waiting, and then this one goes to the next address.
        let vram = |ahead| (self.board.vdp.address() + ahead) % VRAM_SIZE as u16;
        let is_watched = watches(Space::Port, port & 0xFF)
            || match port as u8 {
                VDP_DATA => watches(Space::Vram, vram(0)) || watches(Space::Vram, vram(1)),
                VDP_CONTROL => watches(Space::VdpRegister, u16::from(value & 7)),
                _ => false,
            };
        !is_watched && self.board.direct_output(port, value, at)
    }

    #[inline(always)]
    fn began(&mut self, pc: u16, at: Time) {
        self.probe.began(pc, at);
    }

    #[inline(always)]
    fn ends_batch(&self) -> bool {
        self.probe.wants_next_step()
    }
}
