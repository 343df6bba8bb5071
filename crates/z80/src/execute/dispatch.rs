//! A small function for each opcode, which ends by jumping to the next opcode's function.
//!
//! Each is the decoder of a sibling module with the opcode as a constant, so the compiler does the
//! decoding. An optimising build makes each last call a jump; any other nests them, as deep as
//! [`STRETCH`](super::STRETCH) allows.

use seq_macro::seq;

use super::operands::Pointer;
use super::{Executor, Outcome};
use crate::{Bus, Cpu, Step, Time};

/// An [`Executor`] taken apart, so that its fields are passed in host registers.
type Handler<B> = fn(&mut Cpu, &mut B, Time, u16, u32, Time) -> Outcome;

const NO_PREFIX: u8 = 0x00;
const BITS: u8 = 0xCB;
const EXTENDED: u8 = 0xED;
const IX: u8 = 0xDD;
const IY: u8 = 0xFD;

fn handle<B: Bus, const PREFIX: u8, const OPCODE: u8>(
    cpu: &mut Cpu,
    bus: &mut B,
    time: Time,
    pc: u16,
    code: u32,
    horizon: Time,
) -> Outcome {
    let mut this = Executor { cpu, bus, time, pc, code, horizon };
    match (PREFIX, OPCODE) {
        (NO_PREFIX, BITS) => return this.fetch_and_dispatch::<BITS>(),
        (NO_PREFIX, EXTENDED) => return this.fetch_and_dispatch::<EXTENDED>(),
        (NO_PREFIX, IX) => return this.fetch_and_dispatch::<IX>(),
        (NO_PREFIX, IY) => return this.fetch_and_dispatch::<IY>(),
        _ => this.execute(PREFIX, OPCODE),
    }
    if this.time >= this.horizon {
        return this.end(Outcome::GoOn);
    }
    let Some(code) = this.bus.plain_code(this.pc) else { return this.end(Outcome::GoOn) };
    if this.stops_before(Step::Instruction) {
        return this.end(Outcome::Stop);
    }
    this.code = u32::from_le_bytes(code);
    this.fetch_and_dispatch::<NO_PREFIX>()
}

impl<B: Bus> Executor<'_, B> {
    /// Executes the instruction that begins with `opcode`, and those after it up to the horizon.
    #[inline(always)]
    pub(super) fn run_from(self, opcode: u8) -> Outcome {
        self.dispatch::<NO_PREFIX>(opcode)
    }

    /// Executes one instruction, decoding it as it goes.
    #[inline(always)]
    pub(super) fn fetch_and_execute(&mut self) {
        let first = self.fetch();
        let (prefix, opcode) = if matches!(first, BITS | EXTENDED | IX | IY) {
            (first, self.fetch())
        } else {
            (NO_PREFIX, first)
        };
        self.execute(prefix, opcode);
    }

    #[inline(always)]
    fn fetch_and_dispatch<const PREFIX: u8>(mut self) -> Outcome {
        let opcode = self.fetch();
        self.dispatch::<PREFIX>(opcode)
    }

    #[inline(always)]
    fn dispatch<const PREFIX: u8>(self, opcode: u8) -> Outcome {
        let handlers: &[Handler<B>; 256] =
            const { &seq!(OPCODE in 0..=255 { [#(handle::<B, PREFIX, OPCODE>,)*] }) };
        handlers[usize::from(opcode)](
            self.cpu,
            self.bus,
            self.time,
            self.pc,
            self.code,
            self.horizon,
        )
    }

    /// Sources differ on whether an index prefix clears Q. In the SingleStepTests vectors it does not.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn execute(&mut self, prefix: u8, opcode: u8) {
        let q = std::mem::take(&mut self.cpu.q);
        let pointer = match prefix {
            IX => Pointer::Ix,
            IY => Pointer::Iy,
            _ => Pointer::Hl,
        };
        match (prefix, opcode) {
            (BITS, _) => self.execute_bits(opcode),
            (EXTENDED, _) => self.execute_extended(opcode),
            (_, BITS) => self.execute_indexed_bits(pointer),
            (_, EXTENDED | IX | IY) => self.end_as(crate::After::Prefix(opcode)),
            _ => self.execute_base(opcode, pointer, q),
        }
    }
}
