//! `LDI`, `CPI`, `INI`, `OUTI` and their decrementing and repeating forms.

use super::{Cycles, Executor};
use crate::alu::{flag_if, szyx, szyxp};
use crate::flag::{C, H, N, PV, S, X, Y, Z};

/// After a move or a comparison, Y and X are bits 1 and 3 of an internal sum.
#[inline(always)]
fn leaked_bits(sum: u8) -> u8 {
    sum << 4 & Y | sum & X
}

impl<B> Executor<'_, B>
where
    Self: Cycles,
{
    /// Executes one pass. A repeating form then moves PC back, to be fetched again.
    #[inline(always)]
    pub(super) fn execute_block(&mut self, opcode: u8) {
        let step = if opcode & 0x08 == 0 { 1 } else { -1 };
        let address = self.cpu.hl();
        self.cpu.set_hl(address.wrapping_add_signed(step));
        let unfinished = match opcode & 3 {
            0 => self.block_load(address, step),
            1 => self.block_compare(address, step),
            2 => self.block_input(address, step),
            _ => self.block_output(address, step),
        };
        if unfinished && opcode & 0x10 != 0 {
            self.idle(5);
            let pc = self.pc().wrapping_sub(2);
            self.set_pc(pc);
            self.cpu.memptr = pc.wrapping_add(1);
            // Stepping back goes through the ALU, which an interrupt handler can see in F.
            let flags = if opcode & 2 == 0 { self.cpu.f } else { self.repeating_port_flags() };
            self.cpu.set_flags(flags & !(Y | X) | (pc >> 8) as u8 & (Y | X));
        }
    }

    /// Decrements BC and says whether any is left.
    #[inline(always)]
    fn count_down(&mut self) -> bool {
        let left = self.cpu.bc().wrapping_sub(1);
        self.cpu.set_bc(left);
        left != 0
    }

    #[inline(always)]
    fn block_load(&mut self, source: u16, step: i16) -> bool {
        let (value, destination) = (self.read(source), self.cpu.de());
        self.write(destination, value);
        self.idle(2);
        self.cpu.set_de(destination.wrapping_add_signed(step));
        let more = self.count_down();
        let leak = leaked_bits(self.cpu.a.wrapping_add(value));
        self.cpu.set_flags(self.cpu.f & (S | Z | C) | leak | flag_if(more, PV));
        more
    }

    #[inline(always)]
    fn block_compare(&mut self, address: u16, step: i16) -> bool {
        let value = self.read(address);
        self.idle(5);
        self.cpu.memptr = self.cpu.memptr.wrapping_add_signed(step);
        let more = self.count_down();
        let difference = self.cpu.a.wrapping_sub(value);
        let half_borrow = (self.cpu.a ^ value ^ difference) & H;
        let leak = leaked_bits(difference.wrapping_sub(half_borrow >> 4));
        let compared = szyx(difference) & (S | Z) | half_borrow | N;
        self.cpu.set_flags(self.cpu.f & C | compared | leak | flag_if(more, PV));
        more && difference != 0
    }

    #[inline(always)]
    fn block_input(&mut self, address: u16, step: i16) -> bool {
        self.idle(1);
        let port = self.cpu.bc();
        let value = self.input(port);
        self.write(address, value);
        self.cpu.b = self.cpu.b.wrapping_sub(1);
        self.cpu.memptr = port.wrapping_add_signed(step);
        self.set_port_flags(value, self.cpu.memptr as u8);
        self.cpu.b != 0
    }

    #[inline(always)]
    fn block_output(&mut self, address: u16, step: i16) -> bool {
        self.idle(1);
        let value = self.read(address);
        self.cpu.b = self.cpu.b.wrapping_sub(1);
        let port = self.cpu.bc();
        self.output(port, value);
        self.cpu.memptr = port.wrapping_add_signed(step);
        self.set_port_flags(value, self.cpu.l);
        self.cpu.b != 0
    }

    /// Sets the flags of `INI` and `OUTI`. They come from adding the byte moved to the low half of
    /// an address that has just been stepped.
    #[inline(always)]
    fn set_port_flags(&mut self, value: u8, addend: u8) {
        let (sum, carry) = value.overflowing_add(addend);
        let parity = szyxp(sum & 7 ^ self.cpu.b) & PV;
        self.cpu.set_flags(szyx(self.cpu.b) | value >> 6 & N | flag_if(carry, H | C) | parity);
    }

    /// The repeat adds or subtracts the carry to B once more, for H and P/V only (David Banks).
    #[inline(always)]
    fn repeating_port_flags(&self) -> u8 {
        let (flags, b) = (self.cpu.f, self.cpu.b);
        let adjusted =
            if flags & N == 0 { b.wrapping_add(flags & C) } else { b.wrapping_sub(flags & C) };
        let odd_parity = !szyxp(adjusted & 7) & PV;
        (flags & !H ^ odd_parity) | (b ^ adjusted) & H
    }
}
