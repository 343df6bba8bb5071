//! Calls into the built-in ROM at addresses that are not its entries.
//!
//! Another ROM has routines at such addresses, and some programs call them. Ours has other code
//! there, so the result is wrong.

use std::ops::Range;

use msx1_machine::slots::Slots;
use msx1_machine::z80::Step;
use msx1_machine::{Machine, Time};
use msx1_roms::{BIOS_NTSC, BIOS_PAL, BUILTIN_1_NTSC, BUILTIN_1_PAL};

use super::address_set::AddressSet;
use super::{Fault, Start, Warning};
use crate::memory::{Place, WORK_AREA, shows_bios};
use crate::opcodes::{self, Transfer};
use crate::symbols::Symbols;

/// The `RET`s after the jump table, where later machines have more entries.
const SPARE_ENTRIES: Range<u16> = 0x015C..0x0200;

/// CALSLT, CALLF and CALBAS, which end in `JP (IX)` to an address of the caller's choice.
const INTER_SLOT_CALLS: [u16; 3] = [0x001C, 0x0030, 0x0159];
const JP_IX: [u8; 2] = [0xDD, 0xE9];
/// Time enough for one of them to get to that jump.
const LONGEST_SLOT_SWITCH: Time = 3000;

/// The BIOS's own routines in RAM that switch slots.
const SLOT_ROUTINES: Range<u16> = WORK_AREA..0xF39A;

/// The entries of a built-in ROM: the addresses that have a built-in name, up to `end`.
fn entries_below(end: u16) -> AddressSet {
    let (symbols, mut entries) = (Symbols::builtin(), AddressSet::new(false));
    let named =
        symbols.names().filter_map(|name| u16::try_from(symbols.constant(name)?.number).ok());
    named.chain(SPARE_ENTRIES).filter(|&it| it < end).for_each(|it| entries.set(it, true));
    entries
}

#[derive(Clone)]
pub struct BiosEntries {
    entries: AddressSet,
    /// The words that the ROM has pushed. A return or an indirect jump to one is a way back.
    return_addresses: AddressSet,
    previous: Option<(Step, Start)>,
    /// Where and when the program began an inter-slot call that has yet to reach its target.
    inter_slot_call: Option<(Place, Time)>,
}

impl BiosEntries {
    /// `None` for a BIOS that is not ours. Unless the machine is at power-on, any address may be
    /// one that the ROM has pushed.
    pub fn new(machine: &Machine) -> Option<Self> {
        let is_any_of = |images: [&[u8; 0x8000]; 2]| {
            images.iter().any(|it| machine.config().bios.image() == *it)
        };
        let end = if is_any_of([BUILTIN_1_NTSC, BUILTIN_1_PAL]) {
            SPARE_ENTRIES.end
        } else if is_any_of([BIOS_NTSC, BIOS_PAL]) {
            0x8000
        } else {
            return None;
        };
        Some(Self {
            entries: entries_below(end),
            return_addresses: AddressSet::new(machine.time() > 0),
            previous: None,
            inter_slot_call: None,
        })
    }

    /// Judges how the step before has led to this one.
    pub fn begin_step(&mut self, step: Step, start: Start, slots: &Slots) -> Option<Warning> {
        let (previous_step, from) = self.previous.replace((step, start))?;
        let is_from_rom = || shows_bios(slots, from.pc);
        if from.sp.wrapping_sub(start.sp) == 2 && is_from_rom() {
            self.return_addresses.set(slots.peek_word(start.sp), true);
        }
        if previous_step != Step::Instruction || from.time == start.time {
            return None;
        }
        let target = start.pc;
        let fault = Fault::NotAnEntry { address: target };
        let code = || [from.pc, from.pc.wrapping_add(1)].map(|at| slots.peek(at));
        if let Some((place, time)) = self.inter_slot_call.take_if(|_| code() == JP_IX)
            && time + LONGEST_SLOT_SWITCH > start.time
        {
            let is_wrong = shows_bios(slots, target) && !self.entries.contains(target);
            return is_wrong.then_some(Warning { fault, place, time });
        }
        if !shows_bios(slots, target) || is_from_rom() || SLOT_ROUTINES.contains(&from.pc) {
            return None;
        }
        let may_be_way_back =
            matches!(opcodes::transfer(slots, from.pc)?, Transfer::Return | Transfer::IndirectJump);
        if INTER_SLOT_CALLS.contains(&target) {
            self.inter_slot_call = Some((Place::at(from.pc, slots), from.time));
        }
        let is_right = self.entries.contains(target)
            || may_be_way_back && self.return_addresses.contains(target);
        (!is_right).then(|| from.warning(fault, slots))
    }
}
