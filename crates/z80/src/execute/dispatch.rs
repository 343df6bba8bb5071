//! A small function for each opcode, which ends by jumping to the next opcode's function.
//!
//! Each is the decoder of a sibling module with the opcode as a constant, so the compiler does the
//! decoding. An optimising build makes each last call a jump; any other nests them, as deep as
//! [`STRETCH`](super::STRETCH) allows.

use std::hint;

use seq_macro::seq;

use super::idioms::{Guesses, NO_GUESS, likely_after};
use super::opcodes::{BITS, EXTENDED, IX, IY, Kind, NO_PREFIX};
use super::operands::Pointer;
use super::{Clock, Executor, Outcome, Rehearsal};
use crate::{After, Bus, Cpu, Step};

/// An [`Executor`] taken apart, so that its fields are passed in host registers.
type Handler<B> = fn(&mut Cpu, &mut B, Clock, u16, u32) -> Outcome;

/// The instruction at PC, which is known to begin with these bytes.
#[inline(never)]
fn handle<B: Bus, const PREFIX: u8, const OPCODE: u8>(
    cpu: &mut Cpu,
    bus: &mut B,
    clock: Clock,
    pc: u16,
    code: u32,
) -> Outcome {
    let mut this = Executor { cpu, bus, clock, pc, code };
    match (PREFIX, OPCODE) {
        (NO_PREFIX, BITS) => return this.dispatch::<BITS>((code >> 8) as u8),
        (NO_PREFIX, EXTENDED) => return this.dispatch::<EXTENDED>((code >> 8) as u8),
        (NO_PREFIX, IX) => return this.dispatch::<IX>((code >> 8) as u8),
        (NO_PREFIX, IY) => return this.dispatch::<IY>((code >> 8) as u8),
        _ => this.hasten_loop((PREFIX, OPCODE)),
    }
    // The compiler reduces the rehearsal to the tests of the addresses. What follows it then has no
    // call for memory that is not plain, and so need save no host registers.
    let (mut copy, mut rehearsal) = (this.cpu.clone(), Rehearsal::on(&mut *this.bus));
    Executor { cpu: &mut copy, bus: &mut rehearsal, clock: this.clock, pc, code }
        .fetch_and_execute(PREFIX, OPCODE);
    if !rehearsal.is_plain {
        return this.pass_to(handle_any);
    }
    this.fetch_and_execute(PREFIX, OPCODE);
    this.go_on(const { likely_after((PREFIX, OPCODE)) })
}

/// The instruction at PC, whatever it is and touches.
#[cold]
#[inline(never)]
fn handle_any<B: Bus>(cpu: &mut Cpu, bus: &mut B, clock: Clock, pc: u16, code: u32) -> Outcome {
    let mut this = Executor { cpu, bus, clock, pc, code };
    let first = this.fetch();
    this.decode_and_execute(first);
    this.go_on(NO_GUESS)
}

/// Goes on in code that is not at hand.
#[cold]
#[inline(never)]
fn seek_code<B: Bus>(cpu: &mut Cpu, bus: &mut B, clock: Clock, pc: u16) -> Outcome {
    match bus.seek_code(pc) {
        Some(code) => Executor { cpu, bus, clock, pc, code: 0 }.start(code, NO_GUESS),
        None => leave(cpu, bus, clock, pc),
    }
}

#[cold]
#[inline(never)]
fn leave<B: Bus>(cpu: &mut Cpu, bus: &mut B, clock: Clock, pc: u16) -> Outcome {
    Executor { cpu, bus, clock, pc, code: 0 }.end(Outcome::GoOn)
}

impl<B: Bus> Executor<'_, B> {
    /// Executes the instruction at PC, and those after it up to the horizon.
    #[inline(always)]
    pub(super) fn run(self) -> Outcome {
        let opcode = self.code as u8;
        self.dispatch::<NO_PREFIX>(opcode)
    }

    /// Executes the instruction whose first byte has been fetched, decoding it as it goes.
    #[inline(never)]
    pub(super) fn decode_and_execute(&mut self, first: u8) {
        let (prefix, opcode) = match first {
            BITS | EXTENDED | IX | IY => (first, self.fetch()),
            _ => (NO_PREFIX, first),
        };
        self.execute(prefix, opcode);
    }

    #[inline(always)]
    fn go_on(self, guesses: Guesses) -> Outcome {
        if self.clock.has_reached_horizon() {
            return leave(self.cpu, self.bus, self.clock, self.pc);
        }
        match self.bus.plain_code(self.pc) {
            Some(code) => self.start(code, guesses),
            None => seek_code(self.cpu, self.bus, self.clock, self.pc),
        }
    }

    #[inline(always)]
    fn start(mut self, code: [u8; 4], guesses: Guesses) -> Outcome {
        if self.stops_before(Step::Instruction) {
            hint::cold_path();
            return self.end(Outcome::Stop);
        }
        self.code = u32::from_le_bytes(code);
        match guesses {
            [Some(kind), _] if self.is_next(kind) => self.run_known(kind),
            [_, Some(kind)] if self.is_next(kind) => self.run_known(kind),
            _ => self.run(),
        }
    }

    #[inline(always)]
    fn is_next(&self, (prefix, opcode): Kind) -> bool {
        match prefix {
            NO_PREFIX => self.code as u8 == opcode,
            _ => self.code as u16 == u16::from_le_bytes([prefix, opcode]),
        }
    }

    #[inline(always)]
    fn run_known(self, (prefix, opcode): Kind) -> Outcome {
        match prefix {
            NO_PREFIX => self.dispatch::<NO_PREFIX>(opcode),
            _ => self.dispatch::<EXTENDED>(opcode),
        }
    }

    #[inline(always)]
    fn dispatch<const PREFIX: u8>(self, opcode: u8) -> Outcome {
        let handlers: &[Handler<B>; 256] =
            const { &seq!(OPCODE in 0..=255 { [#(handle::<B, PREFIX, OPCODE>,)*] }) };
        self.pass_to(handlers[usize::from(opcode)])
    }

    #[inline(always)]
    fn pass_to(self, handler: Handler<B>) -> Outcome {
        handler(self.cpu, self.bus, self.clock, self.pc, self.code)
    }

    #[inline(always)]
    fn fetch_and_execute(&mut self, prefix: u8, opcode: u8) {
        if prefix != NO_PREFIX {
            self.fetch();
        }
        self.fetch();
        self.execute(prefix, opcode);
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
            (_, EXTENDED | IX | IY) => self.end_as(After::Prefix(opcode)),
            _ => self.execute_base(opcode, pointer, q),
        }
    }
}
