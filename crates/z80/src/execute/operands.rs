//! Registers and memory operands, by their numbers in an opcode.

use super::{Cycles, Executor};

/// The register number that stands for (HL).
pub(super) const MEMORY: u8 = 6;

/// What an opcode means by HL: a DD or FD prefix makes it IX or IY.
#[derive(Clone, Copy)]
pub(crate) enum Pointer {
    Hl,
    Index(Index),
}

#[derive(Clone, Copy)]
pub(crate) enum Index {
    Ix,
    Iy,
}

impl<B> Executor<'_, B>
where
    Self: Cycles,
{
    #[inline(always)]
    fn index(&mut self, index: Index) -> &mut u16 {
        match index {
            Index::Ix => &mut self.cpu.ix,
            Index::Iy => &mut self.cpu.iy,
        }
    }

    #[inline(always)]
    pub(super) fn pointer(&mut self, pointer: Pointer) -> u16 {
        match pointer {
            Pointer::Hl => self.cpu.hl(),
            Pointer::Index(index) => *self.index(index),
        }
    }

    #[inline(always)]
    pub(super) fn set_pointer(&mut self, pointer: Pointer, value: u16) {
        match pointer {
            Pointer::Hl => self.cpu.set_hl(value),
            Pointer::Index(index) => *self.index(index) = value,
        }
    }

    /// Reads a register. They are numbered B, C, D, E, H, L from 0, and A is 7.
    #[inline(always)]
    pub(super) fn register(&mut self, number: u8, pointer: Pointer) -> u8 {
        match (number, pointer) {
            (0, _) => self.cpu.b,
            (1, _) => self.cpu.c,
            (2, _) => self.cpu.d,
            (3, _) => self.cpu.e,
            (4, Pointer::Hl) => self.cpu.h,
            (5, Pointer::Hl) => self.cpu.l,
            (4, _) => (self.pointer(pointer) >> 8) as u8,
            (5, _) => self.pointer(pointer) as u8,
            _ => self.cpu.a,
        }
    }

    /// Sets a register. Number 6 is none, and the value is dropped.
    #[inline(always)]
    pub(super) fn set_register(&mut self, number: u8, pointer: Pointer, value: u8) {
        match (number, pointer) {
            (0, _) => self.cpu.b = value,
            (1, _) => self.cpu.c = value,
            (2, _) => self.cpu.d = value,
            (3, _) => self.cpu.e = value,
            (4, Pointer::Hl) => self.cpu.h = value,
            (5, Pointer::Hl) => self.cpu.l = value,
            (4 | 5, _) => {
                let [high, low] = self.pointer(pointer).to_be_bytes();
                let halves = if number == 4 { [value, low] } else { [high, value] };
                self.set_pointer(pointer, u16::from_be_bytes(halves));
            }
            (MEMORY, _) => {}
            _ => self.cpu.a = value,
        }
    }

    /// Reads a register pair. They are numbered BC, DE, HL, SP.
    #[inline(always)]
    pub(super) fn pair(&mut self, number: u8, pointer: Pointer) -> u16 {
        match number {
            0 => self.cpu.bc(),
            1 => self.cpu.de(),
            2 => self.pointer(pointer),
            _ => self.cpu.sp,
        }
    }

    #[inline(always)]
    pub(super) fn set_pair(&mut self, number: u8, pointer: Pointer, value: u16) {
        match number {
            0 => self.cpu.set_bc(value),
            1 => self.cpu.set_de(value),
            2 => self.set_pointer(pointer, value),
            _ => self.cpu.sp = value,
        }
    }

    /// The address (HL) or (IX+d). Adding d takes five T-states, of which `idle` are spent here:
    /// an instruction with a further byte reads it during the rest.
    #[inline(always)]
    pub(super) fn address(&mut self, pointer: Pointer, idle: u64) -> u16 {
        let base = self.pointer(pointer);
        if let Pointer::Hl = pointer {
            return base;
        }
        let displacement = self.immediate() as i8;
        self.idle(idle);
        self.cpu.memptr = base.wrapping_add_signed(displacement.into());
        self.cpu.memptr
    }

    /// A register, or the byte at (HL) or (IX+d).
    #[inline(always)]
    pub(super) fn source(&mut self, number: u8, pointer: Pointer) -> u8 {
        if number == MEMORY {
            let address = self.address(pointer, 5);
            self.read(address)
        } else {
            self.register(number, pointer)
        }
    }

    /// `LD rr,(nn)`.
    #[inline(always)]
    pub(super) fn load_pair(&mut self, number: u8, pointer: Pointer) {
        let address = self.immediate_word();
        let value = self.read_word(address);
        self.set_pair(number, pointer, value);
        self.cpu.memptr = address.wrapping_add(1);
    }

    /// `LD (nn),rr`.
    #[inline(always)]
    pub(super) fn store_pair(&mut self, number: u8, pointer: Pointer) {
        let address = self.immediate_word();
        let value = self.pair(number, pointer);
        self.cpu.memptr = address.wrapping_add(1);
        self.write_word(address, value, [0, 1]);
    }
}
