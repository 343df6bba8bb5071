//! The address spaces, as every tool sees them.

use std::ops::Range;

use msx1_machine::slots::{SlotId, Slots};
use msx1_machine::vdp::VRAM_SIZE;
use msx1_machine::{Machine, Space};

pub const PAGE: u16 = 0x4000;
/// No mapper switches less than this, so the slot and bank are the same all through a block.
pub const BLOCK: u16 = 0x2000;

/// Where a cartridge answers unless it goes out of its way; the BIOS and RAM have the rest.
pub const CARTRIDGE_PAGES: Range<u16> = 0x4000..0xC000;
pub const SECONDARY_SLOT_REGISTER: u16 = 0xFFFF;

/// Where an instruction is.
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

/// Whether the CPU sees the device of `slot` at `address`. A primary slot's device is in its
/// subslot 0 once something else has expanded it.
pub fn shows(slots: &Slots, slot: SlotId, address: u16) -> bool {
    let numbers = |slot: SlotId| (slot.primary_number(), slot.secondary_number().unwrap_or(0));
    numbers(slots.slot_at(address)) == numbers(slot)
}

/// Assemblers number the pages of a ROM that has no mapper too, so a bank means nothing without one.
pub fn has_banks(machine: &Machine) -> bool {
    machine.config().cartridges.iter().flatten().any(|it| it.mapper().has_banks())
}
