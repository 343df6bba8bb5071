//! Opcodes after ED.

use super::operands::{MEMORY, Pointer};
use super::{Cycles, Executor};
use crate::After;
use crate::alu::{flag_if, szyx, szyxp};
use crate::flag::{C, PV};

impl<B> Executor<'_, B>
where
    Self: Cycles,
{
    /// Executes an opcode after ED. An undefined one takes only the time of its two fetches.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn execute_extended(&mut self, opcode: u8) {
        let (y, p) = (opcode >> 3 & 7, opcode >> 4 & 3);
        match (opcode >> 6, y, opcode & 7) {
            (1, _, 0) => {
                self.cpu.memptr = self.cpu.bc().wrapping_add(1);
                let value = self.input(self.cpu.bc());
                self.cpu.set_flags(self.cpu.f & C | szyxp(value));
                self.set_register(y, Pointer::Hl, value);
            }
            (1, _, 1) => {
                // With no register driving the bus, an NMOS part sends zero.
                let value = if y == MEMORY { 0 } else { self.register(y, Pointer::Hl) };
                self.cpu.memptr = self.cpu.bc().wrapping_add(1);
                self.output(self.cpu.bc(), value);
            }
            (1, _, 2) => {
                self.idle(7);
                let value = self.pair(p, Pointer::Hl);
                if y & 1 == 0 {
                    self.cpu.subtract_from_hl_with_carry(value);
                } else {
                    self.cpu.add_to_hl_with_carry(value);
                }
            }
            (1, 0 | 2 | 4 | 6, 3) => self.store_pair(p, Pointer::Hl),
            (1, _, 3) => self.load_pair(p, Pointer::Hl),
            (1, _, 4) => self.cpu.a = self.cpu.subtract(0, self.cpu.a, 0),
            (1, _, 5) => self.return_from_interrupt(),
            (1, _, 6) => self.cpu.im = (y & 3).saturating_sub(1),
            (1, 0, 7) => {
                self.idle(1);
                self.cpu.i = self.cpu.a;
            }
            (1, 1, 7) => {
                self.idle(1);
                self.cpu.r = self.cpu.a;
            }
            (1, 2, 7) => self.load_a_with_iff2(self.cpu.i),
            (1, 3, 7) => self.load_a_with_iff2(self.cpu.r),
            (1, 4 | 5, 7) => self.rotate_digits(y == 5),
            (2, 4.., 0..=3) => self.execute_block(opcode),
            _ => {}
        }
    }

    /// `RETI` and `RETN` are one instruction to the CPU.
    #[inline(always)]
    fn return_from_interrupt(&mut self) {
        if self.cpu.iff1 != self.cpu.iff2 {
            self.cpu.iff1 = self.cpu.iff2;
            self.cpu.after = After::Restore;
        }
        self.return_to_caller();
    }

    #[inline(always)]
    fn load_a_with_iff2(&mut self, value: u8) {
        self.idle(1);
        self.cpu.a = value;
        self.cpu.set_flags(self.cpu.f & C | szyx(value) | flag_if(self.cpu.iff2, PV));
        self.cpu.after = After::Iff2Copy;
    }

    /// `RLD` or `RRD`.
    #[inline(always)]
    fn rotate_digits(&mut self, left: bool) {
        let (address, a) = (self.cpu.hl(), self.cpu.a);
        let value = self.read(address);
        self.idle(4);
        let (stored, digit) = if left {
            (value << 4 | a & 0x0F, value >> 4)
        } else {
            (a << 4 | value >> 4, value & 0x0F)
        };
        self.write(address, stored);
        self.cpu.a = a & 0xF0 | digit;
        self.cpu.set_flags(self.cpu.f & C | szyxp(self.cpu.a));
        self.cpu.memptr = address.wrapping_add(1);
    }
}
