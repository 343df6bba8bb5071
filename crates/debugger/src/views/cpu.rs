//! The CPU's registers, and what a step did to them.

use msx1_machine::Machine;
use msx1_machine::z80::{Cpu, Step, flag};

use super::code::{address, describe, source};
use super::{join, lines};
use crate::memory::MemoryView;
use crate::symbols::Symbols;

const STACK_WORDS: u16 = 6;

/// Registers, flags, the state of interrupts and the top of the stack.
pub fn registers(machine: &Machine, symbols: &Symbols) -> String {
    let cpu = machine.cpu();
    let pairs = pairs(cpu).map(|(name, value)| format!("{name:<3} {value:#06x}"));
    let stack = (0..STACK_WORDS).map(|depth| {
        let byte = |offset| machine.peek(cpu.sp.wrapping_add(2 * depth + offset));
        format!("{:#06x}", u16::from_le_bytes([byte(0), byte(1)]))
    });
    let is_pending = machine.vdp().next_interrupt(cpu.time) == Some(cpu.time);
    lines([
        pairs[..4].join("   "),
        pairs[4..8].join("   "),
        format!("{}   pc  {}", pairs[8..].join("   "), address(machine, symbols, cpu.pc)),
        format!("flags  {}", flags(cpu.f)),
        format!(
            "im {}   i {:#04x}   r {:#04x}   interrupts {}{}{}",
            cpu.im,
            cpu.i,
            cpu.r,
            if cpu.iff1 { "enabled" } else { "disabled" },
            if is_pending { ", one pending" } else { "" },
            if cpu.halted { ", halted" } else { "" },
        ),
        format!("stack  {}", join(stack, " ")),
    ])
}

/// One step: the T-state on which it began, where, what it was, and the registers it changed.
pub fn trace_line(step: Step, before: &Cpu, machine: &Machine, symbols: &Symbols) -> String {
    let instruction_at = |at| source(machine, symbols, &MemoryView::from(machine).instruction(at));
    let what = match step {
        Step::Instruction => instruction_at(before.pc),
        // The prefix that counts was fetched by the step before.
        Step::RestOfInstruction => instruction_at(before.pc.wrapping_sub(1)),
        Step::Halt => "(halted)".into(),
        Step::Interrupt => "(interrupt)".into(),
        Step::Nmi => "(nmi)".into(),
    };
    let changes = (pairs(before).into_iter().zip(pairs(machine.cpu())))
        .filter(|(old, new)| old != new)
        .map(|(_, (name, value))| format!("{name}={value:#06x}"));
    let name = describe(machine, symbols, before.pc).unwrap_or_default();
    let (time, pc) = (before.time, before.pc);
    lines([format!("{time:>10}  {pc:#06x} {name:<20} {what:<24} {}", join(changes, " "))])
}

fn pairs(cpu: &Cpu) -> [(&'static str, u16); 11] {
    [
        ("af", cpu.af()),
        ("bc", cpu.bc()),
        ("de", cpu.de()),
        ("hl", cpu.hl()),
        ("af'", cpu.af2),
        ("bc'", cpu.bc2),
        ("de'", cpu.de2),
        ("hl'", cpu.hl2),
        ("ix", cpu.ix),
        ("iy", cpu.iy),
        ("sp", cpu.sp),
    ]
}

/// Each bit, and then the conditions that hold, as a jump spells them.
fn flags(f: u8) -> String {
    use flag::{C, H, N, PV, S, Z};
    let bits = [("s", S), ("z", Z), ("h", H), ("p/v", PV), ("n", N), ("c", C)]
        .map(|(name, bit)| format!("{name}={}", u8::from(f & bit != 0)));
    let conditions = [(Z, "nz", "z"), (C, "nc", "c"), (PV, "po", "pe"), (S, "p", "m")]
        .map(|(bit, clear, set)| if f & bit == 0 { clear } else { set });
    format!("{}   ({})", bits.join(" "), conditions.join(" "))
}
