//! What the CPU is wired to.

use crate::Time;

/// What the CPU is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Execute the instruction at PC, or one pass of it.
    Instruction,
    /// Go on with an instruction after a redundant prefix.
    RestOfInstruction,
    /// Idle in `HALT`. One report stands for all idle fetches up to an interrupt or the deadline.
    Halt,
    /// Answer /INT.
    Interrupt,
    /// Answer /NMI.
    Nmi,
}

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

    /// For debuggers: called before each step, and ends the run there by returning true.
    #[inline(always)]
    fn stops_before(&mut self, _step: Step, _pc: u16, _sp: u16, _at: Time) -> bool {
        false
    }

    /// For debuggers: a `CALL`, `RST` or interrupt has pushed `return_address` at `sp`.
    #[inline(always)]
    fn called(&mut self, _target: u16, _return_address: u16, _sp: u16) {}

    /// For debuggers: a return has left the stack pointer at `sp`.
    #[inline(always)]
    fn returned(&mut self, _sp: u16) {}
}
