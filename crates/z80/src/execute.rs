//! The run loop: instruction boundaries, interrupts and dispatch.
//!
//! The submodules decode opcodes by their bit fields; `dispatch` makes that fast.

mod base;
mod bits;
mod block;
mod cycles;
mod dispatch;
mod extended;
mod idle;
mod operands;

use std::{array, mem};

use crate::flag::PV;
use crate::{After, Bus, Cpu, Step, Time};

const RST_38: u8 = 0xFF;
const NMI_HANDLER: u16 = 0x0066;

/// T-states of undisturbed running after which the CPU is tried for an idle loop.
const STRETCH: Time = 3000;
/// The same after the first `EI` for a while.
const HANDLER_TAIL: Time = 50;

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    GoOn,
    /// The bus has asked for it.
    Stop,
}

/// A CPU at work. What every instruction changes is copied here, to stay in host registers.
struct Executor<'a, B> {
    /// Its R is rotated left, so that the seven bits that count can overflow freely.
    cpu: &'a mut Cpu,
    bus: &'a mut B,
    time: Time,
    pc: u16,
    /// The bytes from PC on, lowest first.
    code: u32,
    /// Until this time, one instruction follows another with nothing to check.
    horizon: Time,
}

pub(crate) fn run<B: Bus>(cpu: &mut Cpu, bus: &mut B, deadline: Time) {
    cpu.r = cpu.r.rotate_left(1);
    let (mut outcome, mut last_enable) = (Outcome::GoOn, 0);
    while outcome == Outcome::GoOn && cpu.time < deadline {
        // A handler ends with EI, and mostly returns to the loop that was waiting for it.
        let ends_handler = cpu.after == After::Enable && cpu.time > last_enable + STRETCH;
        if cpu.after == After::Enable {
            last_enable = cpu.time;
        }
        let stretch_end = cpu.time + if ends_handler { HANDLER_TAIL } else { STRETCH };
        outcome = Executor::new(cpu, bus).run_stretch(deadline, stretch_end);
        if outcome == Outcome::GoOn
            && (stretch_end..deadline).contains(&cpu.time)
            && bus.may_skip_waiting()
        {
            outcome = idle::skip(cpu, bus, deadline);
        }
    }
    cpu.r = cpu.r.rotate_right(1);
}

impl<'a, B: Bus> Executor<'a, B> {
    #[inline(always)]
    fn new(cpu: &'a mut Cpu, bus: &'a mut B) -> Self {
        Self { time: cpu.time, pc: cpu.pc, code: 0, horizon: 0, cpu, bus }
    }

    #[inline(always)]
    fn end(self, outcome: Outcome) -> Outcome {
        (self.cpu.time, self.cpu.pc) = (self.time, self.pc);
        outcome
    }

    /// Takes a step, and as many more as need no look at the interrupt lines.
    #[inline(always)]
    fn run_stretch(mut self, deadline: Time, stretch_end: Time) -> Outcome {
        let step = self.plan_step(deadline);
        if self.stops_before(step) {
            return Outcome::Stop;
        }
        if step != Step::Halt {
            self.code = u32::from_le_bytes(self.bus.plain_code(self.pc).unwrap_or_else(|| {
                array::from_fn(|offset| {
                    self.bus.look_ahead(self.pc.wrapping_add(offset as u16), self.time)
                })
            }));
        }
        let Some(opcode) = self.begin(step) else { return self.end(Outcome::GoOn) };
        self.horizon = self.horizon.min(stretch_end);
        self.run_from(opcode)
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
        self.refresh(fetches as u8);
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
}
