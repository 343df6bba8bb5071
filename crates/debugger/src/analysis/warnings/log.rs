//! The kinds of mistake, the words for them, and those found so far.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use msx1_machine::vdp::Mode;
use msx1_machine::{Machine, Time};

use crate::memory::{self, Place};
use crate::symbols::Symbols;
use crate::views;

/// A program that has crashed would otherwise add places without end.
const MOST_PLACES: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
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
        is_enabled_in_cpu: bool,
    },
    SplitCommand,
    /// A run of instructions in unwritten RAM, of which the last is at this address.
    UnwrittenCode {
        last: u16,
    },
    PsgPortAOutput {
        value: u8,
    },
    PsgPortBInput {
        value: u8,
    },
    PsgRead {
        port: u8,
    },
    NotAnEntry {
        address: u16,
    },
    /// Stands for all warnings after the first [`MOST_PLACES`].
    TooMany,
    StackInRom {
        address: u16,
    },
}

impl Fault {
    fn name(self) -> &'static str {
        match self {
            Self::FastVram { .. } => "fast-vram",
            Self::UnwrittenRam { .. } | Self::UnwrittenCode { .. } => "unwritten-ram",
            Self::EndlessHalt { .. } => "endless-halt",
            Self::SplitCommand => "split-command",
            Self::PsgPortAOutput { .. } | Self::PsgPortBInput { .. } => "psg-direction",
            Self::PsgRead { .. } => "psg-read",
            Self::NotAnEntry { .. } => "not-an-entry",
            Self::TooMany => "too-many",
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
            Self::EndlessHalt { is_enabled_in_cpu: false } => {
                f.write_str("HALT with interrupts off")
            }
            Self::EndlessHalt { is_enabled_in_cpu: true } => {
                f.write_str("HALT with interrupts off in VDP register 1")
            }
            Self::SplitCommand => {
                f.write_str("an interrupt came between the two bytes of this VDP command")
            }
            Self::UnwrittenCode { .. } => f.write_str("execution of RAM that was never written"),
            Self::PsgPortBInput { value } => write!(
                f,
                "{value:#04x} in PSG register 7 makes port B an input, so a real machine cannot select joystick 1"
            ),
            Self::PsgRead { port } => write!(
                f,
                "a read of port {port:#04x} is a write to the PSG on some machines; registers are read at 0xa2"
            ),
            Self::NotAnEntry { address } => write!(
                f,
                "{address:#06x} is not an entry of the built-in BIOS; the program may need another, given with --bios"
            ),
            Self::TooMany => write!(
                f,
                "from here on nothing is reported, as there have been {MOST_PLACES} warnings"
            ),
            Self::PsgPortAOutput { value } => write!(
                f,
                "{value:#04x} in PSG register 7 makes port A an output, which can harm a real machine"
            ),
            Self::StackInRom { .. } => f.write_str("the stack runs into ROM or empty space"),
        }
    }
}

/// The first time that one instruction made one kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warning {
    pub(super) fault: Fault,
    pub(super) place: Place,
    pub(super) time: Time,
}

impl Warning {
    /// When the step that made it began.
    pub(crate) fn time(&self) -> Time {
        self.time
    }

    /// One line: where, when, what, and the name of its kind.
    pub fn describe(&self, machine: &Machine, symbols: &Symbols) -> String {
        let Self { fault, place: Place { address: pc, slot, bank }, time } = *self;
        let shown_bank = views::bank_suffix(memory::banked_cartridge(machine).and(bank));
        let operand = match fault {
            Fault::UnwrittenRam { address } => format!(
                ", at {}; if zero is expected there, try --ram-fill 00",
                symbols.annotate(address.into())
            ),
            Fault::UnwrittenCode { last } if last != pc => format!(", up to {last:#06x}"),
            Fault::StackInRom { address } => format!(", at {address:#06x}"),
            _ => String::new(),
        };
        format!(
            "{} slot {slot}{shown_bank}, {}: {fault}{operand} [{}]",
            symbols.annotate(self.place.location()),
            views::frame_and_line(machine, time),
            fault.name()
        )
    }

    /// Whether the same instruction made the same kind of mistake.
    pub(crate) fn repeats(&self, other: &Self) -> bool {
        self.key() == other.key()
    }

    /// Whether it is the run of addresses that `earlier` is, and reaches further.
    pub(crate) fn extends(&self, earlier: &Self) -> bool {
        matches!((self.fault, earlier.fault),
            (Fault::UnwrittenCode { last }, Fault::UnwrittenCode { last: before }) if last > before)
    }

    fn key(&self) -> (Place, &'static str) {
        (self.place, self.fault.name())
    }
}

/// The warnings so far. Copies share them until one adds another.
#[derive(Clone, Default)]
pub(super) struct Log(Arc<BTreeMap<(Place, &'static str), Warning>>);

impl Log {
    pub fn warnings(&self) -> impl Iterator<Item = Warning> {
        self.0.values().copied()
    }

    pub fn add(&mut self, warning: Warning) {
        let entry = match self.0.get(&warning.key()) {
            Some(known) if warning.time < known.time || warning.extends(known) => warning,
            None if self.0.len() < MOST_PLACES => warning,
            None if self.0.len() == MOST_PLACES => Warning { fault: Fault::TooMany, ..warning },
            _ => return,
        };
        Arc::make_mut(&mut self.0).insert(entry.key(), entry);
    }
}
