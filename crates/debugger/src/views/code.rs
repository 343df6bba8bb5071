//! Addresses and instructions, with their names.

use msx1_machine::Machine;
use msx1_machine::z80::Instruction;

use super::{hex, lines, timing};
use crate::memory::{Location, MemoryView};
use crate::opcodes::{self, OperandRole};
use crate::symbols::Symbols;

/// An address and the nearest name: `0x4025 <main+3>`.
pub fn address<'a>(memory: impl Into<MemoryView<'a>>, symbols: &Symbols, at: u16) -> String {
    symbols.annotate(memory.into().locate(at))
}

/// The line shown at every stop: where the CPU is, and its next instruction.
pub fn location(machine: &Machine, symbols: &Symbols) -> String {
    let cpu = machine.cpu();
    let instruction = source(machine, symbols, &MemoryView::from(machine).instruction(cpu.pc));
    let halted = if cpu.halted { "  ; after a halt, waiting for an interrupt" } else { "" };
    format!("{}  {instruction}{halted}", address(machine, symbols, cpu.pc))
}

/// `count` instructions with their labels, bytes and T-states.
pub fn disassembly<'a>(
    memory: impl Into<MemoryView<'a>>,
    symbols: &Symbols,
    start: u16,
    count: usize,
) -> String {
    let (memory, mut listing) = (memory.into(), Vec::new());
    for (at, instruction) in memory.instructions(start).take(count) {
        listing.extend(label(memory, symbols, at).map(|name| format!("{name}:")));
        let is_next = at == memory.machine.cpu().pc && memory.is_as_cpu_sees(at);
        listing.push(format!(
            "{} {at:#06x}  {:<11}  {:<28} ; {}",
            if is_next { "=>" } else { "  " },
            hex(instruction.bytes()),
            source(memory, symbols, &instruction),
            timing::t_states(instruction.bytes()),
        ));
    }
    lines(listing)
}

/// Where to start a listing so that it reaches `target` after at most `count` instructions.
///
/// Code cannot be read backwards, but a reading begun far enough back soon falls into step.
pub fn start_before<'a>(memory: impl Into<MemoryView<'a>>, target: u16, count: usize) -> u16 {
    const EXTRA_BYTES: usize = 16;
    let memory = memory.into();
    let reach = count.saturating_mul(4).saturating_add(EXTRA_BYTES).min(target.into());
    let start_from = |first: usize| {
        let (mut starts, mut at) = (Vec::new(), first);
        while at < target.into() {
            starts.push(at as u16);
            at += memory.instruction(at as u16).bytes().len();
        }
        let start = starts.get(starts.len().saturating_sub(count)).copied();
        start.filter(|_| at == usize::from(target))
    };
    let mut firsts = (usize::from(target) - reach..).take(EXTRA_BYTES.min(reach));
    firsts.find_map(start_from).unwrap_or(target)
}

/// The instruction, with a name for its operand if that is likely to be an address.
pub fn source<'a>(
    memory: impl Into<MemoryView<'a>>,
    symbols: &Symbols,
    instruction: &Instruction,
) -> String {
    let name = opcodes::operand(instruction).and_then(|operand| match operand {
        // Counts and VRAM addresses would all pass for BIOS entries.
        (OperandRole::Value, ..0x4000) => None,
        (OperandRole::Value, word) => label(memory, symbols, word),
        (_, word) => describe(memory, symbols, word),
    });
    name.map_or_else(|| instruction.to_string(), |name| instruction.with_name(&name))
}

pub fn label<'a>(memory: impl Into<MemoryView<'a>>, symbols: &Symbols, at: u16) -> Option<String> {
    let Location { address, bank } = memory.into().locate(at);
    symbols.name_at(address, bank).map(str::to_owned)
}

pub fn describe<'a>(
    memory: impl Into<MemoryView<'a>>,
    symbols: &Symbols,
    at: u16,
) -> Option<String> {
    let Location { address, bank } = memory.into().locate(at);
    symbols.describe(address, bank)
}
