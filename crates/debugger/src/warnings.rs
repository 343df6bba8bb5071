//! What works here, or works by luck, and fails on a real MSX. `docs/warnings.md` has the rules.

mod ram;
mod video;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use msx1_machine::slots::{SlotId, Slots};
use msx1_machine::vdp::Mode;
use msx1_machine::z80::Step;
use msx1_machine::{Access, Direction, Machine, Probe, Space, Standard, Time};

use crate::symbols::Symbols;
use ram::Ram;
use video::Video;

/// A step has been judged for good when the machine is so many T-states past its start.
pub(crate) const VERDICT_DELAY: Time = ram::LONGEST_PROBE + 100;

/// A program that has crashed would otherwise add places without end.
const MOST_PLACES: usize = 1000;

const PSG_SELECT: u16 = 0xA0;
const PSG_WRITE: u16 = 0xA1;
const PSG_MIXER: u8 = 7;
const PORT_A_OUTPUT: u8 = 0x40;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fault {
    /// `is_command` if it was the address that changed under a waiting write.
    FastVram {
        found: Time,
        needed: Time,
        mode: Mode,
        is_command: bool,
    },
    UnwrittenRam {
        address: u16,
    },
    EndlessHalt {
        cpu_listens: bool,
    },
    SplitCommand,
    PsgDirection {
        value: u8,
    },
    StackInRom {
        address: u16,
    },
}

impl Fault {
    fn name(self) -> &'static str {
        match self {
            Self::FastVram { .. } => "fast-vram",
            Self::UnwrittenRam { .. } => "unwritten-ram",
            Self::EndlessHalt { .. } => "endless-halt",
            Self::SplitCommand => "split-command",
            Self::PsgDirection { .. } => "psg-direction",
            Self::StackInRom { .. } => "stack-in-rom",
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::FastVram { found, needed, mode, is_command } => {
                let what = if is_command {
                    "the VRAM address changes too soon after a write"
                } else {
                    "VRAM access too fast"
                };
                write!(f, "{what}: {found} T-states apart, and {mode} needs {needed} on this line")
            }
            Self::UnwrittenRam { .. } => f.write_str("read of RAM that was never written"),
            Self::EndlessHalt { cpu_listens: false } => f.write_str("HALT with interrupts off"),
            Self::EndlessHalt { cpu_listens: true } => {
                f.write_str("HALT with interrupts off in VDP register 1")
            }
            Self::SplitCommand => {
                f.write_str("an interrupt came between the two bytes of this VDP command")
            }
            Self::PsgDirection { value } => write!(
                f,
                "{value:#04x} in PSG register 7 makes port A an output, which can harm a real machine"
            ),
            Self::StackInRom { .. } => f.write_str("the stack runs into ROM or empty space"),
        }
    }
}

/// Where an instruction is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Place {
    pc: u16,
    slot: SlotId,
    bank: Option<u16>,
}

impl Place {
    fn of(pc: u16, slots: &Slots) -> Self {
        Self { pc, slot: slots.slot_at(pc), bank: slots.bank_at(pc) }
    }
}

/// The first time that one instruction made one kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warning {
    fault: Fault,
    place: Place,
    time: Time,
}

impl Warning {
    /// When the step that made it began.
    pub fn time(&self) -> Time {
        self.time
    }

    /// One line: where, when, what, and the name of its kind.
    pub fn describe(&self, machine: &Machine, symbols: &Symbols) -> String {
        let label = |address: u16, bank| match symbols.describe(address, bank) {
            Some(name) => format!("{address:#06x} <{name}>"),
            None => format!("{address:#06x}"),
        };
        let Self { fault, place: Place { pc, slot, bank }, time } = *self;
        let config = machine.config();
        let has_banks = config.cartridges.iter().flatten().any(|it| it.mapper().has_banks());
        let shown_bank = bank.filter(|_| has_banks).map(|bank| format!(" bank {bank}"));
        let operand = match fault {
            Fault::UnwrittenRam { address } => format!(", at {}", label(address, None)),
            Fault::StackInRom { address } => format!(", at {address:#06x}"),
            _ => String::new(),
        };
        format!(
            "{} slot {slot}{}, {}: {fault}{operand} [{}]",
            label(pc, bank),
            shown_bank.unwrap_or_default(),
            when(config.standard, time),
            fault.name()
        )
    }

    /// Whether the same instruction made the same kind of mistake.
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        self.key() == other.key()
    }

    fn key(&self) -> (Place, &'static str) {
        (self.place, self.fault.name())
    }
}

fn when(standard: Standard, time: Time) -> String {
    format!("frame {}, line {}", time / standard.frame_length(), standard.position(time).line)
}

/// The warnings so far. Copies share them until one adds another.
#[derive(Clone, Default)]
struct Log(Arc<BTreeMap<(Place, &'static str), Warning>>);

impl Log {
    fn add(&mut self, warning: Warning) {
        let is_news = match self.0.get(&warning.key()) {
            Some(known) => warning.time < known.time,
            None => self.0.len() < MOST_PLACES,
        };
        if is_news {
            Arc::make_mut(&mut self.0).insert(warning.key(), warning);
        }
    }
}

/// The start of a step.
#[derive(Clone, Copy)]
struct Start {
    pc: u16,
    sp: u16,
    time: Time,
}

impl Start {
    fn warning(self, fault: Fault, slots: &Slots) -> Warning {
        Warning { fault, place: Place::of(self.pc, slots), time: self.time }
    }
}

/// A probe that looks for mistakes. It must watch without a gap, and [catch up](Self::catch_up)
/// after each run.
#[derive(Clone)]
pub struct Warnings {
    log: Log,
    ram: Ram,
    video: Video,
    psg_register: Option<u8>,
    /// The latest step that was not idle.
    step: Start,
    /// Its accesses, which are judged when it is over and the slots can be seen.
    accesses: Vec<Access>,
    is_stack_lost: bool,
}

impl Warnings {
    /// Begins at the machine's present. Unless that is power-on, all RAM counts as written.
    pub fn new(machine: &Machine) -> Self {
        let cpu = machine.cpu();
        // A halted CPU has its PC after the `HALT`.
        let pc = cpu.pc.wrapping_sub(cpu.halted.into());
        let mut warnings = Self {
            log: Log::default(),
            ram: Ram::new(machine.time() > 0),
            video: Video::new(machine),
            psg_register: None,
            step: Start { pc, sp: cpu.sp, time: machine.time() },
            accesses: Vec::new(),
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
        self.psg_register = machine.psg().selected();
        // Only the VDP interrupts, and an MSX1 has no NMI.
        if cpu.halted && !(cpu.iff1 && self.video.can_interrupt()) {
            self.log.add(self.step.warning(Fault::EndlessHalt { cpu_listens: cpu.iff1 }, slots));
        }
    }

    /// The warnings up to the machine's present, in order of time.
    pub fn conclude(mut self, machine: &Machine) -> Vec<Warning> {
        // Only what comes next tells a RAM probe from a mistake, so a copy runs on a little.
        let mut copy = machine.clone();
        copy.run_probed(copy.time() + VERDICT_DELAY, &mut msx1_machine::Probes(vec![&mut self]));
        self.catch_up(&copy);
        let mut found: Vec<_> = self.found().filter(|it| it.time < machine.time()).collect();
        found.sort_by_key(Warning::time);
        found
    }

    /// In no order, and only complete up to [`VERDICT_DELAY`] before the present.
    pub(crate) fn found(&self) -> impl Iterator<Item = Warning> {
        self.log.0.values().copied()
    }

    pub(crate) fn note_poke(&mut self, address: u16) {
        self.ram.set_written(address, true);
    }

    /// `sp` is the stack pointer after the step.
    fn judge_step(&mut self, sp: u16, slots: &Slots) {
        let step = self.step;
        for index in 0..self.accesses.len() {
            let access = self.accesses[index];
            let fault = match (access.space, access.direction) {
                (Space::Memory, Direction::Read) => {
                    self.ram.read(access, step, slots);
                    None
                }
                (Space::Memory, Direction::Write) => {
                    self.ram.write(access, slots, &mut self.log);
                    self.judge_push(access, sp, slots)
                }
                (_, Direction::Write) if access.address == PSG_SELECT => {
                    self.psg_register = Some(access.value);
                    None
                }
                (_, Direction::Write) if access.address == PSG_WRITE => {
                    (self.psg_register == Some(PSG_MIXER) && access.value & PORT_A_OUTPUT != 0)
                        .then_some(Fault::PsgDirection { value: access.value })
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
        if slots.is_ram(address) {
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
        match step {
            Step::Halt | Step::RestOfInstruction => return false,
            Step::Instruction => self.ram.fetch(Start { pc, sp, time }, slots, &mut self.log),
            Step::Interrupt | Step::Nmi => {
                if let Some(place) = self.video.interrupt(sp) {
                    self.log.add(Warning { fault: Fault::SplitCommand, place, time });
                }
            }
        }
        self.step = Start { pc, sp, time };
        false
    }

    fn watches(&self, space: Space, _: Direction, address: u16) -> bool {
        match space {
            Space::Memory => true,
            Space::Port => matches!(address, video::DATA | video::CONTROL | PSG_SELECT | PSG_WRITE),
            _ => false,
        }
    }

    fn accessed(&mut self, access: Access) {
        self.accesses.push(access);
    }

    fn called(&mut self, _: u16, _: u16, _: u16) {}

    fn returned(&mut self, _: u16) {}
}
