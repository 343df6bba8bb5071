//! Memory as bytes and as instructions.

use std::fmt;

use base64::Engine as _;
use base64::prelude::BASE64_STANDARD;
use msx1_machine::text::quote;
use msx1_machine::{Machine, Space};
use serde_json::{Value, json};

use super::request::Fields;
use super::{Reply, Session};
use crate::engine::edits;
use crate::memory::{self, Location, MemoryView};
use crate::views;

/// The whole address space holds no more.
const MOST_INSTRUCTIONS: usize = 0x10000;

/// `0x4000`, `bank2:0x8000` or `vram:0x1800`, and an offset, which may lead outside the memory.
#[derive(Clone, Copy)]
pub struct Reference {
    pub space: Space,
    pub bank: Option<u16>,
    position: i64,
}

impl From<Location> for Reference {
    fn from(Location { address, bank }: Location) -> Self {
        Self { space: Space::Memory, bank, position: address.into() }
    }
}

impl fmt::Display for Reference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.space, self.bank) {
            (Space::Vram, _) => f.write_str("vram:")?,
            (_, Some(bank)) => write!(f, "bank{bank}:")?,
            _ => {}
        }
        f.write_str(&self.number())
    }
}

impl Reference {
    /// From the field `name`, and any `offset`.
    pub fn new(fields: Fields, name: &str) -> Reply<Self> {
        let text = fields.required(name)?;
        let start = Self::parse(text).ok_or_else(|| {
            format!("`{name}` is such as 0x4000 or vram:0x1800, not {}", quote(text))
        })?;
        Ok(start.plus(fields.or_default("offset")?))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let (space, bank, number) = match text.split_once(':') {
            None => (Space::Memory, None, text),
            Some(("vram", number)) => (Space::Vram, None, number),
            Some((bank, number)) => {
                (Space::Memory, Some(bank.strip_prefix("bank")?.parse().ok()?), number)
            }
        };
        let (digits, radix) = number.strip_prefix("0x").map_or((number, 10), |hex| (hex, 16));
        Some(Self { space, bank, position: i64::from_str_radix(digits, radix).ok()? })
    }

    pub fn plus(self, offset: i64) -> Self {
        Self { position: self.position.saturating_add(offset), ..self }
    }

    pub fn address(self) -> Option<u16> {
        let address = u16::try_from(self.position).ok()?;
        (address <= memory::last_address(self.space)).then_some(address)
    }

    pub fn location(self) -> Option<Location> {
        Some(Location { address: self.address()?, bank: self.bank })
    }

    fn view(self, machine: &Machine) -> MemoryView<'_> {
        self.location().map_or(machine.into(), |location| MemoryView::showing(machine, location))
    }

    /// This address and those after it, to the end of the memory.
    fn onwards(self) -> impl Iterator<Item = u16> {
        (0..).map_while(move |offset| self.plus(offset).address())
    }

    fn number(self) -> String {
        match self.position {
            ..0 => self.position.to_string(),
            position => format!("{position:#06x}"),
        }
    }
}

impl Session<'_> {
    pub(super) fn read_memory(&self, arguments: Fields) -> Reply {
        let start = Reference::new(arguments, "memoryReference")?;
        let (count, machine) = (arguments.required("count")?, self.machine());
        let peek = |at| start.view(machine).peek(start.space, at);
        let bytes: Vec<_> = start.onwards().take(count).map(peek).collect();
        let unreadable = match start.position {
            ..0 => start.position.unsigned_abs().min(count as u64),
            _ => (count - bytes.len()) as u64,
        };
        let data = BASE64_STANDARD.encode(bytes);
        Ok(json!({ "address": start.number(), "data": data, "unreadableBytes": unreadable }))
    }

    pub(super) fn write_memory(&mut self, arguments: Fields) -> Reply {
        let start = Reference::new(arguments, "memoryReference")?;
        let bytes = BASE64_STANDARD.decode(arguments.required::<&str>("data")?);
        let bytes = bytes.map_err(|error| format!("`data` is not base64: {error}"))?;
        let mut count = bytes.len();
        if arguments.or_default("allowPartial")? {
            let is_writable = |&address: &u16| {
                edits::pokes(
                    self.machine(),
                    start.space,
                    Location { address, bank: start.bank },
                    &[0],
                )
                .is_ok()
            };
            count = start.onwards().take(count).take_while(is_writable).count();
        }
        if count > 0 {
            self.store(start, &bytes[..count])?;
            self.invalidate();
        }
        Ok(json!({ "bytesWritten": count }))
    }

    /// Writes all of `bytes` or none, as part of history.
    pub(super) fn store(&mut self, start: Reference, bytes: &[u8]) -> Reply<()> {
        let location = start.location().ok_or("this is outside the memory")?;
        for poke in edits::pokes(self.machine(), start.space, location, bytes)? {
            self.console.engine.apply(poke);
        }
        if self.link.client.takes_memory_events {
            let body =
                json!({ "memoryReference": start.to_string(), "offset": 0, "count": bytes.len() });
            self.link.event_after_response("memory", body);
        }
        Ok(())
    }

    /// The protocol wants exactly as many instructions as were asked for, so each position outside
    /// the memory counts as an invalid one.
    pub(super) fn disassemble(&self, arguments: Fields) -> Reply {
        let origin = Reference::new(arguments, "memoryReference")?;
        let count: usize = arguments.required("instructionCount")?;
        let offset: isize = arguments.or_default("instructionOffset")?;
        if origin.space != Space::Memory || count.max(offset.unsigned_abs()) > MOST_INSTRUCTIONS {
            return Err(format!(
                "up to {MOST_INSTRUCTIONS} instructions of the CPU's memory can be shown"
            ));
        }
        let memory = origin.view(self.machine());
        let after = |it: &Reference| {
            let length = it.address().map(|at| memory.instruction(at).bytes().len());
            Some(it.plus(length.unwrap_or(1) as i64))
        };

        let wanted_before = offset.min(0).unsigned_abs();
        let first = origin.address().map_or(origin, |at| Reference {
            position: views::start_before(memory, at, wanted_before).into(),
            ..origin
        });
        let earlier: Vec<_> = std::iter::successors(Some(first), after)
            .take_while(|it| it.position < origin.position)
            .collect();
        let missing = wanted_before.saturating_sub(earlier.len()) as i64;
        let instructions = (-missing..0)
            .map(|offset| first.plus(offset))
            .chain(earlier)
            .chain(std::iter::successors(Some(origin), after))
            .skip(offset.max(0) as usize)
            .take(count)
            .map(|reference| self.instruction(memory, reference));
        Ok(json!({ "instructions": instructions.collect::<Value>() }))
    }

    fn instruction(&self, memory: MemoryView, reference: Reference) -> Value {
        let address = reference.number();
        let Some(at) = reference.address() else {
            return json!({ "address": address, "instruction": "", "presentationHint": "invalid" });
        };
        let symbols = self.console.symbols();
        let instruction = memory.instruction(at);
        let mut described = json!({
            "address": address,
            "instructionBytes": views::hex(instruction.bytes()),
            "instruction": views::source(memory, symbols, &instruction),
        });
        if let Some(name) = views::label(memory, symbols, at) {
            described["symbol"] = name.into();
        }
        let location = if memory.is_as_cpu_sees(at) { at.into() } else { memory.locate(at) };
        if let Some((source, line)) = self.line_of(location).map(|line| self.place(line)) {
            (described["location"], described["line"]) = (source, line.into());
        }
        described
    }
}
