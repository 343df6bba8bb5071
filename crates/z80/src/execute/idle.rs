//! Skipping a loop that waits for an interrupt.
//!
//! If one round of a loop touches no port, changes no memory and leaves every register but R as it
//! was, so does every later round. Any number of them can then be replaced by their time and fetches.

use super::{Executor, Outcome, Rehearsal, STRETCH, plan_step, run_stretch};
use crate::{After, Bus, Cpu, Step, Time};

/// Instructions. Waiting loops are short, and a longer try costs every program that is busy.
const LONGEST_LOOP: usize = 12;

/// If the CPU is in a waiting loop, skips as many rounds as it safely can.
#[inline(never)]
pub(super) fn skip<B: Bus>(cpu: &mut Cpu, bus: &mut B, deadline: Time) -> Outcome {
    let (step, horizon) = plan_step(cpu, bus, deadline);
    if cpu.after != After::Instruction || step != Step::Instruction {
        return Outcome::GoOn;
    }
    let Some(period) = rehearse_round(cpu, bus) else { return Outcome::GoOn };
    // The first and last rounds are run for real, since they may set R or be seen by a debugger.
    let Some(rounds) = ((horizon - cpu.time) / period).checked_sub(2) else { return Outcome::GoOn };
    let (end, r) = (cpu.time + period, cpu.r);
    while cpu.time < end {
        if run_stretch(cpu, bus, end, end) == Outcome::Stop {
            return Outcome::Stop;
        }
    }
    cpu.pass(rounds * period, cpu.r.wrapping_sub(r).wrapping_mul(rounds as u8));
    Outcome::GoOn
}

/// The length of a round of the loop that the CPU is in, if that changes nothing.
fn rehearse_round<B: Bus>(start: &Cpu, bus: &mut B) -> Option<Time> {
    let (mut cpu, mut bus) = (start.clone(), Rehearsal::on(bus));
    let mut this = Executor::new(&mut cpu, &mut bus, start.time + STRETCH);
    for _ in 0..LONGEST_LOOP {
        this.code = u32::from_le_bytes(this.bus.seek_code(this.pc)?);
        let first = this.fetch();
        this.decode_and_execute(first);
        // EI, HALT and LD A,R pull the horizon in. BC and DE give most busy code away early.
        if this.clock.has_reached_horizon()
            || !this.bus.is_without_effect()
            || (this.cpu.bc(), this.cpu.de()) != (start.bc(), start.de())
        {
            return None;
        }
        if this.pc == start.pc {
            this.end(Outcome::GoOn);
            let is_unchanged = cpu == Cpu { r: cpu.r, time: cpu.time, ..*start };
            return is_unchanged.then_some(cpu.time - start.time);
        }
    }
    None
}
