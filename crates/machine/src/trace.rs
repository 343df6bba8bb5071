//! A record of what the CPU did on the ports.

use std::fmt;

use crate::Time;

/// Which way a byte went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the CPU.
    Read,
    /// From the CPU.
    Write,
}

/// One `IN` or `OUT`. It displays as `TSTATE r|w PORT VALUE`, in decimal, hex and hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PortAccess {
    /// When the strobe began.
    pub time: Time,
    /// In or out.
    pub direction: Direction,
    /// The low byte of the address, which is all that an MSX decodes.
    pub port: u8,
    /// The byte that moved.
    pub value: u8,
}

impl fmt::Display for PortAccess {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let direction = if self.direction == Direction::Read { 'r' } else { 'w' };
        write!(f, "{} {direction} {:02x} {:02x}", self.time, self.port, self.value)
    }
}
