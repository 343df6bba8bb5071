//! Skipping a loop that waits for an interrupt.
//!
//! If one round of a loop touches no port, changes no memory and leaves every register but R as it
//! was, so does every later round. Any number of them can then be replaced by their time and fetches.

use super::{Executor, Outcome};
use crate::{After, Bus, Cpu, Step, Time};

/// Instructions. Waiting loops are short, and a longer try costs every program that is busy.
const LONGEST_LOOP: usize = 12;

/// Runs one round of the loop that the CPU may be in, and skips as many more as it safely can.
#[inline(never)]
pub(super) fn skip<B: Bus>(cpu: &mut Cpu, bus: &mut B, deadline: Time) -> Outcome {
    let before = cpu.clone();
    let mut bus = Trial { bus, memory_changed: false };
    let mut this = Executor::new(cpu, &mut bus);
    if before.after != After::Instruction || this.plan_step(deadline) != Step::Instruction {
        return Outcome::GoOn;
    }
    for _ in 0..LONGEST_LOOP {
        let Some(code) = this.bus.plain_code(this.pc) else { break };
        if this.stops_before(Step::Instruction) {
            return this.end(Outcome::Stop);
        }
        this.code = u32::from_le_bytes(code);
        this.fetch_and_execute();
        // Ports, EI, HALT, LD A,R and memory that is not plain all pull the horizon in.
        if this.time >= this.horizon || this.bus.memory_changed {
            break;
        }
        if this.pc == before.pc {
            if *this.cpu == (Cpu { r: this.cpu.r, ..before }) {
                let period = this.time - before.time;
                // The last round is run for real, since it may set R or be seen by a debugger.
                let rounds = ((this.horizon - this.time) / period).saturating_sub(1);
                this.time += rounds * period;
                let fetches = (this.cpu.r >> 1).wrapping_sub(before.r >> 1);
                this.refresh(fetches.wrapping_mul(rounds as u8));
            }
            break;
        }
    }
    this.end(Outcome::GoOn)
}

/// A bus that notes whether a write changed anything, and on which any port may move /INT.
struct Trial<'a, B> {
    bus: &'a mut B,
    memory_changed: bool,
}

impl<B: Bus> Bus for Trial<'_, B> {
    const M1_WAIT: Time = B::M1_WAIT;

    fn plain_write(&mut self, address: u16, value: u8) -> bool {
        self.memory_changed |= self.bus.plain_read(address) != Some(value);
        self.bus.plain_write(address, value)
    }

    fn plain_read(&self, address: u16) -> Option<u8> {
        self.bus.plain_read(address)
    }

    fn plain_code(&mut self, address: u16) -> Option<[u8; 4]> {
        self.bus.plain_code(address)
    }

    fn look_ahead(&mut self, address: u16, at: Time) -> u8 {
        self.bus.look_ahead(address, at)
    }

    fn took_code(&mut self, address: u16, is_opcode: bool, at: Time) {
        self.bus.took_code(address, is_opcode, at);
    }

    fn read(&mut self, address: u16, at: Time) -> u8 {
        self.bus.read(address, at)
    }

    fn write(&mut self, address: u16, value: u8, at: Time) {
        self.bus.write(address, value, at);
    }

    fn input(&mut self, port: u16, at: Time) -> u8 {
        self.bus.input(port, at)
    }

    fn output(&mut self, port: u16, value: u8, at: Time) {
        self.bus.output(port, value, at);
    }

    fn next_interrupt(&self, from: Time) -> Option<Time> {
        self.bus.next_interrupt(from)
    }

    fn stops_before(&mut self, step: Step, pc: u16, sp: u16, at: Time) -> bool {
        self.bus.stops_before(step, pc, sp, at)
    }

    fn called(&mut self, target: u16, return_address: u16, sp: u16) {
        self.bus.called(target, return_address, sp);
    }

    fn returned(&mut self, sp: u16) {
        self.bus.returned(sp);
    }
}
