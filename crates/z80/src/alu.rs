//! Arithmetic, and the flags that it leaves.

use crate::Cpu;
use crate::flag::{C, H, N, PV, S, X, Y, Z};

/// A table of flags that the compiler works out.
macro_rules! table {
    ($length:literal, |$index:ident| $flags:expr) => {
        &{
            let mut table = [0; $length];
            let mut $index: usize = 0;
            while $index < $length {
                table[$index] = $flags;
                $index += 1;
            }
            table
        }
    };
}

/// S, Z, Y and X of each result.
const SZYX: &[u8; 256] = table!(256, |n| n as u8 & (S | Y | X) | flag_if(n == 0, Z));
/// S, Z, Y, X and the parity flag of each result.
const SZYXP: &[u8; 256] = table!(256, |n| SZYX[n] | flag_if(n.count_ones().is_multiple_of(2), PV));
/// The flags of `INC`, all but C, for each result.
const INCREMENTED: &[u8; 256] =
    table!(256, |n| SZYX[n] | flag_if(n.is_multiple_of(16), H) | flag_if(n == 0x80, PV));
/// The flags of `DEC`, all but C, for each result.
const DECREMENTED: &[u8; 256] =
    table!(256, |n| SZYX[n] | flag_if(n % 16 == 15, H) | flag_if(n == 0x7F, PV) | N);
/// The flags of a shift, for each result with the carry as its ninth bit.
const SHIFTED: &[u8; 512] = table!(512, |n| SZYXP[n % 256] | (n >> 8) as u8);
/// H, overflow and C, by the carries or borrows into each of nine bits.
const CARRIED: &[u8; 512] =
    table!(512, |n| n as u8 & H | (n >> 5 ^ n >> 6) as u8 & PV | (n >> 8) as u8);

#[inline(always)]
pub(crate) const fn flag_if(condition: bool, flag: u8) -> u8 {
    if condition { flag } else { 0 }
}

#[inline(always)]
pub(crate) fn szyxp(value: u8) -> u8 {
    SZYXP[usize::from(value)]
}

#[inline(always)]
pub(crate) fn szyx(value: u8) -> u8 {
    SZYX[usize::from(value)]
}

/// The flags of an 8-bit sum or difference, from its operands and its nine-bit result.
#[inline(always)]
fn sum_flags(left: u8, right: u8, result: u32) -> u8 {
    let carries = u32::from(left ^ right) ^ result;
    szyx(result as u8) | CARRIED[carries as usize % CARRIED.len()]
}

/// The flags of a 16-bit sum or difference. All but Z come from the high bytes.
#[inline(always)]
fn wide_sum_flags(left: u16, right: u16, result: u32) -> u8 {
    sum_flags((left >> 8) as u8, (right >> 8) as u8, result >> 8) & !Z
        | flag_if(result as u16 == 0, Z)
}

impl Cpu {
    #[inline(always)]
    pub(crate) fn set_flags(&mut self, flags: u8) {
        self.f = flags;
        self.q = flags;
    }

    /// Whether a condition holds. They are numbered NZ, Z, NC, C, PO, PE, P, M.
    #[inline(always)]
    pub(crate) fn condition(&self, code: u8) -> bool {
        let flag = [Z, C, PV, S][usize::from(code >> 1 & 3)];
        (self.f & flag != 0) == (code & 1 != 0)
    }

    /// Applies an operation to A. They are numbered ADD, ADC, SUB, SBC, AND, XOR, OR, CP.
    #[inline(always)]
    pub(crate) fn accumulate(&mut self, operation: u8, value: u8) {
        match operation {
            0 => self.add(value, 0),
            1 => self.add(value, self.f & C),
            2 => self.a = self.subtract(self.a, value, 0),
            3 => self.a = self.subtract(self.a, value, self.f & C),
            4 => self.logic(self.a & value, H),
            5 => self.logic(self.a ^ value, 0),
            6 => self.logic(self.a | value, 0),
            _ => {
                self.subtract(self.a, value, 0);
                self.set_flags(self.f & !(Y | X) | value & (Y | X));
            }
        }
    }

    #[inline(always)]
    fn add(&mut self, value: u8, carry: u8) {
        let sum = u32::from(self.a) + u32::from(value) + u32::from(carry);
        self.set_flags(sum_flags(self.a, value, sum));
        self.a = sum as u8;
    }

    #[inline(always)]
    pub(crate) fn subtract(&mut self, left: u8, right: u8, borrow: u8) -> u8 {
        let difference = u32::from(left).wrapping_sub(u32::from(right) + u32::from(borrow));
        self.set_flags(sum_flags(left, right, difference) | N);
        difference as u8
    }

    #[inline(always)]
    fn logic(&mut self, result: u8, half_carry: u8) {
        self.a = result;
        self.set_flags(szyxp(result) | half_carry);
    }

    #[inline(always)]
    pub(crate) fn increment(&mut self, value: u8) -> u8 {
        let result = value.wrapping_add(1);
        self.set_flags(self.f & C | INCREMENTED[usize::from(result)]);
        result
    }

    #[inline(always)]
    pub(crate) fn decrement(&mut self, value: u8) -> u8 {
        let result = value.wrapping_sub(1);
        self.set_flags(self.f & C | DECREMENTED[usize::from(result)]);
        result
    }

    #[inline(always)]
    pub(crate) fn add_wide(&mut self, left: u16, right: u16) -> u16 {
        let sum = u32::from(left) + u32::from(right);
        let half_carry = ((left ^ right ^ sum as u16) >> 8) as u8 & H;
        let carry = (sum >> 16) as u8;
        self.set_flags(self.f & (S | Z | PV) | (sum >> 8) as u8 & (Y | X) | half_carry | carry);
        self.memptr = left.wrapping_add(1);
        sum as u16
    }

    #[inline(always)]
    pub(crate) fn add_to_hl_with_carry(&mut self, value: u16) {
        let sum = u32::from(self.hl()) + u32::from(value) + u32::from(self.f & C);
        self.set_flags(wide_sum_flags(self.hl(), value, sum));
        self.memptr = self.hl().wrapping_add(1);
        self.set_hl(sum as u16);
    }

    #[inline(always)]
    pub(crate) fn subtract_from_hl_with_carry(&mut self, value: u16) {
        let difference =
            u32::from(self.hl()).wrapping_sub(u32::from(value) + u32::from(self.f & C));
        self.set_flags(wide_sum_flags(self.hl(), value, difference) | N);
        self.memptr = self.hl().wrapping_add(1);
        self.set_hl(difference as u16);
    }

    /// RLC, RRC, RL, RR, SLA, SRA, SLL or SRL: the result, with the bit that falls out as its ninth.
    #[inline(always)]
    fn shifted(&self, operation: u8, value: u8) -> usize {
        let (value, carry) = (usize::from(value), usize::from(self.f & C));
        let right = value >> 1 | (value & 1) << 8;
        match operation {
            0 => value << 1 | value >> 7,
            1 => right | (value & 1) << 7,
            2 => value << 1 | carry,
            3 => right | carry << 7,
            4 => value << 1,
            5 => right | value & 0x80,
            6 => value << 1 | 1,
            _ => right,
        }
    }

    #[inline(always)]
    pub(crate) fn shift(&mut self, operation: u8, value: u8) -> u8 {
        let result = self.shifted(operation, value);
        self.set_flags(SHIFTED[result]);
        result as u8
    }

    /// Rotates A. The operations are numbered RLCA, RRCA, RLA, RRA.
    #[inline(always)]
    pub(crate) fn rotate_a(&mut self, operation: u8) {
        let result = self.shifted(operation, self.a);
        self.a = result as u8;
        self.set_flags(self.f & (S | Z | PV) | self.a & (Y | X) | (result >> 8) as u8);
    }

    /// `BIT`. Flags Y and X come from `leak`, which is whatever was last on the internal bus: the
    /// register, or MEMPTR's high byte.
    #[inline(always)]
    pub(crate) fn test_bit(&mut self, bit: u8, value: u8, leak: u8) {
        let masked = value & 1 << bit;
        self.set_flags(self.f & C | H | szyxp(masked) & !(Y | X) | leak & (Y | X));
    }

    #[inline(always)]
    pub(crate) fn decimal_adjust(&mut self) {
        let carry = self.f & C != 0 || self.a > 0x99;
        let half_carry = self.f & H != 0 || self.a & 0x0F > 9;
        let correction = flag_if(carry, 0x60) | flag_if(half_carry, 0x06);
        let result = if self.f & N == 0 {
            self.a.wrapping_add(correction)
        } else {
            self.a.wrapping_sub(correction)
        };
        self.set_flags(szyxp(result) | self.f & N | (self.a ^ result) & H | flag_if(carry, C));
        self.a = result;
    }

    #[inline(always)]
    pub(crate) fn complement_a(&mut self) {
        self.a = !self.a;
        self.set_flags(self.f & (S | Z | PV | C) | self.a & (Y | X) | H | N);
    }

    /// SCF and CCF. On Zilog parts the old Y and X survive unless the instruction before wrote them.
    #[inline(always)]
    pub(crate) fn set_carry(&mut self, carry_and_half: u8, q: u8) {
        let leak = (q ^ self.f | self.a) & (Y | X);
        self.set_flags(self.f & (S | Z | PV) | leak | carry_and_half);
    }
}
