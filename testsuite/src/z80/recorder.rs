//! A bus that notes every access.

use std::fmt;
use std::ops::Range;

use msx1_machine::z80::{Bus, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AccessKind {
    Fetch,
    Read,
    Write,
    Input,
    Output,
    Acknowledge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Access {
    pub at: Time,
    pub kind: AccessKind,
    /// `None`, here and in `value`, matches anything.
    pub address: Option<u16>,
    pub value: Option<u8>,
}

impl Access {
    pub fn new(at: Time, kind: AccessKind, address: u16, value: u8) -> Self {
        Self { at, kind, address: Some(address), value: Some(value) }
    }

    fn matches(&self, expected: &Self) -> bool {
        (self.at, self.kind) == (expected.at, expected.kind)
            && expected.address.is_none_or(|address| self.address == Some(address))
            && expected.value.is_none_or(|value| self.value == Some(value))
    }
}

impl fmt::Display for Access {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (what, place) = match self.kind {
            AccessKind::Fetch => ("a fetch", "from"),
            AccessKind::Read => ("a read", "from"),
            AccessKind::Write => ("a write", "to"),
            AccessKind::Input => ("an input", "from port"),
            AccessKind::Output => ("an output", "to port"),
            AccessKind::Acknowledge => ("an interrupt acknowledge", "at"),
        };
        let value = self.value.map(|value| format!(" of {value:02X}h")).unwrap_or_default();
        let address = self.address.map(|address| format!(" {place} {address:04X}h"));
        write!(formatter, "{what}{value}{} on T-state {}", address.unwrap_or_default(), self.at)
    }
}

/// Describes the first access that differs.
pub fn compare(found: &[Access], expected: &[Access]) -> Result<(), String> {
    let same = found.iter().zip(expected).take_while(|(a, b)| a.matches(b)).count();
    if same == found.len() && same == expected.len() {
        return Ok(());
    }
    let [found, expected] = [(found, "missing"), (expected, "no more")]
        .map(|(list, absent)| list.get(same).map_or(absent.to_owned(), Access::to_string));
    Err(format!("bus access {} is {found}, expected {expected}", same + 1))
}

pub struct Recorder<const M1_WAIT: Time> {
    /// Cells in the order of writing. Cases touch so few that a list is quickest.
    pub memory: Vec<(u16, u8)>,
    /// What the other cells hold, over and over.
    pub fill: [u8; 4],
    /// What ports read as. With `None`, each gives the high byte of its address.
    pub port_value: Option<u8>,
    /// When /INT is low.
    pub interrupt: Range<Time>,
    /// What an interrupt acknowledge reads.
    pub vector: u8,
    pub accesses: Vec<Access>,
}

impl<const M1_WAIT: Time> Recorder<M1_WAIT> {
    pub fn new(memory: Vec<(u16, u8)>) -> Self {
        let accesses = Vec::new();
        Self { memory, fill: [0; 4], port_value: None, interrupt: 0..0, vector: 0xFF, accesses }
    }

    pub fn peek(&self, address: u16) -> u8 {
        let cell = self.memory.iter().rfind(|cell| cell.0 == address);
        cell.map_or(self.fill[usize::from(address % 4)], |cell| cell.1)
    }

    /// Describes the first cell that differs.
    pub fn compare_memory(&self, cells: &[(u16, u8)]) -> Result<(), String> {
        cells.iter().try_for_each(|&(address, expected)| match self.peek(address) {
            found if found == expected => Ok(()),
            found => {
                Err(format!("memory at {address:04X}h is {found:02X}h, expected {expected:02X}h"))
            }
        })
    }

    fn note(&mut self, at: Time, kind: AccessKind, address: u16, value: u8) -> u8 {
        self.accesses.push(Access::new(at, kind, address, value));
        value
    }
}

impl<const M1_WAIT: Time> Bus for Recorder<M1_WAIT> {
    const M1_WAIT: Time = M1_WAIT;

    fn read_code(&mut self, address: u16, _: Time) -> u8 {
        self.peek(address)
    }

    fn took_code(&mut self, address: u16, is_opcode: bool, at: Time) {
        self.note(
            at,
            if is_opcode { AccessKind::Fetch } else { AccessKind::Read },
            address,
            self.peek(address),
        );
    }

    fn read(&mut self, address: u16, at: Time) -> u8 {
        self.note(at, AccessKind::Read, address, self.peek(address))
    }

    fn write(&mut self, address: u16, value: u8, at: Time) {
        self.memory.push((address, value));
        self.note(at, AccessKind::Write, address, value);
    }

    fn input(&mut self, port: u16, at: Time) -> u8 {
        self.note(at, AccessKind::Input, port, self.port_value.unwrap_or(port.to_be_bytes()[0]))
    }

    fn output(&mut self, port: u16, value: u8, at: Time) {
        self.note(at, AccessKind::Output, port, value);
    }

    fn next_interrupt(&self, from: Time) -> Option<Time> {
        Some(from.max(self.interrupt.start)).filter(|low| self.interrupt.contains(low))
    }

    fn acknowledge(&mut self, at: Time) -> u8 {
        let value = Some(self.vector);
        self.accesses.push(Access { at, kind: AccessKind::Acknowledge, address: None, value });
        self.vector
    }
}

/// The cells that `bytes` fill from `start` on.
pub fn cells(start: u16, bytes: &[u8]) -> impl Iterator<Item = (u16, u8)> {
    bytes.iter().enumerate().map(move |(offset, &byte)| (start.wrapping_add(offset as u16), byte))
}
