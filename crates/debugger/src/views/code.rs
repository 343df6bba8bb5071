//! Addresses and instructions, with their names.

use msx1_machine::Machine;
use msx1_machine::z80::{Instruction, disassemble};

use super::memory::shows_bios;
use super::{hex, lines, timing};
use crate::symbols::Symbols;

/// An address and the nearest name: `0x4025 <main+3>`.
pub fn address(machine: &Machine, symbols: &Symbols, at: u16) -> String {
    symbols.annotate(at, bank(machine, at))
}

/// The line shown at every stop: where the CPU is, and its next instruction.
pub fn location(machine: &Machine, symbols: &Symbols) -> String {
    let cpu = machine.cpu();
    let instruction = source(machine, symbols, &decode(machine, cpu.pc));
    let halted = if cpu.halted { "  ; after a halt, waiting for an interrupt" } else { "" };
    format!("{}  {instruction}{halted}", address(machine, symbols, cpu.pc))
}

/// `count` instructions with their labels, bytes and T-states.
pub fn disassembly(machine: &Machine, symbols: &Symbols, start: u16, count: usize) -> String {
    let (mut listing, mut at) = (Vec::new(), start);
    for _ in 0..count {
        listing.extend(label(machine, symbols, at).map(|name| format!("{name}:")));
        let instruction = decode(machine, at);
        listing.push(format!(
            "{} {at:#06x}  {:<11}  {:<28} ; {}",
            if at == machine.cpu().pc { "=>" } else { "  " },
            hex(instruction.bytes()),
            source(machine, symbols, &instruction),
            timing::t_states(instruction.bytes()),
        ));
        at = at.wrapping_add(instruction.bytes().len() as u16);
    }
    lines(listing)
}

/// Where to start a listing so that it reaches `target` after at most `count` instructions.
///
/// Code cannot be read backwards, but a reading begun far enough back soon falls into step.
pub fn start_before(machine: &Machine, target: u16, count: usize) -> u16 {
    const RUN_UP: usize = 16;
    let reach = count.saturating_mul(4).saturating_add(RUN_UP).min(target.into());
    let start_from = |first: usize| {
        let (mut starts, mut at) = (Vec::new(), first);
        while at < target.into() {
            starts.push(at as u16);
            at += decode(machine, at as u16).bytes().len();
        }
        starts
            .drain(starts.len().saturating_sub(count)..)
            .next()
            .filter(|_| at == usize::from(target))
    };
    (usize::from(target) - reach..).take(RUN_UP.min(reach)).find_map(start_from).unwrap_or(target)
}

pub fn decode(machine: &Machine, at: u16) -> Instruction {
    disassemble(at, |address| machine.peek(address))
}

/// The instruction, with a name for its operand if that is likely to be an address.
pub fn source(machine: &Machine, symbols: &Symbols, instruction: &Instruction) -> String {
    let text = instruction.to_string();
    let is_constant = text.starts_with("ld ") && !text.contains('(');
    let name = instruction.word().and_then(|word| match word {
        // Counts and VRAM addresses would all pass for BIOS entries.
        ..0x4000 if is_constant => None,
        _ if is_constant => label(machine, symbols, word),
        _ => describe(machine, symbols, word),
    });
    name.map_or(text, |name| instruction.with_name(&name))
}

pub fn label(machine: &Machine, symbols: &Symbols, at: u16) -> Option<String> {
    symbols.name_at(at, bank(machine, at)).map(str::to_owned)
}

pub fn describe(machine: &Machine, symbols: &Symbols, at: u16) -> Option<String> {
    symbols.describe(at, bank(machine, at))
}

/// Whatever replaces the BIOS in page 0 counts as a bank, which keeps the BIOS's names off it.
fn bank(machine: &Machine, at: u16) -> Option<u16> {
    machine.slots().bank_at(at).or((at < 0x4000 && !shows_bios(machine, at)).then_some(0))
}
