//! Names for the listing, in a form that pasmo accepts.

use std::collections::{BTreeMap, BTreeSet};

use super::flow::{Item, Items};
use super::layout::ImageLayout;
use super::{Rom, encoding};
use crate::analysis::code_map::{OPCODE, READ};
use crate::memory::PAGE;
use crate::opcodes::OperandRole;
use crate::symbols::Symbols;
use crate::symbols::pasmo_words;

/// The symbol that chooses a bank of a large image.
pub const BANK: &str = "BANK";

#[derive(Default)]
pub struct Labels {
    /// By offset in the image.
    pub inside: BTreeMap<usize, String>,
    /// By address: the BIOS's entries, variables and the like.
    pub outside: BTreeMap<u16, String>,
    /// The name for the operand of the item at each offset.
    pub operands: BTreeMap<usize, String>,
    /// The labels that another segment uses, by offset.
    pub shared: BTreeSet<usize>,
    /// The BIOS's names for the `RST` at each offset.
    pub restarts: BTreeMap<usize, String>,
    /// The offsets of the items that use each label, by its name.
    pub users: BTreeMap<String, Vec<usize>>,
    taken: BTreeSet<String>,
}

impl Labels {
    pub fn new(layout: &ImageLayout, items: &Items, symbols: &Symbols) -> Self {
        let mut labels = Self { taken: [BANK.into()].into(), ..Self::default() };
        for (index, segment) in layout.segments.iter().enumerate() {
            for offset in segment.offsets.clone() {
                if let Some(name) = symbol_at(layout, symbols, index, offset) {
                    let name = labels.take(name);
                    labels.inside.insert(offset, name);
                }
            }
        }
        for (&offset, item) in items {
            if let Some((role, address)) = item.operand() {
                let name = match layout.resolve(offset, address) {
                    // A mapper's register, which stays put when the code under it moves.
                    Some(_) if role == OperandRole::Store => None,
                    Some(target) => labels.name_inside(layout, items, role, offset, target),
                    None => labels.name_outside(symbols, role, address),
                };
                name.iter().for_each(|it| labels.users.entry(it.clone()).or_default().push(offset));
                labels.operands.extend(name.map(|name| (offset, name)));
            } else if let Item::Code(instruction) = item
                && let Some(address) = encoding::restart(instruction)
                && let Some(name) = match layout.resolve(offset, address) {
                    Some(target) => labels.inside.get(&target).cloned(),
                    None => symbols.name_at(address, None).map(safe),
                }
            {
                labels.restarts.insert(offset, name);
            }
        }
        labels
    }

    fn name_inside(
        &mut self,
        layout: &ImageLayout,
        items: &Items,
        role: OperandRole,
        from: usize,
        target: usize,
    ) -> Option<String> {
        let (segment, address) = (layout.segment_at(target), layout.address_of(target));
        let item = items.range(..=target).next_back().filter(|&(at, it)| target < at + it.length());
        if role == OperandRole::Value {
            // Small numbers are mostly counts and VRAM addresses.
            let has_evidence =
                self.inside.contains_key(&target) || layout.marks[target] & (OPCODE | READ) != 0;
            let is_likely =
                address > PAGE || address >= 0x200 && address & 0xFF != 0 && has_evidence;
            if !is_likely || item.is_some_and(|(&start, _)| start != target) {
                return None;
            }
        }
        if !self.inside.contains_key(&target) {
            let is_code = matches!(item, Some((&start, Item::Code(_))) if start == target);
            let is_jump = matches!(role, OperandRole::Jump | OperandRole::RelativeJump);
            let letter = if is_code || is_jump { 'L' } else { 'D' };
            let bank = if layout.has_banks { format!("B{segment}_") } else { String::new() };
            let name = self.take(&format!("{bank}{letter}{address:04X}"));
            self.inside.insert(target, name);
        }
        if segment != layout.segment_at(from) {
            self.shared.insert(target);
        }
        self.inside.get(&target).cloned()
    }

    fn name_outside(
        &mut self,
        symbols: &Symbols,
        role: OperandRole,
        address: u16,
    ) -> Option<String> {
        // Below RAM, a value that equals a name is most likely a coincidence.
        if role == OperandRole::Value && address < 3 * PAGE {
            return None;
        }
        if !self.outside.contains_key(&address) {
            let name = self.take(symbols.name_at(address, None)?);
            self.outside.insert(address, name);
        }
        self.outside.get(&address).cloned()
    }

    /// A name like `wanted` that no other label has.
    fn take(&mut self, wanted: &str) -> String {
        let base = safe(wanted);
        let mut name = base.clone();
        for number in 2.. {
            if self.taken.insert(name.clone()) {
                break;
            }
            name = format!("{base}_{number}");
        }
        name
    }
}

fn symbol_at<'a>(
    layout: &ImageLayout,
    symbols: &'a Symbols,
    segment: usize,
    offset: usize,
) -> Option<&'a str> {
    let address = layout.segments[segment].address_of(offset);
    let bank = matches!(layout.rom, Rom::Cartridge(_)).then_some(segment as u16);
    let name = symbols.name_at(address, bank)?;
    // A name that gives no bank would otherwise label this address in each of them.
    let names_bank = || symbols.constant(name).is_some_and(|symbol| symbol.bank.is_some());
    (layout.sole_offset_of(address) == Some(offset) || names_bank()).then_some(name)
}

fn safe(name: &str) -> String {
    let keep = |c: char| if c.is_ascii_alphanumeric() || c == '.' { c } else { '_' };
    let mut name: String = name.chars().map(keep).collect();
    if !name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
        name.insert(0, '_');
    }
    if pasmo_words::is_reserved(&name) {
        name.push('_');
    }
    name
}
