//! The text of a listing.
//!
//! pasmo writes one 64 KB address space, and cannot assemble for one address and store at another.
//! So a larger image is assembled a bank at a time. In a smaller one, a bank that does not run
//! where it is stored has the difference added to its labels and taken off its relative jumps.

use std::ops::Range;

use msx1_machine::z80::Instruction;

use super::flow::{Item, Items};
use super::labels::{BANK, Labels};
use super::layout::{ADDRESS_SPACE, ImageLayout, Segment};
use super::{Rom, data, encoding};
use crate::analysis::code_map::{OPCODE, READ};
use crate::opcodes::{self, OperandRole};

pub fn text(layout: &ImageLayout, items: &Items, labels: &Labels, file_name: &str) -> String {
    let mut writer = Writer { layout, items, labels, text: String::new(), shift: 0 };
    writer.preamble(file_name);
    let length = layout.image.len();
    if length > ADDRESS_SPACE {
        layout.segments.iter().enumerate().for_each(|(index, it)| writer.bank(index, it));
    } else {
        let origin = layout.segments.first().map_or(0, |it| usize::from(it.origin));
        let base = origin.min(ADDRESS_SPACE - length);
        writer.line(format!("\n        org {base:#06x}"));
        for (index, segment) in layout.segments.iter().enumerate() {
            writer.shift = i32::from(segment.origin) - (base + segment.offsets.start) as i32;
            if layout.segments.len() > 1 {
                writer.title(index, segment);
            }
            writer.contents(segment);
        }
    }
    writer.text
}

struct Writer<'a> {
    layout: &'a ImageLayout<'a>,
    items: &'a Items,
    labels: &'a Labels,
    text: String,
    /// The address at which the segment runs, less the one at which pasmo assembles it.
    shift: i32,
}

impl Writer<'_> {
    fn line(&mut self, line: impl AsRef<str>) {
        self.text.push_str(line.as_ref().trim_end());
        self.text.push('\n');
    }

    fn preamble(&mut self, file_name: &str) {
        let ImageLayout { rom, image, segments, has_map, .. } = self.layout;
        let kind = match rom {
            Rom::Cartridge(cartridge) => format!("cartridge (mapper: {})", cartridge.mapper()),
            Rom::Bios(_) => "BIOS".into(),
        };
        let help = if *has_map { "with" } else { "without" };
        self.line(format!("; A {kind} of {} bytes, listed {help} a code map.", image.len()));
        self.line("; To assemble it:");
        let source = shell_word(file_name);
        if image.len() > ADDRESS_SPACE {
            self.line(format!(
                ";   for n in $(seq 0 {}); do pasmo --bin --equ {BANK}=$n {source} rebuilt.part \
                 && cat rebuilt.part; done > rebuilt.rom",
                segments.len() - 1
            ));
        } else {
            self.line(format!(";   pasmo --bin {source} rebuilt.rom"));
        }
        if !self.labels.outside.is_empty() {
            self.line("");
        }
        for (address, name) in &self.labels.outside {
            self.list_users(name);
            self.line(format!("{name:<15} equ {address:#06x}"));
        }
    }

    /// Writes a comment that says where a label is used, if it is.
    fn list_users(&mut self, name: &str) {
        const MOST_LISTED: usize = 8;
        let Some(users) = self.labels.users.get(name) else { return };
        let place = |&offset: &usize| {
            let bank =
                self.layout.has_banks.then(|| format!("{}:", self.layout.segment_at(offset)));
            let sign = match self.items[&offset].operand() {
                Some((OperandRole::Load, _)) => "r",
                Some((OperandRole::Store, _)) => "w",
                _ => "",
            };
            format!(" {}{:04x}{sign}", bank.unwrap_or_default(), self.layout.address_of(offset))
        };
        let places: String = users.iter().take(MOST_LISTED).map(place).collect();
        self.line(match users.len().saturating_sub(MOST_LISTED) {
            0 => format!("; from{places}"),
            more => format!("; from{places} and {more} more"),
        });
    }

    fn title(&mut self, index: usize, segment: &Segment) {
        let noun = if self.layout.has_banks { "Bank" } else { "Part" };
        let place = if segment.is_placed { "at" } else { "of unknown address, listed at" };
        let (offset, origin) = (segment.offsets.start, segment.origin);
        self.line(format!("\n; {noun} {index}, from offset {offset:#x}, {place} {origin:#06x}\n"));
    }

    fn bank(&mut self, index: usize, segment: &Segment) {
        self.title(index, segment);
        self.line(format!("        if {BANK} = {index}\n        org {:#06x}", segment.origin));
        self.contents(segment);
        for (count, offset) in self.labels.shared.range(segment.offsets.clone()).enumerate() {
            if count == 0 {
                self.line("        else ; what other banks use of this one");
            }
            let (name, address) = (&self.labels.inside[offset], segment.address_of(*offset));
            self.line(format!("{name:<15} equ {address:#06x}"));
        }
        self.line("        endif");
    }

    fn contents(&mut self, segment: &Segment) {
        let Range { start: mut offset, end } = segment.offsets;
        while offset < end {
            let item = self.items.get(&offset).filter(|item| offset + item.length() <= end);
            let (statement, length, remark) = match item {
                Some(item) => {
                    let (statement, remark) = self.item(offset, item);
                    (statement, item.length(), remark)
                }
                None => self.data(offset, end),
            };
            for (at, name) in self.labels.inside.range(offset..offset + length) {
                self.list_users(name);
                self.line(match (at - offset, self.shift) {
                    (0, 0) => format!("{name}:"),
                    (inner, 0) => format!("{name} equ $+{inner}"),
                    (inner, shift) => format!("{name} equ ${}", signed(inner as i32 + shift)),
                });
            }
            let address = segment.address_of(offset);
            self.line(format!("        {statement:<31} ; {address:04x}  {remark}"));
            if matches!(item, Some(Item::Code(instruction)) if !opcodes::falls_through(instruction))
            {
                self.line("");
            }
            offset += length;
        }
    }

    fn data(&self, offset: usize, end: usize) -> (String, usize, String) {
        let item = self.items.range(offset + 1..).next().map(|(&at, _)| at);
        let label = self.labels.inside.range(offset + 1..).next().map(|(&at, _)| at);
        let end = item.into_iter().chain(label).fold(end, usize::min);
        let (statement, length) = data::line(&self.layout.image[offset..end]);
        let was_read = self.layout.marks[offset..offset + length].iter().any(|it| it & READ != 0);
        (statement, length, if was_read { "read" } else { "" }.into())
    }

    /// The statement and a remark on it.
    fn item(&self, offset: usize, item: &Item) -> (String, String) {
        let name = self.labels.operands.get(&offset);
        match item {
            Item::Signature => ("db \"AB\"".into(), "header".into()),
            Item::Word { meaning, .. } => {
                let word = [offset, offset + 1].map(|at| self.layout.image[at]);
                let number = format!("{:#06x}", u16::from_le_bytes(word));
                (format!("dw {}", name.unwrap_or(&number)), (*meaning).into())
            }
            Item::Code(instruction) => self.code(offset, instruction, name),
        }
    }

    fn code(&self, offset: usize, code: &Instruction, name: Option<&String>) -> (String, String) {
        let mut operand = name.cloned().unwrap_or(format!("{:#06x}", code.word().unwrap_or(0)));
        let plain = code.with_name(&operand);
        let mut why_not_assemblable = encoding::why_not_assemblable(code);
        if let Some((OperandRole::RelativeJump, _)) = opcodes::operand(code)
            && let [_, distance] = *code.bytes()
        {
            let target = i32::from(self.layout.address_of(offset)) + 2 + i32::from(distance as i8);
            if [target, target - self.shift].iter().any(|&it| u16::try_from(it).is_err()) {
                why_not_assemblable = Some("wraps round the address space");
            } else if self.shift != 0 {
                operand += &signed(-self.shift);
            }
        }
        let mut remarks = Vec::new();
        let statement = match why_not_assemblable {
            Some(why) => {
                let is_nameless = encoding::is_nameless(code);
                remarks.push(if is_nameless { why.into() } else { format!("{plain} ({why})") });
                data::numbers(code.bytes())
            }
            None => code.with_name(&operand),
        };
        remarks.extend(self.labels.restarts.get(&offset).cloned());
        if self.layout.has_map && self.layout.marks[offset] & OPCODE == 0 {
            remarks.push("not run".into());
        }
        (statement, remarks.join(", "))
    }
}

fn signed(number: i32) -> String {
    format!("{}{:#x}", if number < 0 { '-' } else { '+' }, number.unsigned_abs())
}

/// A file's name as one word of a shell's command, on one line.
fn shell_word(name: &str) -> String {
    let folder = if name.starts_with('-') { "./" } else { "" };
    if name.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c)) {
        format!("{folder}{name}")
    } else {
        format!("'{folder}{}'", name.replace(char::is_control, "?").replace('\'', r"'\''"))
    }
}
