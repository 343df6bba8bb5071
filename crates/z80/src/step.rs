//! The plain path: one step at a time, with a call to the bus for every access.
//!
//! This file chooses the step and makes the machine cycles. `execute` says which cycles each
//! instruction makes. Nothing in `fast` is needed to understand either.

use std::mem;

use crate::execute::{Cycles, Executor, FETCH, MEMORY_CYCLE, PORT_CYCLE};
use crate::flag::PV;
use crate::{After, Bus, Cpu, Step, Time};

const MODE_1_HANDLER: u16 = 0x0038;
const NMI_HANDLER: u16 = 0x0066;

/// T-states of an interrupt acknowledge. Nobody has measured it on an MSX: adding no wait state to
/// this M1 cycle is a choice, as is the 0xFF that [`Bus::acknowledge`] gives.
const ACKNOWLEDGE_CYCLE: Time = 6;

/// What the CPU does next, given the interrupt lines.
#[inline]
pub(crate) fn next_step(cpu: &Cpu, bus: &impl Bus) -> Step {
    // /INT is sampled as the last T-state of an instruction begins.
    let sampled = cpu.time.saturating_sub(1);
    let heeds_interrupt = cpu.iff1 && !matches!(cpu.after, After::Enable | After::Restore);
    match cpu.after {
        After::Prefix(_) => Step::RestOfInstruction,
        _ if cpu.nmi_pending && cpu.after != After::Nmi => Step::Nmi,
        _ if heeds_interrupt && bus.next_interrupt(sampled) == Some(sampled) => Step::Interrupt,
        _ if cpu.halted => Step::Halt,
        _ => Step::Instruction,
    }
}

/// Takes the step that [`next_step`] gave.
pub(crate) fn take_step<B: Bus>(cpu: &mut Cpu, bus: &mut B, step: Step) {
    let after = mem::take(&mut cpu.after);
    let mut this = Executor { cpu, bus };
    let first_byte = match (step, after) {
        (_, After::Prefix(prefix)) => prefix,
        (Step::Halt, _) => return this.cpu.advance(FETCH + B::M1_WAIT, 1),
        (Step::Nmi, _) => return this.enter_nmi(),
        (Step::Interrupt, _) => match (this.acknowledge_interrupt(after), this.cpu.im) {
            (byte, 0) => byte,
            (_, 1) => return this.call(MODE_1_HANDLER),
            (byte, _) => return this.call_through_vector(byte),
        },
        _ => this.fetch(),
    };
    this.execute(first_byte);
}

impl<B: Bus> Executor<'_, &mut B> {
    fn enter_nmi(&mut self) {
        (self.cpu.nmi_pending, self.cpu.halted, self.cpu.iff1) = (false, false, false);
        (self.cpu.q, self.cpu.after) = (0, After::Nmi);
        let at = self.m1_cycle(FETCH + B::M1_WAIT);
        self.bus.took_code(self.cpu.pc, true, at);
        self.call(NMI_HANDLER);
    }

    /// Returns the byte that the interrupting device gives.
    fn acknowledge_interrupt(&mut self, after: After) -> u8 {
        if after == After::Iff2Copy {
            // An NMOS part clears IFF2 before the copy has been made.
            self.cpu.f &= !PV;
        }
        (self.cpu.halted, self.cpu.iff1, self.cpu.iff2, self.cpu.q) = (false, false, false, 0);
        let at = self.m1_cycle(ACKNOWLEDGE_CYCLE);
        self.bus.acknowledge(at)
    }

    /// Enters the handler of an interrupt in mode 2.
    fn call_through_vector(&mut self, low: u8) {
        self.idle(1);
        self.push(self.cpu.pc);
        let handler = self.read_word(u16::from_be_bytes([self.cpu.i, low]));
        self.called(handler);
        self.jump(handler);
    }

    /// Spends a machine cycle and returns the time of its access.
    fn cycle(&mut self, length: Time) -> Time {
        let at = self.cpu.time + 1;
        self.cpu.time += length;
        at
    }

    /// Spends a machine cycle that counts in R, and returns the time of its access.
    fn m1_cycle(&mut self, length: Time) -> Time {
        self.cpu.advance(0, 1);
        self.cycle(length)
    }

    #[inline]
    fn next_code(&mut self, is_opcode: bool, at: Time) -> u8 {
        let address = self.cpu.pc;
        self.cpu.pc = address.wrapping_add(1);
        self.bus.took_code(address, is_opcode, at);
        self.bus.read_code(address, at)
    }
}

impl<B: Bus> Cycles for Executor<'_, &mut B> {
    #[inline]
    fn fetch(&mut self) -> u8 {
        let at = self.m1_cycle(FETCH + B::M1_WAIT);
        self.next_code(true, at)
    }

    fn immediate(&mut self) -> u8 {
        let at = self.cycle(MEMORY_CYCLE);
        self.next_code(false, at)
    }

    fn read(&mut self, address: u16) -> u8 {
        let at = self.cycle(MEMORY_CYCLE);
        self.bus.read(address, at)
    }

    fn write(&mut self, address: u16, value: u8) {
        let at = self.cycle(MEMORY_CYCLE);
        self.bus.write(address, value, at);
    }

    fn read_word(&mut self, address: u16) -> u16 {
        u16::from_le_bytes([self.read(address), self.read(address.wrapping_add(1))])
    }

    fn write_word(&mut self, address: u16, value: u16, order: [u8; 2]) {
        for half in order {
            self.write(address.wrapping_add(half.into()), value.to_le_bytes()[usize::from(half)]);
        }
    }

    fn input(&mut self, port: u16) -> u8 {
        let at = self.cycle(PORT_CYCLE);
        self.bus.input(port, at)
    }

    fn output(&mut self, port: u16, value: u8) {
        let at = self.cycle(PORT_CYCLE);
        self.bus.output(port, value, at);
    }

    fn idle(&mut self, length: Time) {
        self.cpu.time += length;
    }

    fn pc(&self) -> u16 {
        self.cpu.pc
    }

    fn set_pc(&mut self, address: u16) {
        self.cpu.pc = address;
    }

    fn called(&mut self, target: u16) {
        self.bus.called(target, self.cpu.pc, self.cpu.sp);
    }

    fn returned(&mut self) {
        self.bus.returned(self.cpu.sp);
    }
}
