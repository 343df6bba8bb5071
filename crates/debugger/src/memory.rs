//! The address spaces, as every tool sees them.

mod banks;

use std::ops::Range;

use msx1_machine::slots::{Cartridge, SlotId, Slots};
use msx1_machine::vdp::VRAM_SIZE;
use msx1_machine::{Machine, Space};

pub use banks::{BankSwitch, Location, MemoryView, image_offset};

pub const PAGE: u16 = 0x4000;
/// No mapper switches less than this, so the slot and bank are the same all through a block.
pub const BLOCK: u16 = 0x2000;

/// The pages in which most cartridges answer. The BIOS and RAM have the rest.
pub const CARTRIDGE_PAGES: Range<u16> = 0x4000..0xC000;
/// The start of the BIOS's variables, which has some of its routines and the hooks among them.
pub const WORK_AREA: u16 = 0xF380;
pub const SECONDARY_SLOT_REGISTER: u16 = 0xFFFF;

/// An address with the slot and bank that were switched in there: one particular byte of memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    pub address: u16,
    pub slot: SlotId,
    pub bank: Option<u16>,
}

impl Place {
    pub fn at(address: u16, slots: &Slots) -> Self {
        Self { address, slot: slots.slot_at(address), bank: slots.bank_at(address) }
    }

    /// The place as symbols are looked up by it. Whatever replaces the BIOS in page 0 counts as a
    /// bank, which keeps the BIOS's names off it.
    pub fn location(self) -> Location {
        let Self { address, slot, bank } = self;
        let is_bios = is_same_slot(slot, SlotId::primary(0));
        Location { address, bank: bank.or((address < PAGE && !is_bios).then_some(0)) }
    }
}

pub fn last_address(space: Space) -> u16 {
    match space {
        Space::Memory => 0xFFFF,
        Space::Vram => VRAM_SIZE as u16 - 1,
        Space::Port => 0xFF,
        _ => 7,
    }
}

/// `address` is at most the [last](last_address).
pub fn peek(machine: &Machine, space: Space, address: u16) -> u8 {
    match space {
        Space::Memory => machine.peek(address),
        Space::Vram => machine.vdp().peek(address),
        Space::Port => machine.peek_port(address as u8),
        _ => machine.vdp().registers()[usize::from(address)],
    }
}

/// A primary slot's device is in its subslot 0 once something else has expanded it.
pub fn is_same_slot(one: SlotId, other: SlotId) -> bool {
    let numbers = |slot: SlotId| (slot.primary_number(), slot.secondary_number().unwrap_or(0));
    numbers(one) == numbers(other)
}

/// Whether the CPU sees the device of `slot` at `address`.
pub fn shows(slots: &Slots, slot: SlotId, address: u16) -> bool {
    is_same_slot(slots.slot_at(address), slot)
}

/// Whether the CPU sees the main ROM at `address`.
pub fn shows_bios(slots: &Slots, address: u16) -> bool {
    address < 0x8000 && shows(slots, SlotId::primary(0), address)
}

/// The cartridge whose banks a [`Location`] counts: the first that has any.
pub fn banked_cartridge(machine: &Machine) -> Option<&Cartridge> {
    machine.config().cartridges.iter().flatten().find(|it| it.mapper().has_banks())
}
