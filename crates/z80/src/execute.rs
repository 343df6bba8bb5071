//! The run loop: instruction boundaries, interrupts and dispatch.
//!
//! The submodules decode opcodes by their bit fields. Everything is inlined into [`Executor::run`]
//! once for each value of the opcode, so the decoding is done by the compiler.

mod base;
mod bits;
mod block;
mod cycles;
mod extended;
mod operands;

use std::mem;

use crate::flag::PV;
use crate::{After, Bus, Cpu, Step, Time};
use operands::Pointer;

const RST_38: u8 = 0xFF;
const NMI_HANDLER: u16 = 0x0066;

/// Evaluates `$body` in a 256-way branch, so that `$opcode` is a constant in each copy.
macro_rules! specialise {
    ($opcode:ident => $body:expr) => {
        if cfg!(debug_assertions) {
            // Unoptimised, the copies would only slow the build.
            $body
        } else {
            seq_macro::seq!(VALUE in 0..=255 {
                match $opcode {
                    #(VALUE => {
                        let $opcode: u8 = VALUE;
                        $body
                    })*
                }
            })
        }
    };
}

/// A CPU at work. What every instruction changes is copied here, to stay in host registers.
pub(crate) struct Executor<'a, B> {
    cpu: &'a mut Cpu,
    bus: &'a mut B,
    time: Time,
    pc: u16,
    /// Counts M1 cycles; the low seven bits are those of R.
    refresh: u8,
    /// Until this time, one instruction follows another with nothing to check.
    horizon: Time,
}

impl<B: Bus> Executor<'_, B> {
    #[inline(never)]
    pub(crate) fn run(cpu: &mut Cpu, bus: &mut B, deadline: Time) {
        let (time, pc, refresh) = (cpu.time, cpu.pc, cpu.r);
        let mut this = Executor { cpu, bus, time, pc, refresh, horizon: 0 };
        'run: while this.time < deadline {
            let step = this.plan_step(deadline);
            if this.stops_before(step) {
                break;
            }
            let Some(mut opcode) = this.begin(step) else { continue };
            loop {
                specialise!(opcode => this.execute(opcode));
                if this.time >= this.horizon {
                    break;
                }
                if this.stops_before(Step::Instruction) {
                    break 'run;
                }
                opcode = this.fetch();
            }
        }
        (this.cpu.time, this.cpu.pc, this.cpu.r) = (this.time, this.pc, this.r());
    }

    /// Looks at the interrupt lines, and sets the horizon.
    #[inline(always)]
    fn plan_step(&mut self, deadline: Time) -> Step {
        let after = self.cpu.after;
        self.horizon = 0;
        if let After::Prefix(_) = after {
            return Step::RestOfInstruction;
        }
        if self.cpu.nmi_pending && after != After::Nmi {
            return Step::Nmi;
        }
        // /INT is sampled as the last T-state of an instruction begins.
        let sampled = self.time.saturating_sub(1);
        let low = if self.cpu.iff1 { self.bus.next_interrupt(sampled) } else { None };
        if low == Some(sampled) && !matches!(after, After::Enable | After::Restore) {
            return Step::Interrupt;
        }
        if !self.cpu.nmi_pending {
            self.horizon = low.map_or(deadline, |low| deadline.min(low.saturating_add(1)));
        }
        if self.cpu.halted { Step::Halt } else { Step::Instruction }
    }

    #[inline(always)]
    fn stops_before(&mut self, step: Step) -> bool {
        self.bus.stops_before(step, self.pc, self.cpu.sp, self.time)
    }

    /// Returns the opcode with which the step goes on, if it has one.
    #[inline(always)]
    fn begin(&mut self, step: Step) -> Option<u8> {
        match (step, mem::take(&mut self.cpu.after)) {
            (_, After::Prefix(prefix)) => return Some(prefix),
            (Step::Interrupt, after) => return self.enter_interrupt(after),
            (Step::Nmi, _) => self.enter_nmi(),
            (Step::Halt, _) => self.stay_halted(),
            _ => return Some(self.fetch()),
        }
        None
    }

    /// Ends the run of unchecked instructions with this one.
    #[inline(always)]
    fn check_next_boundary(&mut self) {
        self.horizon = 0;
    }

    #[inline(always)]
    fn end_as(&mut self, after: After) {
        self.cpu.after = after;
        self.check_next_boundary();
    }

    /// A halted CPU repeats an opcode fetch and discards the byte.
    #[inline(always)]
    fn stay_halted(&mut self) {
        let fetches = self.horizon.saturating_sub(self.time).div_ceil(Self::FETCH).max(1);
        self.time += fetches * Self::FETCH;
        self.refresh = self.refresh.wrapping_add(fetches as u8);
    }

    #[inline(always)]
    fn enter_nmi(&mut self) {
        (self.cpu.nmi_pending, self.cpu.halted, self.cpu.iff1) = (false, false, false);
        self.cpu.q = 0;
        self.cpu.after = After::Nmi;
        self.opcode_cycle();
        self.call(NMI_HANDLER);
    }

    /// Acknowledges /INT. Modes 0 and 1 go on to execute the opcode that this returns.
    #[inline(always)]
    fn enter_interrupt(&mut self, after: After) -> Option<u8> {
        if after == After::Iff2Copy {
            // An NMOS part clears IFF2 before the copy has been made.
            self.cpu.f &= !PV;
        }
        (self.cpu.halted, self.cpu.iff1, self.cpu.iff2) = (false, false, false);
        self.cpu.q = 0;
        let byte = self.acknowledge();
        match self.cpu.im {
            0 => Some(byte),
            1 => Some(RST_38),
            _ => {
                self.idle(1);
                self.push(self.pc);
                let handler = self.read_word(u16::from_be_bytes([self.cpu.i, byte]));
                self.bus.called(handler, self.pc, self.cpu.sp);
                self.jump(handler);
                None
            }
        }
    }

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn execute(&mut self, opcode: u8) {
        let q = mem::take(&mut self.cpu.q);
        match opcode {
            0xCB => {
                let opcode = self.fetch();
                specialise!(opcode => self.execute_bits(opcode));
            }
            0xED => {
                let opcode = self.fetch();
                specialise!(opcode => self.execute_extended(opcode));
            }
            0xDD | 0xFD => {
                let pointer = Pointer::Index { is_iy: opcode == 0xFD };
                let opcode = self.fetch();
                specialise!(opcode => self.execute_indexed(opcode, pointer, q));
            }
            _ => self.execute_base(opcode, Pointer::Hl, q),
        }
    }

    /// Sources differ on whether the prefix clears Q. As in the SingleStepTests vectors, it does not.
    #[cfg_attr(not(debug_assertions), inline(always))]
    fn execute_indexed(&mut self, opcode: u8, pointer: Pointer, q: u8) {
        match opcode {
            0xCB => self.execute_indexed_bits(pointer),
            0xDD | 0xED | 0xFD => self.end_as(After::Prefix(opcode)),
            _ => self.execute_base(opcode, pointer, q),
        }
    }

    #[inline(always)]
    fn r(&self) -> u8 {
        self.cpu.r & 0x80 | self.refresh & 0x7F
    }
}
