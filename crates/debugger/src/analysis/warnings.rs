//! What works here, or works by luck, and fails on a real MSX. `docs/analysis.md` has the rules.

mod address_set;
mod bios_entries;
mod built_in;
mod log;
mod psg;
mod ram;
mod video;

use msx1_machine::ports::{PSG_SELECT, PSG_WRITE, VDP_CONTROL, VDP_DATA};
use msx1_machine::slots::Slots;
use msx1_machine::z80::Step;
use msx1_machine::{Access, Direction, Machine, Probe, Probes, Space, Time};

use crate::memory::Place;
use bios_entries::BiosEntries;
use built_in::BuiltInCode;
pub use log::Warning;
use log::{Fault, Log};
use psg::Psg;
use ram::Ram;
use video::Video;

/// Every warning of a step is known once the machine is so many T-states past its start.
pub(crate) const DECISION_DELAY: Time = ram::LONGEST_PROBE + 100;

/// The start of a step.
#[derive(Clone, Copy)]
struct Start {
    pc: u16,
    sp: u16,
    time: Time,
}

impl Start {
    fn warning(self, fault: Fault, slots: &Slots) -> Warning {
        Warning { fault, place: Place::at(self.pc, slots), time: self.time }
    }
}

/// A probe that looks for mistakes. It must watch without a gap, and [catch up](Self::catch_up)
/// after each run.
#[derive(Clone)]
pub struct Warnings {
    log: Log,
    ram: Ram,
    video: Video,
    psg: Psg,
    /// Only for the built-in BIOS, whose entries are known.
    bios_entries: Option<BiosEntries>,
    built_in: BuiltInCode,
    /// The latest step that was not idle.
    step: Start,
    /// Its accesses, which are judged when it is over and the slots can be seen.
    accesses: Vec<Access>,
    /// Whether a push would reach RAM as the step began. A reset at its end switches that out.
    has_room_to_push: bool,
    is_stack_lost: bool,
}

impl Warnings {
    /// Begins at the machine's present. Unless that is power-on, all RAM counts as written.
    pub fn new(machine: &Machine) -> Self {
        let cpu = machine.cpu();
        // A halted CPU has its PC after the `HALT`.
        let pc = cpu.pc.wrapping_sub(cpu.halted.into());
        let bios_entries = BiosEntries::new(machine);
        let mut warnings = Self {
            log: Log::default(),
            ram: Ram::new(machine.time() > 0),
            video: Video::new(machine),
            psg: Psg::default(),
            built_in: BuiltInCode::new(machine, bios_entries.is_some()),
            bios_entries,
            step: Start { pc, sp: cpu.sp, time: machine.time() },
            accesses: Vec::new(),
            has_room_to_push: false,
            is_stack_lost: false,
        };
        warnings.catch_up(machine);
        warnings
    }

    /// Judges the last step of a run, and notes what was done to the machine from outside.
    pub fn catch_up(&mut self, machine: &Machine) {
        let (cpu, slots) = (machine.cpu(), machine.slots());
        self.judge_step(cpu.sp, slots);
        self.ram.pass_time(machine.time(), &mut self.log);
        self.video.follow(machine.vdp());
        self.psg.selected = machine.psg().selected();
        // Only the VDP interrupts, and an MSX1 has no NMI.
        if cpu.halted && !(cpu.iff1 && self.video.can_interrupt()) {
            self.log
                .add(self.step.warning(Fault::EndlessHalt { is_enabled_in_cpu: cpu.iff1 }, slots));
        }
    }

    /// The warnings up to the machine's present, in order of time.
    pub fn conclude(mut self, machine: &Machine) -> Vec<Warning> {
        // Only what comes next tells a RAM probe from a mistake, so a copy runs on a little.
        let mut copy = machine.clone();
        copy.run_probed(copy.time() + DECISION_DELAY, &mut Probes(vec![&mut self]));
        self.catch_up(&copy);
        let mut found: Vec<_> = self.found().filter(|it| it.time < machine.time()).collect();
        found.sort_by_key(Warning::time);
        found
    }

    /// The warnings so far, in no order. Those of the last [`DECISION_DELAY`] may be missing.
    pub(crate) fn found(&self) -> impl Iterator<Item = Warning> {
        self.log.warnings()
    }

    pub(crate) fn note_poke(&mut self, address: u16) {
        self.ram.written.set(address, true);
    }

    /// `sp` is the stack pointer after the step.
    fn judge_step(&mut self, sp: u16, slots: &Slots) {
        let step = self.step;
        for index in 0..self.accesses.len() {
            let access = self.accesses[index];
            let fault = match (access.space, access.direction) {
                (Space::Memory, Direction::Read) => {
                    let is_excused = self.built_in.may_read_unwritten_ram(step.pc, slots);
                    self.ram.read(access, step, is_excused, slots);
                    None
                }
                (Space::Memory, Direction::Write) => {
                    self.ram.write(access, slots, &mut self.log);
                    self.judge_push(access, sp, slots)
                }
                _ if matches!(access.address as u8, PSG_SELECT | PSG_WRITE) => {
                    self.psg.access(access)
                }
                _ => self.video.access(access, step, slots),
            };
            if let Some(fault) = fault {
                self.log.add(step.warning(fault, slots));
            }
        }
        self.accesses.clear();
    }

    /// Only the first lost byte is a fault, until the stack is back in RAM.
    fn judge_push(&mut self, access: Access, sp: u16, slots: &Slots) -> Option<Fault> {
        let Access { address, value, .. } = access;
        if self.step.sp.wrapping_sub(sp) != 2 || address.wrapping_sub(sp) > 1 {
            return None;
        }
        if self.has_room_to_push || slots.is_ram(address) {
            self.is_stack_lost = false;
            return None;
        }
        // A cartridge's own RAM gives the byte back.
        let is_first_loss = slots.peek(address) != value && !self.is_stack_lost;
        self.is_stack_lost |= is_first_loss;
        is_first_loss.then_some(Fault::StackInRom { address })
    }
}

impl Probe for Warnings {
    fn stops_before(&mut self, step: Step, pc: u16, sp: u16, time: Time, slots: &Slots) -> bool {
        if !self.accesses.is_empty() {
            self.judge_step(sp, slots);
        }
        self.ram.pass_time(time, &mut self.log);
        if let Some(entries) = &mut self.bios_entries
            && let Some(warning) = entries.begin_step(step, Start { pc, sp, time }, slots)
            && !self.built_in.is_disk_system(warning.place)
        {
            self.log.add(warning);
        }
        match step {
            Step::Halt | Step::RestOfInstruction => return false,
            Step::Instruction => {
                self.built_in.begin_instruction(pc, slots);
                self.ram.fetch(Start { pc, sp, time }, slots, &mut self.log);
            }
            Step::Interrupt | Step::Nmi => {
                if let Some(place) = self.video.interrupt(sp) {
                    self.log.add(Warning { fault: Fault::SplitCommand, place, time });
                }
            }
        }
        self.step = Start { pc, sp, time };
        self.has_room_to_push = [1, 2].iter().all(|&n| slots.is_ram(sp.wrapping_sub(n)));
        false
    }

    fn watches(&self, space: Space, _: Direction, address: u16) -> bool {
        match space {
            Space::Memory => true,
            Space::Port => matches!(address as u8, VDP_DATA | VDP_CONTROL | PSG_SELECT | PSG_WRITE),
            _ => false,
        }
    }

    fn accessed(&mut self, access: Access) {
        self.accesses.push(access);
    }

    fn called(&mut self, _: u16, _: u16, _: u16) {}

    fn returned(&mut self, _: u16) {}
}
