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

    /// A byte of code. As an instruction begins the CPU looks at four, which is the most that it
    /// can need, so this should have no effects. [`took_code`](Self::took_code) has the real accesses.
    fn look_ahead(&mut self, address: u16, at: Time) -> u8;

    /// The CPU has read an opcode or prefix, or else an operand. The idle fetches of `HALT` are not
    /// reported, nor are skipped rounds of a waiting loop, or passes that the bus [`ignores`](Self::ignores).
    #[inline(always)]
    fn took_code(&mut self, _address: u16, _is_opcode: bool, _at: Time) {}

    /// For speed: the four bytes from `address`, if they are plain memory. That is memory which
    /// only a write or a port access can change, and whose reading has no effect.
    #[inline(always)]
    fn plain_code(&self, _address: u16) -> Option<[u8; 4]> {
        None
    }

    /// The same, for a bus that keeps only some code at hand and can turn to another part.
    #[inline(always)]
    fn seek_code(&mut self, address: u16) -> Option<[u8; 4]> {
        self.plain_code(address)
    }

    /// For speed: one or two bytes from `address`, if they are plain. Then [`read`](Self::read) is
    /// not called. It must have no effect, since the CPU may ask more than once.
    #[inline(always)]
    fn plain_read<const N: usize>(&mut self, _address: u16) -> Option<[u8; N]> {
        None
    }

    /// For speed: the same bytes to write to, if they are RAM. Then [`write`](Self::write) is not
    /// called.
    #[inline(always)]
    fn plain_ram<const N: usize>(&mut self, _address: u16) -> Option<&mut [u8; N]> {
        None
    }

    /// Reads data from memory.
    fn read(&mut self, address: u16, at: Time) -> u8;

    /// Writes to memory.
    fn write(&mut self, address: u16, value: u8, at: Time);

    /// Reads a port.
    fn input(&mut self, port: u16, at: Time) -> u8;

    /// Writes to a port.
    fn output(&mut self, port: u16, value: u8, at: Time);

    /// For speed: writes to the port with this low byte if that can change neither memory nor /INT,
    /// and says whether it did. Then [`output`](Self::output) is not called.
    #[inline(always)]
    fn plain_output(&mut self, _port: u8, _value: u8, _at: Time) -> bool {
        false
    }

    /// The first T-state, `from` or later, on which /INT is low.
    ///
    /// The CPU asks again after a port access, which is all that may change the answer.
    fn next_interrupt(&self, _from: Time) -> Option<Time> {
        None
    }

    /// For speed: false if an access to `port` cannot change when /INT is low.
    #[inline(always)]
    fn may_move_interrupt(&self, _port: u16) -> bool {
        true
    }

    /// The byte on the bus while an interrupt is acknowledged. Pull-up resistors make it 0xFF.
    ///
    /// In mode 0 it is executed, and should be an instruction of one byte.
    fn acknowledge(&mut self, _at: Time) -> u8 {
        0xFF
    }

    /// For profilers: false if every round of a waiting loop has to be run.
    #[inline(always)]
    fn may_skip_waiting(&self) -> bool {
        true
    }

    /// For speed: true if the bus has no wish to stop before the instruction at `pc`, or to hear of
    /// each pass of it.
    #[inline(always)]
    fn ignores(&self, _pc: u16) -> bool {
        false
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
