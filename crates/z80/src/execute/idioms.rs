//! Which instructions usually follow which. A guess changes only the speed: the host predicts a
//! test for one opcode better, and takes it sooner, than a jump through a table of them all.

use super::dispatch::{BITS, EXTENDED, IX, IY, NO_PREFIX};

/// An instruction's prefix and opcode.
pub(super) type Kind = (u8, u8);

const NOP: Kind = (NO_PREFIX, 0x00);
const DJNZ: Kind = (NO_PREFIX, 0x10);
const JR_NZ: Kind = (NO_PREFIX, 0x20);
const INC_HL: Kind = (NO_PREFIX, 0x23);
const JR_Z: Kind = (NO_PREFIX, 0x28);
const JR_NC: Kind = (NO_PREFIX, 0x30);
const JR_C: Kind = (NO_PREFIX, 0x38);
const OR_A: Kind = (NO_PREFIX, 0xB7);
const JP_NZ: Kind = (NO_PREFIX, 0xC2);
const OUTI: Kind = (EXTENDED, 0xA3);
const ANY_INDEXED: Kind = (NO_PREFIX, IX);
const ANY_BITS: Kind = (NO_PREFIX, BITS);

/// What is worth testing for after an instruction, the likelier first.
pub(super) const fn likely_after(kind: Kind) -> [Option<Kind>; 2] {
    match kind {
        // The loop that fills VRAM as fast as the display allows, and its unrolled forms.
        OUTI => [Some(JP_NZ), Some(OUTI)],
        JP_NZ => [Some(OUTI), None],
        NOP => [Some(NOP), Some(OUTI)],
        // Block instructions and delays.
        (EXTENDED, 0xA0..=0xBB) | DJNZ => [Some(kind), None],
        // Tests, comparisons and counts lead to branches.
        (NO_PREFIX, 0xA0..=0xA7 | 0xB0..=0xBF | 0xE6 | 0xFE) | (BITS, 0x40..=0x7F) => {
            [Some(JR_NZ), Some(JR_Z)]
        }
        (NO_PREFIX, 0x05 | 0x0D | 0x15 | 0x1D | 0x3D) => [Some(JR_NZ), Some(JP_NZ)],
        // So do shifts, unless they go on to the next byte.
        (NO_PREFIX, 0x07 | 0x0F | 0x17 | 0x1F) => [Some(JR_C), Some(JR_NC)],
        (BITS, 0x00..=0x3F) | (NO_PREFIX, 0x29) => [Some(ANY_BITS), Some(JR_NC)],
        // Walking through memory.
        (NO_PREFIX, 0x7E | 0x3A | 0x1A) => [Some(INC_HL), Some(OR_A)],
        (NO_PREFIX, 0x36 | 0x46 | 0x4E | 0x56 | 0x5E | 0x70..=0x77) => [Some(INC_HL), None],
        INC_HL => [Some(DJNZ), None],
        // The fields of a record, or a compiler's local variables.
        (IX | IY, _) => [Some(ANY_INDEXED), None],
        _ => [None, None],
    }
}
