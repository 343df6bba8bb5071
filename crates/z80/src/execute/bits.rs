//! Opcodes after CB: shifts and single bits.

use super::operands::{MEMORY, Pointer};
use super::{Cycles, Executor};

impl<B> Executor<'_, B>
where
    Self: Cycles,
{
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn execute_bits(&mut self, opcode: u8) {
        let number = opcode & 7;
        if number == MEMORY {
            return self.bits_in_memory(opcode, self.cpu.hl());
        }
        let value = self.register(number, Pointer::Hl);
        if let Some(result) = self.bit_operation(opcode, value, value) {
            self.set_register(number, Pointer::Hl, result);
        }
    }

    /// `DD CB d op`: the opcode comes last, in a memory read and not an M1 cycle.
    #[inline(always)]
    pub fn execute_indexed_bits(&mut self, pointer: Pointer) {
        let address = self.address(pointer, 0);
        let opcode = self.immediate();
        self.idle(2);
        self.bits_in_memory(opcode, address);
    }

    /// Applies a CB opcode to memory. The indexed forms also copy the result to the register that
    /// their opcode names.
    #[inline(always)]
    fn bits_in_memory(&mut self, opcode: u8, address: u16) {
        let value = self.read(address);
        self.idle(1);
        if let Some(result) = self.bit_operation(opcode, value, (self.cpu.memptr >> 8) as u8) {
            self.write(address, result);
            self.set_register(opcode & 7, Pointer::Hl, result);
        }
    }

    /// A shift, `BIT`, `RES` or `SET`. Returns the byte to store, which `BIT` has none of.
    #[inline(always)]
    fn bit_operation(&mut self, opcode: u8, value: u8, leak: u8) -> Option<u8> {
        let y = opcode >> 3 & 7;
        match opcode >> 6 {
            0 => Some(self.cpu.shift(y, value)),
            1 => {
                self.cpu.test_bit(y, value, leak);
                None
            }
            2 => Some(value & !(1 << y)),
            _ => Some(value | 1 << y),
        }
    }
}
