//! What the player knows of the BIOS's keyboard routines and their variables in RAM.

use msx1_machine::Machine;

/// The BIOS may scan the keyboard on only one interrupt in three.
pub const SCAN_FRAMES: u32 = 3;

/// Where the BIOS will put the next typed character.
pub const PUTPNT: u16 = 0xF3F8;
/// Where it will take one from.
pub const GETPNT: u16 = 0xF3FA;

/// The value of a 16-bit variable.
pub fn word(machine: &Machine, address: u16) -> u16 {
    u16::from_le_bytes([address, address + 1].map(|it| machine.peek(it)))
}
