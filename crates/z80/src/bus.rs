//! What the CPU is wired to.

use crate::Time;

/// Memory, ports and the /INT line.
///
/// `at` is the T-state on which an access takes effect: the second of its machine cycle.
pub trait Bus {
    /// Wait states added to every opcode fetch: 1 on an MSX, 0 for a bare Z80.
    const M1_WAIT: Time;

    /// Reads an opcode or a prefix. While halted, the CPU does not report its idle fetches.
    #[inline(always)]
    fn fetch(&mut self, address: u16, at: Time) -> u8 {
        self.read(address, at)
    }

    /// Reads a byte that belongs to the instruction and follows its opcode.
    #[inline(always)]
    fn read_operand(&mut self, address: u16, at: Time) -> u8 {
        self.read(address, at)
    }

    /// Reads data from memory.
    fn read(&mut self, address: u16, at: Time) -> u8;

    /// Writes to memory.
    fn write(&mut self, address: u16, value: u8, at: Time);

    /// Reads a port.
    fn input(&mut self, port: u16, at: Time) -> u8;

    /// Writes to a port.
    fn output(&mut self, port: u16, value: u8, at: Time);

    /// The first T-state, `from` or later, on which /INT is low.
    ///
    /// The CPU asks again after each port access, which is all that may change the answer.
    fn next_interrupt(&self, _from: Time) -> Option<Time> {
        None
    }

    /// The byte on the bus while an interrupt is acknowledged. Pull-up resistors make it 0xFF.
    ///
    /// In mode 0 it is executed, and should be an instruction of one byte.
    fn acknowledge(&mut self, _at: Time) -> u8 {
        0xFF
    }
}
