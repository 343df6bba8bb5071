//! Names for the prefixes, and for the instructions that the shortcuts look out for.

pub const NO_PREFIX: u8 = 0x00;
pub const BITS: u8 = 0xCB;
pub const EXTENDED: u8 = 0xED;
pub const IX: u8 = 0xDD;
pub const IY: u8 = 0xFD;

/// An instruction's prefix and opcode.
pub type Kind = (u8, u8);

pub const NOP: Kind = (NO_PREFIX, 0x00);
pub const DJNZ: Kind = (NO_PREFIX, 0x10);
pub const JR: Kind = (NO_PREFIX, 0x18);
pub const ADD_HL_DE: Kind = (NO_PREFIX, 0x19);
pub const JR_NZ: Kind = (NO_PREFIX, 0x20);
pub const INC_HL: Kind = (NO_PREFIX, 0x23);
pub const JR_Z: Kind = (NO_PREFIX, 0x28);
pub const JR_NC: Kind = (NO_PREFIX, 0x30);
pub const JR_C: Kind = (NO_PREFIX, 0x38);
pub const OR_A: Kind = (NO_PREFIX, 0xB7);
pub const JP_NZ: Kind = (NO_PREFIX, 0xC2);
pub const RET: Kind = (NO_PREFIX, 0xC9);
pub const OUT: Kind = (NO_PREFIX, 0xD3);
pub const OUTI: Kind = (EXTENDED, 0xA3);
pub const LDIR: Kind = (EXTENDED, 0xB0);
pub const OTIR: Kind = (EXTENDED, 0xB3);
pub const LDDR: Kind = (EXTENDED, 0xB8);
