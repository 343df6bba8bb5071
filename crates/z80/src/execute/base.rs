//! Opcodes with no prefix, and their DD and FD forms.

use std::hint;

use super::operands::{MEMORY, Pointer};
use super::{Cycles, Executor};
use crate::After;
use crate::flag::{C, H};

impl<B> Executor<'_, B>
where
    Self: Cycles,
{
    /// Executes an opcode, whose bit fields are `xxyyyzzz`; `p` is the top two bits of `y`. `q` is
    /// what the previous step left in the Q register.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn execute_base(&mut self, opcode: u8, hl: Pointer, q: u8) {
        let (y, z, p) = (opcode >> 3 & 7, opcode & 7, opcode >> 4 & 3);
        match opcode {
            0x00 => {}
            0x76 => self.cpu.halted = true,
            0xF3 => (self.cpu.iff1, self.cpu.iff2) = (false, false),
            0xFB => {
                (self.cpu.iff1, self.cpu.iff2) = (true, true);
                self.cpu.after = After::Enable;
            }

            // 8-bit loads. With an (IX+d) operand, H and L do not become IXH and IXL.
            0x40..=0x7F if y == MEMORY => {
                let address = self.address(hl, 5);
                let value = self.register(z, Pointer::Hl);
                self.write(address, value);
            }
            0x40..=0x7F => {
                let value = self.source(z, hl);
                self.set_register(y, if z == MEMORY { Pointer::Hl } else { hl }, value);
            }
            0x36 => {
                let address = self.address(hl, 0);
                let value = self.immediate();
                self.idle(if let Pointer::Hl = hl { 0 } else { 2 });
                self.write(address, value);
            }
            0x06 | 0x0E | 0x16 | 0x1E | 0x26 | 0x2E | 0x3E => {
                let value = self.immediate();
                self.set_register(y, hl, value);
            }
            0x0A | 0x1A | 0x3A => {
                let address = if p < 2 { self.pair(p, hl) } else { self.immediate_word() };
                self.cpu.memptr = address.wrapping_add(1);
                self.cpu.a = self.read(address);
            }
            0x02 | 0x12 | 0x32 => {
                let address = if p < 2 { self.pair(p, hl) } else { self.immediate_word() };
                self.cpu.memptr = u16::from_be_bytes([self.cpu.a, address.wrapping_add(1) as u8]);
                self.write(address, self.cpu.a);
            }

            // 16-bit loads and the stack.
            0x01 | 0x11 | 0x21 | 0x31 => {
                let value = self.immediate_word();
                self.set_pair(p, hl, value);
            }
            0x22 => self.store_pair(p, hl),
            0x2A => self.load_pair(p, hl),
            0xF9 => {
                self.idle(2);
                self.cpu.sp = self.pointer(hl);
            }
            0xC5 | 0xD5 | 0xE5 | 0xF5 => {
                self.idle(1);
                let value = if p == 3 { self.cpu.af() } else { self.pair(p, hl) };
                self.push(value);
            }
            0xC1 | 0xD1 | 0xE1 | 0xF1 => {
                let value = self.pop();
                if p == 3 { self.cpu.set_af(value) } else { self.set_pair(p, hl, value) }
            }

            // Exchanges. A DD or FD prefix affects only `EX (SP),HL`.
            0x08 => {
                let af = self.cpu.af();
                self.cpu.set_af(self.cpu.af2);
                self.cpu.af2 = af;
            }
            0xD9 => self.exchange_sets(),
            0xEB => {
                let de = self.cpu.de();
                self.cpu.set_de(self.cpu.hl());
                self.cpu.set_hl(de);
            }
            0xE3 => self.exchange_with_stack(hl),

            // Arithmetic.
            0x80..=0xBF => {
                let value = self.source(z, hl);
                self.cpu.accumulate(y, value);
            }
            0xC6 | 0xCE | 0xD6 | 0xDE | 0xE6 | 0xEE | 0xF6 | 0xFE => {
                let value = self.immediate();
                self.cpu.accumulate(y, value);
            }
            0x04 | 0x0C | 0x14 | 0x1C | 0x24 | 0x2C | 0x34 | 0x3C => {
                self.increment_or_decrement(y, hl, true)
            }
            0x05 | 0x0D | 0x15 | 0x1D | 0x25 | 0x2D | 0x35 | 0x3D => {
                self.increment_or_decrement(y, hl, false)
            }
            0x03 | 0x13 | 0x23 | 0x33 => self.step_pair(p, hl, 1),
            0x0B | 0x1B | 0x2B | 0x3B => self.step_pair(p, hl, -1),
            0x09 | 0x19 | 0x29 | 0x39 => {
                self.idle(7);
                let (left, right) = (self.pointer(hl), self.pair(p, hl));
                let sum = self.cpu.add_wide(left, right);
                self.set_pointer(hl, sum);
            }
            0x07 | 0x0F | 0x17 | 0x1F => self.cpu.rotate_a(y),
            0x27 => self.cpu.decimal_adjust(),
            0x2F => self.cpu.complement_a(),
            0x37 => self.cpu.set_carry(C, q),
            0x3F => self.cpu.set_carry(if self.cpu.f & C == 0 { C } else { H }, q),

            // Jumps, calls and returns.
            0x18 => self.jump_relative_if(true),
            0x20 | 0x28 | 0x30 | 0x38 => self.jump_relative_if(self.cpu.condition(y - 4)),
            0x10 => {
                self.idle(1);
                self.cpu.b = self.cpu.b.wrapping_sub(1);
                self.jump_relative_if(self.cpu.b != 0);
            }
            0xC3 => self.jump_if(true),
            0xC2 | 0xCA | 0xD2 | 0xDA | 0xE2 | 0xEA | 0xF2 | 0xFA => {
                self.jump_if(self.cpu.condition(y));
            }
            0xE9 => {
                let target = self.pointer(hl);
                self.set_pc(target);
            }
            0xCD => self.call_if(true),
            0xC4 | 0xCC | 0xD4 | 0xDC | 0xE4 | 0xEC | 0xF4 | 0xFC => {
                self.call_if(self.cpu.condition(y));
            }
            0xC7 | 0xCF | 0xD7 | 0xDF | 0xE7 | 0xEF | 0xF7 | 0xFF => self.call(u16::from(y) * 8),
            0xC9 => self.return_to_caller(),
            0xC0 | 0xC8 | 0xD0 | 0xD8 | 0xE0 | 0xE8 | 0xF0 | 0xF8 => {
                self.idle(1);
                if self.cpu.condition(y) {
                    self.return_to_caller();
                }
            }

            // Ports. A goes out on the upper half of the address bus.
            0xDB => {
                let port = u16::from_be_bytes([self.cpu.a, self.immediate()]);
                self.cpu.memptr = port.wrapping_add(1);
                self.cpu.a = self.input(port);
            }
            0xD3 => {
                let (a, port) = (self.cpu.a, self.immediate());
                self.cpu.memptr = u16::from_be_bytes([a, port.wrapping_add(1)]);
                self.output(u16::from_be_bytes([a, port]), a);
            }

            0xCB | 0xDD | 0xED | 0xFD => unreachable!("the caller deals with prefixes"),
        }
    }

    /// `INC` or `DEC` of a byte.
    #[inline(always)]
    fn increment_or_decrement(&mut self, number: u8, hl: Pointer, up: bool) {
        let address = if number == MEMORY { Some(self.address(hl, 5)) } else { None };
        let value = match address {
            Some(address) => self.read(address),
            None => self.register(number, hl),
        };
        let result = if up { self.cpu.increment(value) } else { self.cpu.decrement(value) };
        self.set_register(number, hl, result);
        if let Some(address) = address {
            self.idle(1);
            self.write(address, result);
        }
    }

    #[inline(always)]
    fn step_pair(&mut self, number: u8, hl: Pointer, step: i16) {
        self.idle(2);
        let value = self.pair(number, hl).wrapping_add_signed(step);
        self.set_pair(number, hl, value);
    }

    #[inline(always)]
    fn exchange_sets(&mut self) {
        let cpu = &mut *self.cpu;
        let main = (cpu.bc(), cpu.de(), cpu.hl());
        cpu.set_bc(cpu.bc2);
        cpu.set_de(cpu.de2);
        cpu.set_hl(cpu.hl2);
        (cpu.bc2, cpu.de2, cpu.hl2) = main;
    }

    #[inline(always)]
    fn exchange_with_stack(&mut self, hl: Pointer) {
        let top = self.pop();
        self.idle(1);
        let value = self.pointer(hl);
        self.push(value);
        self.idle(2);
        self.set_pointer(hl, top);
        self.cpu.memptr = top;
    }

    #[inline(always)]
    fn jump_relative_if(&mut self, taken: bool) {
        let distance = self.immediate() as i8;
        if taken {
            self.idle(5);
            self.jump(self.pc().wrapping_add_signed(distance.into()));
        }
    }

    #[inline(always)]
    fn jump_if(&mut self, taken: bool) {
        self.cpu.memptr = self.immediate_word();
        if taken {
            // Keeps this a branch, so that the host need not wait for the flags to find the next opcode.
            hint::black_box(());
            self.set_pc(self.cpu.memptr);
        }
    }

    #[inline(always)]
    fn call_if(&mut self, taken: bool) {
        self.cpu.memptr = self.immediate_word();
        if taken {
            self.call(self.cpu.memptr);
        }
    }
}
