//! The registers and the hidden state.

use serde::{Deserialize, Serialize};

use crate::{Bus, DirectBus, Time, fast};

/// The bits of register F.
pub mod flag {
    /// Carry.
    pub const C: u8 = 0x01;
    /// The last operation was a subtraction.
    pub const N: u8 = 0x02;
    /// Parity or overflow.
    pub const PV: u8 = 0x04;
    /// Undocumented: mostly bit 3 of the result.
    pub const X: u8 = 0x08;
    /// Half carry.
    pub const H: u8 = 0x10;
    /// Undocumented: mostly bit 5 of the result.
    pub const Y: u8 = 0x20;
    /// Zero.
    pub const Z: u8 = 0x40;
    /// Sign.
    pub const S: u8 = 0x80;
}

/// The kind of the last step, where that affects whether an interrupt is taken next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum After {
    /// Any step that is not listed below.
    #[default]
    #[serde(rename = "Instruction")]
    Instruction,
    /// `EI`: /INT has to wait for one more instruction.
    #[serde(rename = "Enable")]
    Enable,
    /// A `RETN` or `RETI` that changed IFF1, too late for /INT to be taken at its end.
    #[serde(rename = "Restore")]
    Restore,
    /// `LD A,I` or `LD A,R`: an interrupt now clears the copy of IFF2 in P/V.
    #[serde(rename = "Iff2Copy")]
    Iff2Copy,
    /// The entry to an NMI, which another cannot follow directly.
    #[serde(rename = "Nmi")]
    Nmi,
    /// A redundant prefix, and then this one. A chain can be endless, so each link is a step.
    #[serde(rename = "Prefix")]
    Prefix(u8),
}

/// A Z80. The fields carry the data sheet's names; a `2` marks the alternate set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the registers need no introduction")]
// With the low half first, most hosts read a pair in one load.
#[repr(C)]
#[rustfmt::skip]
pub struct Cpu {
    #[serde(rename = "f")] pub f: u8,
    #[serde(rename = "a")] pub a: u8,
    #[serde(rename = "c")] pub c: u8,
    #[serde(rename = "b")] pub b: u8,
    #[serde(rename = "e")] pub e: u8,
    #[serde(rename = "d")] pub d: u8,
    #[serde(rename = "l")] pub l: u8,
    #[serde(rename = "h")] pub h: u8,
    #[serde(rename = "af2")] pub af2: u16,
    #[serde(rename = "bc2")] pub bc2: u16,
    #[serde(rename = "de2")] pub de2: u16,
    #[serde(rename = "hl2")] pub hl2: u16,
    #[serde(rename = "ix")] pub ix: u16,
    #[serde(rename = "iy")] pub iy: u16,
    #[serde(rename = "sp")] pub sp: u16,
    /// While halted, the address after the `HALT`.
    #[serde(rename = "pc")] pub pc: u16,
    #[serde(rename = "i")] pub i: u8,
    #[serde(rename = "r")] pub r: u8,
    #[serde(rename = "im")] pub im: u8,
    #[serde(rename = "iff1")] pub iff1: bool,
    #[serde(rename = "iff2")] pub iff2: bool,
    #[serde(rename = "halted")] pub halted: bool,
    /// The internal address register WZ, which shows in flags 5 and 3 after `BIT n,(HL)`.
    #[serde(rename = "memptr")] pub memptr: u16,
    /// F if the last instruction computed flags, otherwise 0. It shows after `SCF` and `CCF`.
    #[serde(rename = "q")] pub q: u8,
    #[serde(rename = "after")] pub after: After,
    /// Set this for a falling edge on /NMI. The CPU clears it when it answers.
    #[serde(rename = "nmi_pending")] pub nmi_pending: bool,
    /// T-states since power-on.
    #[serde(rename = "time")] pub time: Time,
}

macro_rules! register_pair {
    ($pair:ident, $set:ident, $high:ident, $low:ident) => {
        #[doc = concat!("Register pair `", stringify!($pair), "`.")]
        #[inline(always)]
        pub fn $pair(&self) -> u16 {
            u16::from_le_bytes([self.$low, self.$high])
        }

        #[doc = concat!("Sets register pair `", stringify!($pair), "`.")]
        #[inline(always)]
        pub fn $set(&mut self, value: u16) {
            [self.$low, self.$high] = value.to_le_bytes();
        }
    };
}

impl Cpu {
    /// A CPU at power-on, with all ones in the registers that reset leaves alone. That is a choice.
    pub fn new() -> Self {
        Self {
            a: 0xFF,
            f: 0xFF,
            b: 0xFF,
            c: 0xFF,
            d: 0xFF,
            e: 0xFF,
            h: 0xFF,
            l: 0xFF,
            af2: 0xFFFF,
            bc2: 0xFFFF,
            de2: 0xFFFF,
            hl2: 0xFFFF,
            ix: 0xFFFF,
            iy: 0xFFFF,
            sp: 0xFFFF,
            pc: 0,
            i: 0,
            r: 0,
            im: 0,
            iff1: false,
            iff2: false,
            halted: false,
            memptr: 0xFFFF,
            q: 0,
            after: After::Instruction,
            nmi_pending: false,
            time: 0,
        }
    }

    /// Pulses /RESET. The general registers and the clock keep their values.
    pub fn reset(&mut self) {
        (self.pc, self.i, self.r, self.im, self.q) = (0, 0, 0, 0, 0);
        (self.iff1, self.iff2, self.halted, self.nmi_pending) = (false, false, false, false);
        self.after = After::Instruction;
    }

    /// Runs to the first boundary between steps at or after `deadline`.
    pub fn run_until<B: Bus>(&mut self, bus: &mut B, deadline: Time) {
        fast::run(self, bus, deadline, |_, _, _| {});
    }

    /// Does what [`run_until`](Self::run_until) does, several times as fast, on a bus that lends its
    /// memory.
    pub fn run_direct<B: DirectBus>(&mut self, bus: &mut B, deadline: Time) {
        fast::run(self, bus, deadline, fast::run_batch);
    }

    /// Runs one instruction, pass of a block instruction, idle fetch of `HALT` or interrupt entry.
    pub fn step<B: Bus>(&mut self, bus: &mut B) {
        self.run_until(bus, self.time + 1);
    }

    /// Advances the clock and R, whose low seven bits count opcode fetches.
    #[inline(always)]
    pub(crate) fn advance(&mut self, time: Time, fetches: u8) {
        self.time += time;
        self.r = self.r & 0x80 | self.r.wrapping_add(fetches) & 0x7F;
    }

    register_pair!(af, set_af, a, f);
    register_pair!(bc, set_bc, b, c);
    register_pair!(de, set_de, d, e);
    register_pair!(hl, set_hl, h, l);
}

impl Default for Cpu {
    fn default() -> Self {
        Self::new()
    }
}
