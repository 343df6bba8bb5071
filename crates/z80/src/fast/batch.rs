//! The machine cycles of a batch: a run of instructions on a [`DirectBus`], between which no
//! interrupt can come.
//!
//! The tests `they_change_nothing_in_*` in `tests/shortcuts.rs` hold it to single steps.

use std::cell::Cell;
use std::hint;

use super::DirectBus;
use super::clock::Clock;
use super::context::{Context, LONGEST_INSTRUCTION};
use crate::Time;
use crate::execute::{Cycles, Executor, FETCH, MEMORY_CYCLE, PORT_CYCLE};

/// A place in a batch.
#[derive(Clone, Copy)]
pub(super) struct Position {
    /// PC, less the first address of the code window.
    pub offset: u32,
    pub clock: Clock,
}

/// What stands for the bus during a batch. Its fields stay in host registers.
pub(super) struct Batch<'a, 'b, B> {
    pub context: &'a mut Context<'b, B>,
    pub now: Position,
    /// Where the instruction under way began.
    pub start: Position,
    /// The bytes that the instruction under way has yet to take.
    pub code: &'b [Cell<u8>],
    /// The clock before the last output.
    pub last_output: Clock,
}

impl<'a, 'b, B: DirectBus> Batch<'a, 'b, B> {
    #[inline(always)]
    pub fn new(context: &'a mut Context<'b, B>, offset: u32, time: Time) -> Self {
        let now = Position { offset, clock: Clock::for_batch_of(context.end - time) };
        Self { context, now, start: now, code: &[], last_output: now.clock }
    }

    /// Whether the instruction at PC may reach outside the window.
    #[inline(always)]
    fn has_left_window(&self) -> bool {
        self.now.offset as usize + LONGEST_INSTRUCTION > self.context.window.len()
    }

    /// Goes on in the window that holds PC, unless the batch has ended or there is none.
    #[inline(always)]
    pub fn turn_to_next_window(&mut self) -> bool {
        self.report_start();
        if self.now.clock.has_batch_ended() {
            return false;
        }
        let pc = self.address(self.now);
        self.context.turn_to(pc).inspect(|&offset| self.now.offset = offset).is_some()
    }

    /// Begins the instruction at PC if the batch goes on in the same window, and says whether it did.
    #[inline(always)]
    pub fn try_to_begin(&mut self) -> bool {
        if self.now.clock.has_batch_ended() || self.has_left_window() {
            return false;
        }
        let offset = self.now.offset as usize;
        self.code = &self.context.window[offset..offset + LONGEST_INSTRUCTION];
        self.start = self.now;
        true
    }

    /// Begins the instruction at PC if it is the one at `position` again, and the batch goes on.
    #[inline(always)]
    pub fn begins_again(&mut self, position: Position) -> bool {
        if self.now.offset != position.offset {
            return false;
        }
        hint::cold_path();
        self.try_to_begin()
    }

    /// A byte of the instruction that has been begun, without its machine cycle.
    #[inline(always)]
    pub fn peek_code(&self, index: usize) -> u8 {
        self.code[index].get()
    }

    #[inline(always)]
    fn address(&self, position: Position) -> u16 {
        self.context.first.wrapping_add(position.offset as u16)
    }

    #[inline(always)]
    fn offset(&self, address: u16) -> u32 {
        address.wrapping_sub(self.context.first).into()
    }

    #[inline(always)]
    pub fn time(&self) -> Time {
        self.now.clock.time(self.context.end)
    }

    /// Tells the bus of the instruction under way, or between instructions of the last one.
    #[inline(always)]
    fn report_start(&mut self) {
        let (pc, at) = (self.address(self.start), self.start.clock.time(self.context.end));
        self.context.bus.began(pc, at);
    }

    #[inline(always)]
    fn end_if_asked(&mut self) {
        if self.context.bus.ends_batch() {
            hint::cold_path();
            self.now.clock.end_batch();
        }
    }

    /// Spends T-states, and returns the clock from before them.
    #[inline(always)]
    fn spend(&mut self, length: Time) -> Clock {
        let before = self.now.clock;
        self.now.clock.spend(length, 0);
        before
    }

    #[inline(always)]
    fn next_code(&mut self) -> u8 {
        let byte = self.peek_code(0);
        self.code = &self.code[1..];
        self.now.offset += 1;
        byte
    }

    /// Reads `N` bytes, which is one or two.
    #[inline(always)]
    fn read<const N: usize>(&mut self, address: u16) -> u16 {
        let before = self.spend(N as Time * MEMORY_CYCLE);
        let index = self.context.bus.read_index::<N>(address) as usize;
        if index + N <= self.context.memory.len() {
            let cells = &self.context.memory[index..index + N];
            return u16::from_le_bytes([cells[0].get(), cells.get(1).map_or(0, Cell::get)]);
        }
        hint::cold_path();
        let value = self.context.read_indirect::<N>(address, before);
        self.end_if_asked();
        value
    }

    /// `order` has the indices of `bytes` in the order of writing.
    #[inline(always)]
    fn write<const N: usize>(&mut self, address: u16, bytes: [u8; N], order: [u8; N]) {
        let before = self.spend(N as Time * MEMORY_CYCLE);
        let index = self.context.bus.write_index::<N>(address) as usize;
        if index + N <= self.context.memory.len() {
            let cells = &self.context.memory[index..index + N];
            cells[0].set(bytes[0]);
            return cells[N - 1].set(bytes[N - 1]);
        }
        hint::cold_path();
        self.context.put_off_writes(address, bytes, order, before);
        self.now.clock.end_batch();
    }
}

impl<B: DirectBus> Cycles for Executor<'_, Batch<'_, '_, B>> {
    #[inline(always)]
    fn fetch(&mut self) -> u8 {
        self.bus.now.clock.spend(FETCH + B::M1_WAIT, 1);
        self.bus.next_code()
    }

    #[inline(always)]
    fn immediate(&mut self) -> u8 {
        self.idle(MEMORY_CYCLE);
        self.bus.next_code()
    }

    #[inline(always)]
    fn read(&mut self, address: u16) -> u8 {
        self.bus.read::<1>(address) as u8
    }

    #[inline(always)]
    fn write(&mut self, address: u16, value: u8) {
        self.bus.write(address, [value], [0]);
    }

    #[inline(always)]
    fn read_word(&mut self, address: u16) -> u16 {
        self.bus.read::<2>(address)
    }

    #[inline(always)]
    fn write_word(&mut self, address: u16, value: u16, order: [u8; 2]) {
        self.bus.write(address, value.to_le_bytes(), order);
    }

    #[inline(always)]
    fn input(&mut self, port: u16) -> u8 {
        let batch = &mut self.bus;
        let at = batch.spend(PORT_CYCLE).access_time(batch.context.end);
        let value = batch.context.bus.input(port, at);
        batch.end_if_asked();
        value
    }

    #[inline(always)]
    fn output(&mut self, port: u16, value: u8) {
        let batch = &mut self.bus;
        batch.last_output = batch.spend(PORT_CYCLE);
        let at = batch.last_output.access_time(batch.context.end);
        if !batch.context.bus.direct_output(port, value, at) {
            hint::cold_path();
            batch.context.put_off_output(port, value, batch.last_output);
            batch.now.clock.end_batch();
        }
    }

    #[inline(always)]
    fn idle(&mut self, length: Time) {
        self.bus.spend(length);
    }

    #[inline(always)]
    fn pc(&self) -> u16 {
        self.bus.address(self.bus.now)
    }

    #[inline(always)]
    fn set_pc(&mut self, address: u16) {
        self.bus.now.offset = self.bus.offset(address);
    }

    #[inline(always)]
    fn called(&mut self, target: u16) {
        let return_address = self.pc();
        self.bus.report_start();
        self.bus.context.bus.called(target, return_address, self.cpu.sp);
        self.bus.end_if_asked();
    }

    #[inline(always)]
    fn returned(&mut self) {
        self.bus.context.bus.returned(self.cpu.sp);
        self.bus.end_if_asked();
    }
}
