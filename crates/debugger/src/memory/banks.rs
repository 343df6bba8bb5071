//! Addresses in a cartridge bank that may not be switched in: reading them, and switching them in.

use std::iter;
use std::ops::RangeInclusive;

use msx1_machine::slots::Slots;
use msx1_machine::z80::{Instruction, disassemble};
use msx1_machine::{Action, Machine, Space, Time};

use super::{CARTRIDGE_PAGES, PAGE, Place, SECONDARY_SLOT_REGISTER, banked_cartridge};

/// An address, and the cartridge bank that is meant there. With no bank, it means whatever the CPU
/// sees at the time. Symbols, expressions, commands and editors all name places with this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location {
    pub address: u16,
    pub bank: Option<u16>,
}

impl Location {
    pub fn is_switched_in(self, slots: &Slots) -> bool {
        self.bank.is_none_or(|bank| slots.bank_at(self.address) == Some(bank))
    }
}

impl From<u16> for Location {
    fn from(address: u16) -> Self {
        Self { address, bank: None }
    }
}

/// The memory that the CPU sees, or would see with one other bank switched in.
#[derive(Clone, Copy)]
pub struct MemoryView<'a> {
    pub machine: &'a Machine,
    other_bank: Option<OtherBank<'a>>,
}

#[derive(Clone, Copy)]
struct OtherBank<'a> {
    number: u16,
    /// The first and the last address at which it shows.
    window: (u16, u16),
    /// The image from the start of the bank on.
    bytes: &'a [u8],
}

impl<'a> From<&'a Machine> for MemoryView<'a> {
    fn from(machine: &'a Machine) -> Self {
        Self { machine, other_bank: None }
    }
}

impl<'a> MemoryView<'a> {
    /// A view in which `location` shows.
    pub fn showing(machine: &'a Machine, location: Location) -> Self {
        let other_bank = || {
            let number = location.bank.filter(|_| !location.is_switched_in(machine.slots()))?;
            // In page 0, a bank also stands for RAM that has replaced the BIOS.
            if location.address < PAGE && machine.slots().is_ram(location.address) {
                return None;
            }
            let cartridge = banked_cartridge(machine)?;
            let size = cartridge.mapper().bank_size()?;
            let first = usize::from(location.address) / size * size;
            let bytes = cartridge.image().get(usize::from(number) * size..).unwrap_or_default();
            Some(OtherBank { number, window: (first as u16, (first + size - 1) as u16), bytes })
        };
        Self { machine, other_bank: other_bank() }
    }

    /// A view in which the first cartridge's ROM shows at `location`, if it has any there.
    pub fn of_rom(machine: &'a Machine, location: Location) -> Option<Self> {
        let (cartridge, offset) =
            (machine.config().cartridges[0].as_ref()?, image_offset(machine, location)?);
        if machine.slots().image_offset_at(location.address) == Some(offset) {
            return Some(machine.into());
        }
        let size = cartridge.mapper().bank_size().unwrap_or(cartridge.image().len());
        let first = location.address.checked_sub(u16::try_from(offset % size).ok()?)?;
        let window = (first, first.saturating_add(u16::try_from(size - 1).unwrap_or(u16::MAX)));
        let bytes = &cartridge.image()[offset - offset % size..];
        Some(Self {
            machine,
            other_bank: Some(OtherBank { number: (offset / size) as u16, window, bytes }),
        })
    }

    fn other_bank_at(self, address: u16) -> Option<OtherBank<'a>> {
        self.other_bank.filter(|bank| (bank.window.0..=bank.window.1).contains(&address))
    }

    pub fn peek(self, space: Space, address: u16) -> u8 {
        match self.other_bank_at(address).filter(|_| space == Space::Memory) {
            Some(bank) => *bank.bytes.get(usize::from(address - bank.window.0)).unwrap_or(&0xFF),
            None => super::peek(self.machine, space, address),
        }
    }

    pub fn bytes(self, space: Space, addresses: RangeInclusive<u16>) -> Vec<u8> {
        addresses.map(|address| self.peek(space, address)).collect()
    }

    pub fn instruction(self, address: u16) -> Instruction {
        disassemble(address, |at| self.peek(Space::Memory, at))
    }

    /// The instructions from `start` on, with their addresses. It wraps round, and never ends.
    pub fn instructions(self, start: u16) -> impl Iterator<Item = (u16, Instruction)> {
        iter::successors(Some((start, self.instruction(start))), move |(at, instruction)| {
            let next = at.wrapping_add(instruction.bytes().len() as u16);
            Some((next, self.instruction(next)))
        })
    }

    /// Whether the CPU sees the same byte at `address` as this view.
    pub fn is_as_cpu_sees(self, address: u16) -> bool {
        self.other_bank_at(address).is_none()
    }

    /// `address` with the bank that shows there, for looking up symbols and source lines.
    pub fn locate(self, address: u16) -> Location {
        match self.other_bank_at(address) {
            Some(bank) => Location { address, bank: Some(bank.number) },
            None => Place::at(address, self.machine.slots()).location(),
        }
    }
}

/// Where `location` is in the first cartridge's image, even if the CPU sees another slot there.
pub fn image_offset(machine: &Machine, Location { address, bank }: Location) -> Option<usize> {
    let (config, mut slots) = (machine.config(), machine.slots().clone());
    let (cartridge, slot) = (config.cartridges[0].as_ref()?, config.cartridge_slots[0]);
    /// Repeats a slot's number for all four pages.
    const EVERY_PAGE: u8 = 0x55;
    slots.select_primary(slot.primary_number() * EVERY_PAGE);
    if slots.secondary_register(slot.primary_number()).is_some() {
        let subslots = slot.secondary_number().unwrap_or(0) * EVERY_PAGE;
        slots.write(SECONDARY_SLOT_REGISTER, subslots, machine.time());
    }
    let offset = match bank.zip(cartridge.mapper().bank_size()) {
        Some((bank, size)) if address < CARTRIDGE_PAGES.end => {
            usize::from(bank) * size + usize::from(address) % size
        }
        _ => slots.image_offset_at(address)?,
    };
    (offset < cartridge.image().len()).then_some(offset)
}

/// The writes to a mapper that switch a bank in, and the one that was there back again.
#[derive(Clone, Copy, Debug)]
pub struct BankSwitch {
    pub select: Action,
    pub restore: Action,
    /// The address that it was found for, with the bank that was there.
    pub replaced: Location,
}

impl BankSwitch {
    /// Finds the mapper's register by trying writes on a copy, so it needs no table of boards. It
    /// fails if the cartridge's slot is not selected, or if no single byte selects the bank.
    pub fn find(slots: &Slots, location: Location, time: Time) -> Option<Self> {
        /// Mappers decode their registers in blocks of at least this size.
        const REGISTER_SPACING: usize = 0x800;
        let replaced = Location { bank: Some(slots.bank_at(location.address)?), ..location };
        let mut copy = slots.clone();
        let mut try_write = |address, wanted: Location| {
            let value = u8::try_from(wanted.bank?).ok()?;
            copy.write(address, value, time);
            wanted.is_switched_in(&copy).then_some(Action::Write { address, value })
        };
        CARTRIDGE_PAGES.step_by(REGISTER_SPACING).find_map(|register| {
            let select = try_write(register, location)?;
            Some(Self { select, restore: try_write(register, replaced)?, replaced })
        })
    }
}
