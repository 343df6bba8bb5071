//! What an instruction's bytes say about the flow of control and its spelling.

use msx1_machine::z80::Instruction;

use crate::opcodes::unprefixed;

/// The address that `RST` calls.
pub fn restart(instruction: &Instruction) -> Option<u16> {
    match *unprefixed(instruction) {
        [opcode] if opcode & 0xC7 == 0xC7 => Some(u16::from(opcode & 0x38)),
        _ => None,
    }
}

pub fn is_call(instruction: &Instruction) -> bool {
    restart(instruction).is_some() || matches!(unprefixed(instruction), [0xCD, ..])
}

/// Why pasmo would refuse the instruction's text, or make other bytes of it.
pub fn why_not_assemblable(instruction: &Instruction) -> Option<&'static str> {
    let uses_index = || ["ix", "iy"].iter().any(|name| instruction.to_string().contains(name));
    match *instruction.bytes() {
        [0xDD | 0xFD, 0xCB, _, opcode] => (opcode & 7 != 6).then_some("undocumented"),
        [0xDD | 0xFD, ..] => (!uses_index()).then_some("redundant prefix"),
        [0xED, 0x70 | 0x71] => Some("undocumented"),
        [0xED, 0x44 | 0x45 | 0x4D | 0x46 | 0x56 | 0x5E] => None,
        [0xED, 0x63 | 0x6B, ..] => Some("alias"),
        [0xED, opcode @ 0x40..=0x7F] if matches!(opcode & 7, 4..=6) => Some("alias"),
        [0xED, _] => is_nameless(instruction).then_some("no operation"),
        _ => None,
    }
}

pub fn is_nameless(instruction: &Instruction) -> bool {
    instruction.to_string().starts_with("db ")
}
