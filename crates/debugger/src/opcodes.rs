//! What kind of instruction is at an address, told from its bytes.

use msx1_machine::Time;
use msx1_machine::slots::Slots;
use msx1_machine::z80::Instruction;

/// In bytes.
pub const LONGEST_INSTRUCTION: u16 = 4;
/// No step takes more T-states than `RLC (IX+d)`.
pub const LONGEST_STEP: Time = 25;

/// What a 16-bit operand is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OperandRole {
    Jump,
    RelativeJump,
    Load,
    Store,
    /// An address, or just a number.
    Value,
}

/// The bytes after any index prefix.
pub fn unprefixed(instruction: &Instruction) -> &[u8] {
    match instruction.bytes() {
        [0xDD | 0xFD, rest @ ..] | rest => rest,
    }
}

/// The 16-bit operand or jump target, if there is one.
pub fn operand(instruction: &Instruction) -> Option<(OperandRole, u16)> {
    let word = instruction.word()?;
    let role = match unprefixed(instruction) {
        [_, _] => OperandRole::RelativeJump,
        [0x01 | 0x11 | 0x21 | 0x31, ..] => OperandRole::Value,
        [0x22 | 0x32, ..] | [0xED, 0x43 | 0x53 | 0x63 | 0x73, ..] => OperandRole::Store,
        [0x2A | 0x3A | 0xED, ..] => OperandRole::Load,
        _ => OperandRole::Jump,
    };
    Some((role, word))
}

/// How an instruction may pass control elsewhere, if its condition holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Transfer {
    /// `CALL` or `RST`.
    Call,
    /// `JP`, `JR` or `DJNZ` to an address in the instruction.
    Jump,
    /// `JP (HL)`, `JP (IX)` or `JP (IY)`.
    IndirectJump,
    Return,
}

pub fn transfer(slots: &Slots, pc: u16) -> Option<Transfer> {
    let start = pc.wrapping_add(matches!(slots.peek(pc), 0xDD | 0xFD).into());
    let opcode = slots.peek(start);
    match (opcode, opcode & 0xC7) {
        (0xCD, _) | (_, 0xC4 | 0xC7) => Some(Transfer::Call),
        (0xC3 | 0x10 | 0x18 | 0x20 | 0x28 | 0x30 | 0x38, _) | (_, 0xC2) => Some(Transfer::Jump),
        (0xE9, _) => Some(Transfer::IndirectJump),
        (0xC9, _) | (_, 0xC0) => Some(Transfer::Return),
        (0xED, _) if slots.peek(start.wrapping_add(1)) & 0xC7 == 0x45 => Some(Transfer::Return),
        _ => None,
    }
}

/// Whether the instruction at `pc` is `LDIR` or another block instruction that repeats.
pub fn repeats(slots: &Slots, pc: u16) -> bool {
    slots.peek(pc) == 0xED && slots.peek(pc.wrapping_add(1)) & 0xF4 == 0xB0
}

/// Whether the next instruction can follow this one.
pub fn falls_through(instruction: &Instruction) -> bool {
    match unprefixed(instruction) {
        [0x18 | 0xC3 | 0xC7 | 0xC9 | 0xE9, ..] | [0xCD, 0, 0] => false,
        [0xED, opcode] => opcode & 0xC7 != 0x45,
        _ => true,
    }
}
