//! Skipping a loop that waits for an interrupt.
//!
//! If one round of a loop touches no port, changes no memory and leaves every register but R as it
//! was, so does every later round. Any number of them can then be replaced by their time and fetches.
//!
//! The tests `they_change_nothing_in_*` in `tests/shortcuts.rs` hold it to single steps.

use super::{Stopped, next_check, take_one_step};
use crate::step::next_step;
use crate::{After, Bus, Cpu, Step, Time};

/// The most instructions in a waiting loop. Looking for longer ones would slow every busy program.
const LONGEST_LOOP: usize = 12;
/// T-states between two looks for a waiting loop.
pub(super) const LOOK_INTERVAL: Time = 6000;
/// T-states from an interrupt handler's `EI` to the next look.
const LOOK_AFTER_HANDLER: Time = 50;

/// Decides when to look for a waiting loop.
pub(super) struct LoopFinder {
    pub next_look: Time,
    last_enable: Time,
}

impl LoopFinder {
    pub fn new(now: Time) -> Self {
        Self { next_look: now + LOOK_INTERVAL, last_enable: 0 }
    }

    /// If it is time to look and the CPU is in a waiting loop, skips as many rounds as is safe.
    #[inline]
    pub fn skip_waiting<B: Bus>(
        &mut self,
        cpu: &mut Cpu,
        bus: &mut Watched<B>,
        deadline: Time,
    ) -> Result<(), Stopped> {
        if cpu.after == After::Enable {
            // A handler ends with EI, and mostly returns to the loop that was waiting for it.
            let ends_handler = cpu.time > self.last_enable + LOOK_INTERVAL;
            self.last_enable = cpu.time;
            if ends_handler {
                self.next_look = cpu.time + LOOK_AFTER_HANDLER;
            }
        }
        if cpu.time >= self.next_look {
            skip_rounds(cpu, bus, deadline)?;
            self.next_look = cpu.time + LOOK_INTERVAL;
        }
        Ok(())
    }
}

/// Runs one round of the loop that the CPU is in, and skips the later ones if it changed nothing.
#[inline(never)]
fn skip_rounds<B: Bus>(cpu: &mut Cpu, bus: &mut Watched<B>, deadline: Time) -> Result<(), Stopped> {
    let start = cpu.clone();
    bus.has_effect = !bus.bus.may_skip_waiting();
    for _ in 0..LONGEST_LOOP {
        // EI and LD A,R show in `after`. Most busy code soon changes BC or DE.
        if bus.has_effect
            || cpu.after != After::Instruction
            || (cpu.bc(), cpu.de()) != (start.bc(), start.de())
            || cpu.time >= deadline
            || next_step(cpu, bus) != Step::Instruction
            || bus.bus.seek_code(cpu.pc).is_none()
        {
            break;
        }
        take_one_step(cpu, bus, Step::Instruction, deadline)?;
        if cpu.pc == start.pc {
            // A round that enables interrupts for a moment has an EI, and does not get here.
            if !bus.has_effect && *cpu == (Cpu { r: cpu.r, time: cpu.time, ..start }) {
                let period = cpu.time - start.time;
                // The last round is run for real, since it may set R.
                let rounds =
                    ((next_check(cpu, bus, deadline) - cpu.time) / period).saturating_sub(1);
                cpu.advance(
                    rounds * period,
                    cpu.r.wrapping_sub(start.r).wrapping_mul(rounds as u8),
                );
            }
            break;
        }
    }
    Ok(())
}

/// A bus that notes whether any access had an effect.
pub(super) struct Watched<'a, B> {
    bus: &'a mut B,
    has_effect: bool,
}

impl<'a, B> Watched<'a, B> {
    pub fn new(bus: &'a mut B) -> Self {
        Self { bus, has_effect: false }
    }
}

impl<B: Bus> Bus for Watched<'_, B> {
    const M1_WAIT: Time = B::M1_WAIT;

    fn read(&mut self, address: u16, at: Time) -> u8 {
        if let Some([value]) = self.bus.plain_read(address) {
            return value;
        }
        self.has_effect = true;
        self.bus.read(address, at)
    }

    fn write(&mut self, address: u16, value: u8, at: Time) {
        if let Some([byte]) = self.bus.plain_ram(address) {
            self.has_effect |= std::mem::replace(byte, value) != value;
        } else {
            self.has_effect = true;
            self.bus.write(address, value, at);
        }
    }

    fn input(&mut self, port: u16, at: Time) -> u8 {
        self.has_effect = true;
        self.bus.input(port, at)
    }

    fn output(&mut self, port: u16, value: u8, at: Time) {
        self.has_effect = true;
        self.bus.output(port, value, at);
    }

    fn next_interrupt(&self, from: Time) -> Option<Time> {
        self.bus.next_interrupt(from)
    }

    fn acknowledge(&mut self, at: Time) -> u8 {
        self.bus.acknowledge(at)
    }

    #[inline]
    fn read_code(&mut self, address: u16, at: Time) -> u8 {
        self.bus.read_code(address, at)
    }

    #[inline]
    fn took_code(&mut self, address: u16, is_opcode: bool, at: Time) {
        self.bus.took_code(address, is_opcode, at);
    }

    #[inline]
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
