//! The messages that a program carries after an `LD D,D`, by a convention that no$gmb began and
//! Emulicious follows: a `JR` over the rest, the letters `dd`, and then either the word 0 and the
//! text, or the word 1 and the address and bank of a text that ends with a zero.

use std::sync::Arc;

use msx1_machine::slots::Slots;
use msx1_machine::{Machine, Space, Time};

use crate::engine::expression::{Expression, Names, Scope};
use crate::memory::{Location, MemoryView};
use crate::symbols::Symbols;
use crate::symbols::source_lines::SourceLines;
use crate::views::{hex_and_decimal, printable};

const LD_D_D: u8 = 0x52;
const JR: u8 = 0x18;
/// The bytes up to the text.
const HEADER: u16 = 7;
const LONGEST: usize = 1024;

pub(super) fn is_at(slots: &Slots, pc: u16) -> bool {
    let byte = |offset| slots.peek(pc.wrapping_add(offset));
    byte(0) == LD_D_D && matches!([1, 2, 3, 4, 5, 6].map(byte), [JR, 4..=127, b'd', b'd', 0 | 1, 0])
}

/// Turns messages into lines of text.
#[derive(Default)]
pub struct Messages {
    symbols: Symbols,
    lines: Arc<SourceLines>,
    /// When a message last had `%ZEROCLKS%`.
    stopwatch_start: Time,
}

impl Messages {
    pub fn new(symbols: Symbols, lines: Arc<SourceLines>) -> Self {
        Self { symbols, lines, stopwatch_start: 0 }
    }

    /// The message at `pc`, with each `%EXPRESSION%` in it replaced by its value.
    pub(super) fn text(&mut self, pc: u16, scope: &mut Scope) -> String {
        let template = template(scope.machine, pc);
        let (mut text, mut rest) = (String::new(), template.as_str());
        while let Some((before, after)) = rest.split_once('%') {
            let inside = after.split_once('%');
            let filled = inside.and_then(|(code, after)| Some((self.value(code, scope)?, after)));
            let (value, after) = filled.unwrap_or(("%".into(), after));
            text.extend([before, &value]);
            rest = after;
        }
        text + rest + "\n"
    }

    fn value(&mut self, code: &str, scope: &mut Scope) -> Option<String> {
        let now = scope.machine.time();
        let code = match code {
            "ZEROCLKS" => {
                self.stopwatch_start = now;
                return Some(String::new());
            }
            "LASTCLKS" => return Some(now.saturating_sub(self.stopwatch_start).to_string()),
            "TOTALCLKS" => return Some(now.to_string()),
            "SCANLINE" => "LINE",
            "ROMBANK" => "bank(PC)",
            other => other,
        };
        let names = Names {
            declarations: Some(self.lines.declarations()),
            code: scope.activation.map(|call| call.pc),
            ..Names::from(&self.symbols)
        };
        let value = Expression::parse(code, names).ok()?.evaluate(scope);
        Some(value.map_or_else(|error| format!("<{error}>"), hex_and_decimal))
    }
}

fn template(machine: &Machine, pc: u16) -> String {
    let at = |offset| pc.wrapping_add(offset);
    let (start, length) = match machine.peek(at(5)) {
        0 => (at(HEADER).into(), usize::from(machine.peek(at(2))) - 4),
        _ => {
            let [address, bank] =
                [HEADER, HEADER + 2].map(|offset| machine.slots().peek_word(at(offset)));
            // An assembler that knows no banks writes 0.
            (Location { address, bank: Some(bank).filter(|&bank| bank > 0) }, LONGEST)
        }
    };
    let memory = MemoryView::showing(machine, start);
    let bytes = (start.address..=u16::MAX).take(length).map(|at| memory.peek(Space::Memory, at));
    bytes.take_while(|&byte| byte != 0).map(printable).collect()
}
