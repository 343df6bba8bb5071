//! Which bytes of RAM have been written, and which reads of the others are mistakes.

use std::array;

use msx1_machine::slots::Slots;
use msx1_machine::{Access, Time};

use super::address_set::AddressSet;
use super::{Fault, Log, Start, Warning};
use crate::memory::SECONDARY_SLOT_REGISTER;
use crate::opcodes::LONGEST_INSTRUCTION;

/// Time enough to probe a byte through four inter-slot calls.
pub const LONGEST_PROBE: Time = 4000;

/// Where a BIOS looks for a cartridge's "AB" in every slot, that of the RAM too.
const HEADER_IDS: [u16; 4] = [0x4000, 0x4001, 0x8000, 0x8001];

const CPL: u8 = 0x2F;
const XOR_IMMEDIATE: u8 = 0xEE;

/// A read of an unwritten byte. It was a test for RAM if the program goes on to complement the
/// byte and then to restore it.
#[derive(Clone, Copy)]
struct UnwrittenRead {
    address: u16,
    value: u8,
    progress: Progress,
    warning: Warning,
    /// Our own ROMs made it, so it is not reported. It is still followed, since a byte that was
    /// only probed stays unwritten.
    is_excused: bool,
}

impl UnwrittenRead {
    fn report(&self, log: &mut Log) {
        if !self.is_excused {
            log.add(self.warning);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Read,
    /// An instruction that can complement has run. Without one, 0xFF to 0 is just counting.
    Inverted,
    Stored,
}

#[derive(Clone)]
pub struct Ram {
    /// An address is enough to name a byte, since there is one RAM and it has no mapper.
    pub written: AddressSet,
    /// The unwritten bytes that have been reported as executed, and the latest run of them.
    executed: AddressSet,
    runaway: Option<Warning>,
    /// The reads that may yet turn out to be tests for RAM, the oldest first.
    undecided: Vec<UnwrittenRead>,
}

/// Reading the secondary slot register is how any program tells whether a slot is expanded.
fn is_search_of_slots(address: u16, step: Start, slots: &Slots) -> bool {
    let is_by_cartridge = slots.bank_at(step.pc).is_some();
    address == SECONDARY_SLOT_REGISTER || HEADER_IDS.contains(&address) && !is_by_cartridge
}

/// Whether the instruction reads a byte only to store a part of it: `SET`, `RES`, or an `RRD` or
/// `RLD` that the other undoes once A has the new digit, as in SDCC's bit fields.
fn stores_bits(pc: u16, slots: &Slots) -> bool {
    const DIGIT_LEFT: u8 = 0x08;
    match array::from_fn::<_, 6, _>(|offset| slots.peek(pc.wrapping_add(offset as u16))) {
        [0xCB, 0x80..=0xFF, ..] | [0xDD | 0xFD, 0xCB, _, 0x80..=0xFF, ..] => true,
        [0xED, turn @ (0x67 | 0x6F), _, rest @ ..] => {
            rest.windows(2).any(|code| code == [0xED, turn ^ DIGIT_LEFT])
        }
        _ => false,
    }
}

impl Ram {
    pub fn new(is_written: bool) -> Self {
        Self {
            written: AddressSet::new(is_written),
            executed: AddressSet::new(false),
            runaway: None,
            undecided: Vec::new(),
        }
    }

    fn is_unwritten_ram(&self, address: u16, slots: &Slots) -> bool {
        !self.written.contains(address) && slots.is_ram(address)
    }

    /// A program that has run away goes through unwritten RAM address by address, calling 0x0038
    /// at each if that RAM holds 0xFF. The whole run is one warning.
    fn execute_unwritten(&mut self, step: Start, slots: &Slots, log: &mut Log) {
        self.executed.set(step.pc, true);
        let fault = Fault::UnwrittenCode { last: step.pc };
        let warning = match self.runaway {
            Some(run @ Warning { fault: Fault::UnwrittenCode { last }, .. })
                if step.pc > last && step.pc - last <= LONGEST_INSTRUCTION =>
            {
                Warning { fault, ..run }
            }
            _ => step.warning(fault, slots),
        };
        self.runaway = Some(warning);
        log.add(warning);
    }

    /// Notes an instruction that begins.
    pub fn fetch(&mut self, step: Start, slots: &Slots, log: &mut Log) {
        if self.is_unwritten_ram(step.pc, slots) && !self.executed.contains(step.pc) {
            self.execute_unwritten(step, slots, log);
        }
        if !self.undecided.is_empty()
            && matches!(slots.peek(step.pc), CPL | XOR_IMMEDIATE | 0xA8..=0xAE)
        {
            for read in self.undecided.iter_mut().filter(|it| it.progress == Progress::Read) {
                read.progress = Progress::Inverted;
            }
        }
    }

    pub fn read(
        &mut self,
        Access { address, value, .. }: Access,
        step: Start,
        is_excused: bool,
        slots: &Slots,
    ) {
        if self.is_unwritten_ram(address, slots)
            && !is_search_of_slots(address, step, slots)
            && !stores_bits(step.pc, slots)
        {
            let warning = step.warning(Fault::UnwrittenRam { address }, slots);
            self.undecided.push(UnwrittenRead {
                address,
                value,
                progress: Progress::Read,
                warning,
                is_excused,
            });
        }
    }

    pub fn write(&mut self, Access { address, value, .. }: Access, slots: &Slots, log: &mut Log) {
        if self.undecided.is_empty() && self.written.contains(address) || !slots.is_ram(address) {
            return;
        }
        let mut is_restored = false;
        self.undecided.retain_mut(|read| match read.progress {
            _ if read.address != address => true,
            Progress::Inverted if value == !read.value => {
                read.progress = Progress::Stored;
                true
            }
            Progress::Stored if value == read.value => {
                is_restored = true;
                false
            }
            _ => {
                read.report(log);
                false
            }
        });
        // A probed byte still holds whatever it had at power-on.
        self.written.set(address, !is_restored);
    }

    /// Reports the reads that are too old to be part of a test for RAM.
    pub fn pass_time(&mut self, now: Time, log: &mut Log) {
        let is_overdue = |read: &UnwrittenRead| read.warning.time + LONGEST_PROBE < now;
        if self.undecided.first().is_some_and(is_overdue) {
            let overdue = self.undecided.partition_point(is_overdue);
            self.undecided.drain(..overdue).for_each(|read| read.report(log));
        }
    }
}
