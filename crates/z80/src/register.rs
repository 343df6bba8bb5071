//! The registers by name, for debuggers.

use std::fmt;

use crate::{After, Cpu};

/// A register, a pair of them or a flip-flop. It displays as its name, such as `hl` or `af'`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the registers need no introduction")]
#[rustfmt::skip]
pub enum Register {
    A, F, B, C, D, E, H, L, I, R, Ixh, Ixl, Iyh, Iyl,
    Af, Bc, De, Hl, Af2, Bc2, De2, Hl2, Ix, Iy, Sp, Pc, Memptr,
    Im, Iff1, Iff2,
}

use Register::*;

impl Register {
    /// Every one.
    #[rustfmt::skip]
    pub const ALL: &[Self] = &[
        A, F, B, C, D, E, H, L, I, R, Ixh, Ixl, Iyh, Iyl,
        Af, Bc, De, Hl, Af2, Bc2, De2, Hl2, Ix, Iy, Sp, Pc, Memptr,
        Im, Iff1, Iff2,
    ];

    /// The one with this name, in either case. The alternate set is `hl'` or `hl2`.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.replace('\'', "2");
        Self::ALL
            .iter()
            .copied()
            .find(|register| format!("{register:?}").eq_ignore_ascii_case(&name))
    }

    /// The largest value that it holds.
    pub fn max(self) -> u16 {
        match self {
            A | F | B | C | D | E | H | L | I | R | Ixh | Ixl | Iyh | Iyl => 0xFF,
            Im => 2,
            Iff1 | Iff2 => 1,
            _ => 0xFFFF,
        }
    }
}

impl fmt::Display for Register {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = format!("{self:?}").to_lowercase();
        f.pad(&if matches!(self, Af2 | Bc2 | De2 | Hl2) { name.replace('2', "'") } else { name })
    }
}

impl Cpu {
    /// The value of `register`.
    pub fn get(&self, register: Register) -> u16 {
        match register {
            A => self.a.into(),
            F => self.f.into(),
            B => self.b.into(),
            C => self.c.into(),
            D => self.d.into(),
            E => self.e.into(),
            H => self.h.into(),
            L => self.l.into(),
            I => self.i.into(),
            R => self.r.into(),
            Ixh => self.ix >> 8,
            Ixl => self.ix & 0xFF,
            Iyh => self.iy >> 8,
            Iyl => self.iy & 0xFF,
            Af => self.af(),
            Bc => self.bc(),
            De => self.de(),
            Hl => self.hl(),
            Af2 => self.af2,
            Bc2 => self.bc2,
            De2 => self.de2,
            Hl2 => self.hl2,
            Ix => self.ix,
            Iy => self.iy,
            Sp => self.sp,
            Pc => self.pc,
            Memptr => self.memptr,
            Im => self.im.into(),
            Iff1 => self.iff1.into(),
            Iff2 => self.iff2.into(),
        }
    }

    /// Sets `register` to as much of `value` as it holds. Setting PC also ends a `HALT`.
    pub fn set(&mut self, register: Register, value: u16) {
        let byte = value as u8;
        match register {
            A => self.a = byte,
            F => self.f = byte,
            B => self.b = byte,
            C => self.c = byte,
            D => self.d = byte,
            E => self.e = byte,
            H => self.h = byte,
            L => self.l = byte,
            I => self.i = byte,
            R => self.r = byte,
            Ixh => self.ix = self.ix & 0x00FF | value << 8,
            Ixl => self.ix = self.ix & 0xFF00 | value & 0xFF,
            Iyh => self.iy = self.iy & 0x00FF | value << 8,
            Iyl => self.iy = self.iy & 0xFF00 | value & 0xFF,
            Af => self.set_af(value),
            Bc => self.set_bc(value),
            De => self.set_de(value),
            Hl => self.set_hl(value),
            Af2 => self.af2 = value,
            Bc2 => self.bc2 = value,
            De2 => self.de2 = value,
            Hl2 => self.hl2 = value,
            Ix => self.ix = value,
            Iy => self.iy = value,
            Sp => self.sp = value,
            Pc => (self.pc, self.halted, self.after) = (value, false, After::Instruction),
            Memptr => self.memptr = value,
            Im => self.im = byte.min(2),
            Iff1 => self.iff1 = value != 0,
            Iff2 => self.iff2 = value != 0,
        }
    }
}
