//! Telling code from data.

use std::collections::BTreeMap;

use msx1_machine::z80::{Instruction, disassemble};

use super::layout::ImageLayout;
use super::{Rom, encoding};
use crate::analysis::code_map::{OPCODE, OPERAND, READ};
use crate::opcodes::{self, OperandRole};

/// `RST` addresses whose routines take bytes from after the call.
const SYNCHR: u16 = 0x08;
const CALLF: u16 = 0x30;

/// What a stretch of the image is, if not plain data.
pub enum Item {
    Code(Instruction),
    /// The header's letters `AB`.
    Signature,
    /// A word with this meaning, and the address of code in this ROM if it is an entry.
    Word {
        meaning: &'static str,
        entry: Option<u16>,
    },
}

impl Item {
    pub fn length(&self) -> usize {
        match self {
            Self::Code(instruction) => instruction.bytes().len(),
            Self::Signature | Self::Word { .. } => 2,
        }
    }

    pub fn operand(&self) -> Option<(OperandRole, u16)> {
        match self {
            Self::Code(instruction) => opcodes::operand(instruction),
            Self::Word { entry, .. } => entry.map(|entry| (OperandRole::Jump, entry)),
            Self::Signature => None,
        }
    }
}

/// The items of an image, by offset.
pub type Items = BTreeMap<usize, Item>;

/// What ran, and what can be reached from there and from the ROM's entries. No two items overlap.
pub fn items(layout: &ImageLayout) -> Items {
    let mut items = Items::new();
    let mut pending = match layout.rom {
        Rom::Bios(_) => jump_table().collect(),
        Rom::Cartridge(cartridge) => {
            cartridge.header().map_or(Vec::new(), |it| header(layout, it.offset, &mut items))
        }
    };
    pending.extend((0..layout.image.len()).filter(|&offset| layout.marks[offset] & OPCODE != 0));
    while let Some(offset) = pending.pop() {
        if !items.contains_key(&offset)
            && let Some(instruction) = decode(layout, offset)
        {
            follow(layout, offset, &instruction, &mut items, &mut pending);
            items.insert(offset, Item::Code(instruction));
        }
    }
    let mut end = 0;
    items.retain(|&offset, item| {
        let is_free = offset >= end;
        if is_free {
            end = offset + item.length();
        }
        is_free
    });
    items
}

fn jump_table() -> impl Iterator<Item = usize> {
    let restarts = (0x08..=0x28).step_by(4).chain([0x00, 0x30, 0x38]);
    restarts.chain((0x3B..=0x62).step_by(3)).chain((0x66..=0x159).step_by(3))
}

/// Adds the header's fields, and returns the entries that they give.
fn header(layout: &ImageLayout, start: usize, items: &mut Items) -> Vec<usize> {
    items.insert(start, Item::Signature);
    let mut entries = Vec::new();
    for (offset, meaning) in (start + 2..).step_by(2).zip(["INIT", "STATEMENT", "DEVICE", "TEXT"]) {
        let Some(&[low, high]) = layout.image.get(offset..offset + 2) else { break };
        // Some programs start straight after the fields that they use.
        if entries.iter().any(|entry| (start..offset + 2).contains(entry)) {
            break;
        }
        let entry =
            Some(u16::from_le_bytes([low, high])).filter(|&it| it != 0 && meaning != "TEXT");
        entries.extend(entry.and_then(|entry| layout.resolve(start, entry)));
        items.insert(offset, Item::Word { meaning, entry });
    }
    entries
}

/// The instruction at `offset`, unless it is cut off or the evidence is against it.
fn decode(layout: &ImageLayout, offset: usize) -> Option<Instruction> {
    let segment = &layout.segments[layout.segment_at(offset)];
    let (address, bytes) = (segment.address_of(offset), &layout.image[offset..segment.offsets.end]);
    let peek = |at: u16| bytes.get(usize::from(at.wrapping_sub(address))).copied().unwrap_or(0);
    let instruction = disassemble(address, peek);
    let length = instruction.bytes().len();
    if length > bytes.len() {
        return None;
    }
    let ran = |marks: &u8| marks & OPCODE != 0;
    let is_padding = bytes.starts_with(&[0xFF; 2]) || bytes.starts_with(&[0; 16]);
    let hides_code = layout.marks[offset + 1..offset + length].iter().any(ran);
    (ran(&layout.marks[offset]) || !is_padding && !hides_code).then_some(instruction)
}

/// Adds the offsets at which execution can go on after an instruction.
fn follow(
    layout: &ImageLayout,
    offset: usize,
    instruction: &Instruction,
    items: &mut Items,
    pending: &mut Vec<usize>,
) {
    let restart = encoding::restart(instruction);
    let target = match opcodes::operand(instruction) {
        Some((OperandRole::Jump | OperandRole::RelativeJump, target)) => Some(target),
        _ => restart,
    };
    pending.extend(target.and_then(|target| layout.resolve(offset, target)));
    if !opcodes::falls_through(instruction) {
        return;
    }
    let after = |skipped: usize| {
        let distance = (instruction.bytes().len() + skipped) as u16;
        layout.resolve(offset, layout.address_of(offset).checked_add(distance)?)
    };
    let next = after(0).map_or(0, |next| layout.marks[next]);
    // A cartridge in page 0 has restarts of its own.
    let calls_bios = matches!(layout.rom, Rom::Bios(_)) || layout.resolve(offset, CALLF).is_none();
    pending.extend(match restart.filter(|_| calls_bios && next & OPCODE == 0) {
        Some(SYNCHR) => after(1),
        Some(CALLF) => {
            if let Some(word) = after(1).filter(|&word| after(2) == Some(word + 1))
                && layout.segment_at(word) == layout.segment_at(word + 1)
                && layout.marks[word..word + 2].iter().all(|marks| marks & OPCODE == 0)
            {
                items.insert(word, Item::Word { meaning: "called in that slot", entry: None });
            }
            after(3)
        }
        // The routine read what follows the call, so that is its argument.
        _ if encoding::is_call(instruction) && next & (OPCODE | OPERAND | READ) == READ => None,
        _ => after(0),
    });
}
