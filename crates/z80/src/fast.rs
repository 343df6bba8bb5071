//! The shortcuts. None changes a result: the tests `they_change_nothing_in_*` in
//! `tests/shortcuts.rs` hold each to single steps, with a call to the bus for every access.
//!
//! - `HALT` becomes a sum of time and R, here.
//! - So does a loop that waits for an interrupt, in `waiting`.
//! - On a [`DirectBus`], instructions run in a `batch`, with no look at the interrupt lines and no
//!   call to the bus for memory. `dispatch` is the batch's loop, and `tight_loops` runs many passes
//!   of a block instruction at once.

mod batch;
mod clock;
mod context;
mod direct_bus;
mod dispatch;
mod tight_loops;
mod waiting;

use crate::execute::FETCH;
use crate::step::{next_step, take_step};
use crate::{After, Bus, Cpu, Step, Time};
pub use direct_bus::{CodeWindow, DirectBus};
pub(crate) use dispatch::run_batch;
use waiting::{LoopFinder, Watched};

/// [`Bus::stops_before`] has returned true.
struct Stopped;

/// Runs to the first boundary between steps at or after `deadline`. `run_batch` may run any number
/// of instructions, as long as each begins before the time that it is given.
#[inline]
pub(crate) fn run<B: Bus>(
    cpu: &mut Cpu,
    bus: &mut B,
    deadline: Time,
    run_batch: impl Fn(&mut Cpu, &mut B, Time),
) {
    let mut finder = LoopFinder::new(cpu.time);
    while cpu.time < deadline {
        let (start, step) = (cpu.time, next_step(cpu, bus));
        if step == Step::Instruction {
            run_batch(cpu, bus, next_check(cpu, bus, deadline.min(finder.next_look)));
        }
        let mut bus = Watched::new(bus);
        if cpu.time == start && take_one_step(cpu, &mut bus, step, deadline).is_err()
            || finder.skip_waiting(cpu, &mut bus, deadline).is_err()
        {
            return;
        }
    }
}

/// Takes a step on the plain path, or all the steps of a `HALT` at once.
#[inline]
fn take_one_step<B: Bus>(
    cpu: &mut Cpu,
    bus: &mut B,
    step: Step,
    deadline: Time,
) -> Result<(), Stopped> {
    if bus.stops_before(step, cpu.pc, cpu.sp, cpu.time) {
        return Err(Stopped);
    }
    if step == Step::Halt {
        let fetch = FETCH + B::M1_WAIT;
        let before_last = (next_check(cpu, bus, deadline) - cpu.time).saturating_sub(1) / fetch;
        cpu.advance(before_last * fetch, before_last as u8);
    }
    take_step(cpu, bus, step);
    Ok(())
}

/// The time, now or later, until which neither an interrupt nor `deadline` can come between steps.
#[inline]
fn next_check(cpu: &Cpu, bus: &impl Bus, deadline: Time) -> Time {
    if cpu.nmi_pending || matches!(cpu.after, After::Prefix(_)) {
        return cpu.time;
    }
    let low = cpu.iff1.then(|| bus.next_interrupt(cpu.time.saturating_sub(1))).flatten();
    low.map_or(deadline, |low| deadline.min(low.saturating_add(1))).max(cpu.time)
}
