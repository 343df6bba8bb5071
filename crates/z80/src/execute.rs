//! What each instruction does, as a series of machine cycles. Its T-states are their sum.
//!
//! `base`, `bits`, `extended` and `block` decode opcodes by their bit fields.

mod base;
mod bits;
mod block;
mod extended;
mod operands;

use std::mem;

use crate::{After, Cpu, Time};
pub(crate) use operands::{Index, Pointer};

/// The prefixes.
pub(crate) const BITS: u8 = 0xCB;
pub(crate) const EXTENDED: u8 = 0xED;
pub(crate) const IX: u8 = 0xDD;
pub(crate) const IY: u8 = 0xFD;

/// T-states of an opcode fetch, without wait states.
pub(crate) const FETCH: Time = 4;
pub(crate) const MEMORY_CYCLE: Time = 3;
pub(crate) const PORT_CYCLE: Time = 4;

/// The CPU at work on a bus.
pub(crate) struct Executor<'a, B> {
    pub cpu: &'a mut Cpu,
    pub bus: B,
}

/// The machine cycles that instructions are made of. Each moves the clock.
pub(crate) trait Cycles {
    /// Reads a prefix or opcode at PC, in an M1 cycle.
    fn fetch(&mut self) -> u8;
    /// Reads an operand at PC.
    fn immediate(&mut self) -> u8;
    fn read(&mut self, address: u16) -> u8;
    fn write(&mut self, address: u16, value: u8);
    /// Reads two bytes, the low one first.
    fn read_word(&mut self, address: u16) -> u16;
    /// Writes two bytes in the given `order`, in which 0 is the low byte and 1 the high one.
    fn write_word(&mut self, address: u16, value: u16, order: [u8; 2]);
    fn input(&mut self, port: u16) -> u8;
    fn output(&mut self, port: u16, value: u8);
    /// Spends T-states inside the CPU.
    fn idle(&mut self, length: Time);
    fn pc(&self) -> u16;
    fn set_pc(&mut self, address: u16);
    /// Tells the bus that PC has been pushed for a call of `target`.
    fn called(&mut self, target: u16);
    /// Tells the bus that a return address has been popped.
    fn returned(&mut self);
}

impl<B> Executor<'_, B>
where
    Self: Cycles,
{
    /// Executes the instruction whose first byte has been read.
    #[inline]
    pub fn execute(&mut self, first_byte: u8) {
        // Sources differ on whether an index prefix clears Q. Keeping it, as the SingleStepTests
        // vectors do, is a choice.
        let q = mem::take(&mut self.cpu.q);
        let (pointer, opcode) = match first_byte {
            IX => (Pointer::Index(Index::Ix), self.fetch()),
            IY => (Pointer::Index(Index::Iy), self.fetch()),
            _ => (Pointer::Hl, first_byte),
        };
        match (opcode, pointer) {
            (BITS, Pointer::Hl) => {
                let opcode = self.fetch();
                self.execute_bits(opcode);
            }
            (EXTENDED, Pointer::Hl) => {
                let opcode = self.fetch();
                self.execute_extended(opcode);
            }
            (BITS, _) => self.execute_indexed_bits(pointer),
            (EXTENDED | IX | IY, _) => self.cpu.after = After::Prefix(opcode),
            _ => self.execute_base(opcode, pointer, q),
        }
    }

    #[inline(always)]
    fn immediate_word(&mut self) -> u16 {
        u16::from_le_bytes([self.immediate(), self.immediate()])
    }

    #[inline(always)]
    pub fn push(&mut self, value: u16) {
        let sp = self.cpu.sp.wrapping_sub(2);
        self.cpu.sp = sp;
        self.write_word(sp, value, [1, 0]);
    }

    #[inline(always)]
    fn pop(&mut self) -> u16 {
        let sp = self.cpu.sp;
        self.cpu.sp = sp.wrapping_add(2);
        self.read_word(sp)
    }

    #[inline(always)]
    pub fn jump(&mut self, target: u16) {
        self.set_pc(target);
        self.cpu.memptr = target;
    }

    #[inline(always)]
    pub fn call(&mut self, target: u16) {
        self.idle(1);
        self.push(self.pc());
        self.called(target);
        self.jump(target);
    }

    #[inline(always)]
    fn return_to_caller(&mut self) {
        let target = self.pop();
        self.returned();
        self.jump(target);
    }
}
