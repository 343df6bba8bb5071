//! Whether the code ahead still needs what is in a register.

use std::collections::BTreeSet;

use msx1_machine::z80::Register;

use crate::memory::MemoryView;
use crate::symbols::declarations::Function;

/// The registers in which SDCC passes arguments and results.
const ARGUMENTS: [&str; 5] = ["a", "d", "e", "h", "l"];

/// The instructions that work on A without naming it.
const ON_A: [&str; 14] = [
    "sub", "and", "xor", "or", "cp", "rlca", "rrca", "rla", "rra", "daa", "cpl", "neg", "rrd",
    "rld",
];

/// Whether some way through the function from `pc` reads the register before writing it.
pub fn is_needed(register: Register, memory: MemoryView, function: &Function, pc: u16) -> bool {
    let name = register.to_string();
    // At the first statement, a parameter may be passed on untouched to a call. Further on, a
    // register that nothing reads is more likely to be stale.
    let is_handed_on = pc == function.body && ARGUMENTS.contains(&name.as_str());
    let (mut seen, mut starts) = (BTreeSet::new(), vec![pc]);
    while let Some(start) = starts.pop() {
        for (at, instruction) in memory.instructions(start).take_while(|(at, _)| seen.insert(*at)) {
            let text = instruction.to_string();
            let (mnemonic, operands) = text.split_once(' ').unwrap_or((&text, ""));
            let operands: Vec<_> = operands.split(',').filter(|it| !it.is_empty()).collect();
            let has_left = !function.code.contains(&at);
            match (mnemonic, &operands[..]) {
                ("call" | "rst" | "ret", _) if is_handed_on => return true,
                _ if has_left && is_handed_on => return true,
                ("call" | "rst", _) | ("ret" | "reti" | "retn", []) => break,
                _ if has_left => break,
                ("ret", _) => {}
                // A jump through a table may lead to any case.
                ("jp", [target]) if target.starts_with('(') => {
                    if at < *function.code.end() && !ARGUMENTS.contains(&name.as_str()) {
                        return true;
                    }
                    break;
                }
                ("djnz", _) if name == "b" => return true,
                ("jp" | "jr" | "djnz", _) => {
                    starts.extend(instruction.word());
                    if operands.len() == 1 && mnemonic != "djnz" {
                        break;
                    }
                }
                _ if reads(&name, mnemonic, &operands) => return true,
                _ if writes(&name, mnemonic, &operands) => break,
                _ => {}
            }
        }
    }
    false
}

/// Whether an operand such as `de`, `(hl)` or `(iy+0x01)` involves the byte register `name`.
fn involves(operand: &str, name: &str) -> bool {
    match operand.trim_matches(['(', ')']).split(['+', '-']).next().unwrap_or_default() {
        pair @ ("bc" | "de" | "hl") => pair.contains(name),
        index @ ("ix" | "iy") => name.starts_with(index),
        // AF does not count as A, since SDCC pushes it only to make room on the stack.
        register => register == name,
    }
}

fn clears_a(mnemonic: &str, operands: &[&str]) -> bool {
    matches!((mnemonic, operands), ("xor" | "sub", ["a"]) | ("sbc", ["a", "a"]))
}

fn reads(name: &str, mnemonic: &str, operands: &[&str]) -> bool {
    let is_read = |(index, operand): (usize, &&str)| {
        let is_target = index == 0 && matches!(mnemonic, "ld" | "pop" | "in");
        involves(operand, name) && (!is_target || operand.starts_with('('))
    };
    let is_block = operands.is_empty()
        && ["ld", "cpi", "cpd", "in", "ot", "out", "exx"].iter().any(|it| mnemonic.starts_with(it));
    !clears_a(mnemonic, operands)
        && (operands.iter().enumerate().any(is_read)
            || name == "a" && ON_A.contains(&mnemonic)
            || is_block && "bcdehl".contains(name))
}

/// Whether an instruction that does not read the register `name` overwrites it.
fn writes(name: &str, mnemonic: &str, operands: &[&str]) -> bool {
    let is_first = operands.first().is_some_and(|operand| involves(operand, name));
    is_first
        || name == "a" && (clears_a(mnemonic, operands) || (mnemonic, operands) == ("pop", &["af"]))
}
