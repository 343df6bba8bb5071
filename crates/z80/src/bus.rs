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
/// A bus needs [`M1_WAIT`](Self::M1_WAIT) and the first four methods, and the fifth if it has
/// interrupts. `at` is the T-state on which an access takes effect: the second of its machine cycle.
pub trait Bus {
    /// Wait states added to every opcode fetch: 1 on an MSX, 0 for a bare Z80.
    const M1_WAIT: Time;

    /// Reads from memory.
    fn read(&mut self, address: u16, at: Time) -> u8;

    /// Writes to memory.
    fn write(&mut self, address: u16, value: u8, at: Time);

    /// Reads a port.
    fn input(&mut self, port: u16, at: Time) -> u8;

    /// Writes to a port.
    fn output(&mut self, port: u16, value: u8, at: Time);

    /// The first T-state, `from` or later, on which /INT is low.
    ///
    /// The CPU asks again after a port access, which is all that may change the answer.
    fn next_interrupt(&self, _from: Time) -> Option<Time> {
        None
    }

    /// The byte on the bus while an interrupt is acknowledged. Pull-up resistors make it 0xFF.
    ///
    /// In mode 0 it is executed, and should be an instruction of one byte.
    fn acknowledge(&mut self, _at: Time) -> u8 {
        0xFF
    }

    /// Reads a prefix, opcode or operand. By default that is a [`read`](Self::read) like any other.
    #[inline]
    fn read_code(&mut self, address: u16, at: Time) -> u8 {
        self.seek_code(address).map_or_else(|| self.look_ahead(address, at), |[byte, ..]| byte)
    }

    /// For debuggers: the CPU has read an opcode or prefix, or else an operand. The idle fetches of
    /// `HALT` are not reported, nor are the rounds of a waiting loop that the CPU skips.
    #[inline]
    fn took_code(&mut self, _address: u16, _is_opcode: bool, _at: Time) {}

    /// For debuggers: called before each step, and ends the run there by returning true.
    #[inline]
    fn stops_before(&mut self, _step: Step, _pc: u16, _sp: u16, _at: Time) -> bool {
        false
    }

    /// For debuggers: a `CALL`, `RST` or interrupt has pushed `return_address` at `sp`.
    #[inline]
    fn called(&mut self, _target: u16, _return_address: u16, _sp: u16) {}

    /// For debuggers: a return has left the stack pointer at `sp`.
    #[inline]
    fn returned(&mut self, _sp: u16) {}

    // No bus needs the rest. These four let `fast/waiting.rs` skip a loop that waits for an
    // interrupt. Memory is *plain* if reading it has no effect, and only a write or a port access
    // can change it.

    /// The four bytes of code from `address`, if they are plain.
    #[doc(hidden)]
    #[inline]
    fn seek_code(&mut self, address: u16) -> Option<[u8; 4]> {
        self.plain_code(address)
    }

    /// The bytes from `address`, if they are plain. Then `read` is not called.
    #[doc(hidden)]
    #[inline]
    fn plain_read<const N: usize>(&mut self, _address: u16) -> Option<[u8; N]> {
        None
    }

    /// The bytes at `address` to write to, if they are plain RAM. Then `write` is not called.
    #[doc(hidden)]
    #[inline]
    fn plain_ram<const N: usize>(&mut self, _address: u16) -> Option<&mut [u8; N]> {
        None
    }

    /// False if every round of a waiting loop has to be run, as for a profiler.
    #[doc(hidden)]
    #[inline]
    fn may_skip_waiting(&self) -> bool {
        true
    }

    // These are for a bus that was written for release 0.1.0. The last three are never called.

    #[doc(hidden)]
    #[inline]
    fn look_ahead(&mut self, address: u16, at: Time) -> u8 {
        self.read(address, at)
    }

    #[doc(hidden)]
    #[inline]
    fn plain_code(&self, _address: u16) -> Option<[u8; 4]> {
        None
    }

    #[doc(hidden)]
    fn plain_output(&mut self, _port: u8, _value: u8, _at: Time) -> bool {
        false
    }

    #[doc(hidden)]
    fn may_move_interrupt(&self, _port: u16) -> bool {
        true
    }

    #[doc(hidden)]
    fn ignores(&self, _pc: u16) -> bool {
        false
    }
}
