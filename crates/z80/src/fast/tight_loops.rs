//! Loops of one or two instructions, run with no fetching and no flags.
//!
//! The decoder runs the first round, which shows how long one takes. Each round makes its flags
//! afresh, so only the last needs any, and that one is left to the decoder too.
//!
//! The tests `they_change_nothing_in_*` in `tests/shortcuts.rs` hold it to single steps.

use std::cell::Cell;
use std::ptr;

use super::DirectBus;
use super::batch::{Batch, Position};
use super::context::Context;
use crate::execute::{EXTENDED, Executor, Pointer};
use crate::{Cpu, Time};

const JR_NZ: u8 = 0x20;
const JP_NZ: u8 = 0xC2;

impl<B: DirectBus> Executor<'_, Batch<'_, '_, B>> {
    /// Follows a `JR`, which may have jumped to itself.
    #[inline(always)]
    pub(super) fn repeat_jump(&mut self) {
        let round = self.bus.start;
        if self.bus.begins_again(round) {
            let rounds = self.rounds_that_fit(round, u16::MAX);
            self.bus.now.clock.repeat(round.clock, rounds);
        }
    }

    /// Follows a `DJNZ`, which may have jumped to itself.
    #[inline(always)]
    pub(super) fn repeat_count_down(&mut self) {
        let round = self.bus.start;
        if self.bus.begins_again(round) {
            let rounds = self.rounds_that_fit(round, self.cpu.b.into());
            self.cpu.b -= rounds as u8;
            self.bus.now.clock.repeat(round.clock, rounds);
        }
    }

    /// Follows a pass of `LDIR` or `LDDR`.
    #[inline(always)]
    pub(super) fn repeat_copy(&mut self, step: i16) {
        let (round, opcode) = (self.bus.start, if step == 1 { 0xB0 } else { 0xB8 });
        // A copy may run over its own opcode.
        if self.bus.begins_again(round)
            && [self.bus.peek_code(0), self.bus.peek_code(1)] == [EXTENDED, opcode]
        {
            let most = self.rounds_that_fit(round, self.cpu.bc());
            let rounds = copy(self.cpu, self.bus.context, self.bus.code, step, most);
            self.bus.now.clock.repeat(round.clock, rounds);
        }
    }

    /// Follows an `OUTI`. Executes the branch after it, if there is one, which may lead back.
    #[inline(always)]
    pub(super) fn repeat_output_and_branch(&mut self) {
        let round = self.bus.start;
        if self.bus.try_to_begin() {
            match self.bus.peek_code(0) {
                JR_NZ => self.branch(JR_NZ),
                JP_NZ => self.branch(JP_NZ),
                _ => return,
            }
            self.repeat_output(round);
        }
    }

    #[inline(always)]
    fn branch(&mut self, opcode: u8) {
        let q = self.fetch_opcode(1);
        self.execute_base(opcode, Pointer::Hl, q);
    }

    /// Follows a pass of `OTIR`, or an `OUTI` and a branch, that began at `round`.
    #[inline(always)]
    pub(super) fn repeat_output(&mut self, round: Position) {
        if self.bus.begins_again(round) {
            let most = self.rounds_that_fit(round, self.cpu.b.into());
            let period = self.bus.now.clock.since(round.clock);
            let at = self.bus.last_output.access_time(self.bus.context.end) + period;
            let rounds = output(self.cpu, self.bus.context, at, period, most);
            self.bus.now.clock.repeat(round.clock, rounds);
        }
    }

    /// How many more rounds like the one since `round` can be run, if `count` are left, so that
    /// another surely follows in this batch.
    #[inline(always)]
    fn rounds_that_fit(&self, round: Position, count: u16) -> u16 {
        let room = (self.bus.context.end - self.bus.time() - 1) as u16;
        (count - 1).min(room / self.bus.now.clock.since(round.clock) as u16)
    }
}

/// Runs up to `most` passes of a block copy, and returns how many. It stops at memory that is not
/// direct, and at its own `code`.
#[inline(never)]
fn copy(
    cpu: &mut Cpu,
    Context { bus, memory, .. }: &Context<impl DirectBus>,
    code: &[Cell<u8>],
    step: i16,
    most: u16,
) -> u16 {
    let (mut source, mut destination, mut rounds) = (cpu.hl(), cpu.de(), 0);
    while rounds < most
        && let Some(from) = memory.get(bus.read_index::<1>(source) as usize)
        && let Some(to) = memory.get(bus.write_index::<1>(destination) as usize)
        && !code[..2].as_ptr_range().contains(&ptr::from_ref(to))
    {
        to.set(from.get());
        source = source.wrapping_add_signed(step);
        destination = destination.wrapping_add_signed(step);
        rounds += 1;
    }
    cpu.set_hl(source);
    cpu.set_de(destination);
    cpu.set_bc(cpu.bc() - rounds);
    rounds
}

/// Makes up to `most` outputs of a block, the first `at` and the others `period` apart, and returns
/// how many. It stops at memory or a port that is not direct.
#[inline(never)]
fn output(
    cpu: &mut Cpu,
    Context { bus, memory, .. }: &mut Context<impl DirectBus>,
    mut at: Time,
    period: Time,
    most: u16,
) -> u16 {
    let (source, port, mut rounds) = (cpu.hl(), cpu.bc(), 0);
    while rounds < most
        && let Some(byte) = memory.get(bus.read_index::<1>(source.wrapping_add(rounds)) as usize)
        && bus.direct_output(port - ((rounds + 1) << 8), byte.get(), at)
    {
        (at, rounds) = (at + period, rounds + 1);
    }
    cpu.set_hl(source.wrapping_add(rounds));
    cpu.b -= rounds as u8;
    rounds
}
