//! The run loop: instruction boundaries, interrupts and dispatch.
//!
//! The submodules decode opcodes by their bit fields; `dispatch` makes that fast.

mod base;
mod bits;
mod block;
mod clock;
mod cycles;
mod dispatch;
mod extended;
mod idioms;
mod idle;
mod opcodes;
mod operands;
mod rehearsal;
mod tight_loops;

use std::{array, mem};

use crate::flag::PV;
use crate::{After, Bus, Cpu, Step, Time};
use clock::Clock;
use rehearsal::Rehearsal;

const MODE_1_HANDLER: u16 = 0x0038;
const NMI_HANDLER: u16 = 0x0066;

/// T-states of undisturbed running after which the CPU is tried for an idle loop.
/// A build that is not optimised nests a call for each instruction of it.
const STRETCH: Time = if cfg!(debug_assertions) { 1500 } else { 6000 };
/// The same after the first `EI` for a while.
const HANDLER_TAIL: Time = 50;

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    GoOn,
    /// The bus has asked for it.
    Stop,
}

/// A CPU at work. What every instruction changes is kept here, to stay in host registers.
struct Executor<'a, B> {
    /// Its time is the horizon, up to which one instruction follows another with nothing to check.
    cpu: &'a mut Cpu,
    bus: &'a mut B,
    clock: Clock,
    pc: u16,
    /// The bytes from PC on, lowest first.
    code: u32,
}

pub(crate) fn run<B: Bus>(cpu: &mut Cpu, bus: &mut B, deadline: Time) {
    let (mut outcome, mut last_enable) = (Outcome::GoOn, 0);
    while outcome == Outcome::GoOn && cpu.time < deadline {
        // A handler ends with EI, and mostly returns to the loop that was waiting for it.
        let ends_handler = cpu.after == After::Enable && cpu.time > last_enable + STRETCH;
        if cpu.after == After::Enable {
            last_enable = cpu.time;
        }
        let stretch_end = cpu.time + if ends_handler { HANDLER_TAIL } else { STRETCH };
        outcome = run_stretch(cpu, bus, deadline, stretch_end);
        if outcome == Outcome::GoOn
            && (stretch_end..deadline).contains(&cpu.time)
            && bus.may_skip_waiting()
        {
            outcome = idle::skip(cpu, bus, deadline);
        }
    }
}

/// Takes a step, and as many more as need no look at the interrupt lines.
#[inline(always)]
fn run_stretch<B: Bus>(cpu: &mut Cpu, bus: &mut B, deadline: Time, stretch_end: Time) -> Outcome {
    let (step, horizon) = plan_step(cpu, bus, deadline);
    if bus.stops_before(step, cpu.pc, cpu.sp, cpu.time) {
        return Outcome::Stop;
    }
    if step == Step::Halt {
        // A halted CPU repeats an opcode fetch and discards the byte.
        let fetches = (horizon - cpu.time).div_ceil(Executor::<B>::FETCH).max(1);
        cpu.pass(fetches * Executor::<B>::FETCH, fetches as u8);
        cpu.after = After::Instruction;
        return Outcome::GoOn;
    }
    let code = bus.seek_code(cpu.pc).unwrap_or_else(|| {
        array::from_fn(|offset| bus.look_ahead(cpu.pc.wrapping_add(offset as u16), cpu.time))
    });
    let mut this = Executor::new(cpu, bus, horizon.min(stretch_end));
    this.code = u32::from_le_bytes(code);
    match (step, mem::take(&mut this.cpu.after)) {
        (_, After::Prefix(prefix)) => this.decode_and_execute(prefix),
        (Step::Interrupt, after) => this.enter_interrupt(after),
        (Step::Nmi, _) => this.enter_nmi(),
        _ => return this.run(),
    }
    this.end(Outcome::GoOn)
}

/// Looks at the interrupt lines. Gives the next step, and the time at which to look again.
#[inline(always)]
fn plan_step<B: Bus>(cpu: &Cpu, bus: &B, deadline: Time) -> (Step, Time) {
    if let After::Prefix(_) = cpu.after {
        return (Step::RestOfInstruction, cpu.time);
    }
    if cpu.nmi_pending && cpu.after != After::Nmi {
        return (Step::Nmi, cpu.time);
    }
    // /INT is sampled as the last T-state of an instruction begins.
    let sampled = cpu.time.saturating_sub(1);
    let low = if cpu.iff1 { bus.next_interrupt(sampled) } else { None };
    if low == Some(sampled) && !matches!(cpu.after, After::Enable | After::Restore) {
        return (Step::Interrupt, cpu.time);
    }
    let horizon = match low {
        _ if cpu.nmi_pending => cpu.time,
        Some(low) => deadline.min(low.saturating_add(1)),
        None => deadline,
    };
    (if cpu.halted { Step::Halt } else { Step::Instruction }, horizon.max(cpu.time))
}

impl<'a, B: Bus> Executor<'a, B> {
    #[inline(always)]
    fn new(cpu: &'a mut Cpu, bus: &'a mut B, horizon: Time) -> Self {
        let clock = Clock::with_horizon_in(horizon - mem::replace(&mut cpu.time, horizon));
        Self { clock, pc: cpu.pc, code: 0, cpu, bus }
    }

    #[inline(always)]
    fn end(mut self, outcome: Outcome) -> Outcome {
        self.update_r();
        (self.cpu.time, self.cpu.pc) = (self.time(), self.pc);
        outcome
    }

    #[inline(always)]
    fn time(&self) -> Time {
        self.clock.time(self.cpu.time)
    }

    #[inline(always)]
    fn update_r(&mut self) {
        self.cpu.pass(0, self.clock.take_fetches());
    }

    #[inline(always)]
    fn stops_before(&mut self, step: Step) -> bool {
        self.bus.stops_before(step, self.pc, self.cpu.sp, self.time())
    }

    /// Ends the run of unchecked instructions with this one.
    #[inline(always)]
    fn check_next_boundary(&mut self) {
        self.cpu.time = self.time();
        self.clock.expire();
    }

    #[inline(always)]
    fn end_as(&mut self, after: After) {
        self.cpu.after = after;
        self.check_next_boundary();
    }

    #[inline(always)]
    fn enter_nmi(&mut self) {
        (self.cpu.nmi_pending, self.cpu.halted, self.cpu.iff1) = (false, false, false);
        self.cpu.q = 0;
        self.cpu.after = After::Nmi;
        self.opcode_cycle();
        self.call(NMI_HANDLER);
    }

    /// Acknowledges /INT.
    #[inline(always)]
    fn enter_interrupt(&mut self, after: After) {
        if after == After::Iff2Copy {
            // An NMOS part clears IFF2 before the copy has been made.
            self.cpu.f &= !PV;
        }
        (self.cpu.halted, self.cpu.iff1, self.cpu.iff2) = (false, false, false);
        self.cpu.q = 0;
        let byte = self.acknowledge();
        match self.cpu.im {
            0 => self.decode_and_execute(byte),
            1 => self.call(MODE_1_HANDLER),
            _ => {
                self.idle(1);
                self.push(self.pc);
                let handler = self.read_word(u16::from_be_bytes([self.cpu.i, byte]));
                self.bus.called(handler, self.pc, self.cpu.sp);
                self.jump(handler);
            }
        }
    }
}
