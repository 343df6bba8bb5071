//! The instructions of a cartridge that name an address.

use msx1_machine::slots::Cartridge;
use msx1_machine::z80::Instruction;

use super::Rom;
use super::flow::{self, Item};
use super::layout::ImageLayout;
use crate::analysis::code_map::CodeMap;
use crate::memory::Location;

/// Each one with its place. Code is followed from the header, and from all that `map` has seen run.
pub fn references_to(
    target: Location,
    cartridge: &Cartridge,
    map: &CodeMap,
) -> Vec<(Location, Instruction)> {
    let byte_uses = map.byte_uses(cartridge.image()).unwrap_or_default();
    let layout = ImageLayout::new(Rom::Cartridge(cartridge), &byte_uses);
    let bank_of = |offset| layout.has_banks.then(|| layout.segment_at(offset) as u16);
    let reference = |(offset, item)| {
        let Item::Code(instruction) = item else { return None };
        let bank = layout.resolve(offset, target.address).and_then(bank_of);
        let is_in_bank = target.bank.zip(bank).is_none_or(|(wanted, found)| wanted == found);
        let location = Location { address: layout.address_of(offset), bank: bank_of(offset) };
        (instruction.word() == Some(target.address) && is_in_bank)
            .then_some((location, instruction))
    };
    flow::items(&layout).into_iter().filter_map(reference).collect()
}
