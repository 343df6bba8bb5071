//! Machine cycles. Every instruction's timing is the sum of these.

use super::Executor;
use crate::{Bus, Time};

impl<B: Bus> Executor<'_, B> {
    pub(super) const FETCH: Time = 4 + B::M1_WAIT;
    const MEMORY: Time = 3;
    const PORT: Time = 4;
    /// The MSX adds no wait state to this M1 cycle.
    const ACKNOWLEDGE: Time = 6;

    /// Spends a machine cycle and returns the time of its access.
    #[inline(always)]
    fn cycle(&mut self, length: Time) -> Time {
        let strobe = self.time + 1;
        self.time += length;
        strobe
    }

    #[inline(always)]
    pub(super) fn idle(&mut self, length: Time) {
        self.time += length;
    }

    #[inline(always)]
    pub(super) fn opcode_cycle(&mut self) -> u8 {
        self.refresh = self.refresh.wrapping_add(1);
        let at = self.cycle(Self::FETCH);
        self.bus.fetch(self.pc, at)
    }

    #[inline(always)]
    pub(super) fn fetch(&mut self) -> u8 {
        let opcode = self.opcode_cycle();
        self.pc = self.pc.wrapping_add(1);
        opcode
    }

    #[inline(always)]
    pub(super) fn acknowledge(&mut self) -> u8 {
        self.refresh = self.refresh.wrapping_add(1);
        let at = self.cycle(Self::ACKNOWLEDGE);
        self.bus.acknowledge(at)
    }

    #[inline(always)]
    pub(super) fn immediate(&mut self) -> u8 {
        let at = self.cycle(Self::MEMORY);
        let value = self.bus.read_operand(self.pc, at);
        self.pc = self.pc.wrapping_add(1);
        value
    }

    #[inline(always)]
    pub(super) fn immediate_word(&mut self) -> u16 {
        u16::from_le_bytes([self.immediate(), self.immediate()])
    }

    #[inline(always)]
    pub(super) fn read(&mut self, address: u16) -> u8 {
        let at = self.cycle(Self::MEMORY);
        self.bus.read(address, at)
    }

    #[inline(always)]
    pub(super) fn read_word(&mut self, address: u16) -> u16 {
        u16::from_le_bytes([self.read(address), self.read(address.wrapping_add(1))])
    }

    #[inline(always)]
    pub(super) fn write(&mut self, address: u16, value: u8) {
        let at = self.cycle(Self::MEMORY);
        self.bus.write(address, value, at);
    }

    #[inline(always)]
    pub(super) fn input(&mut self, port: u16) -> u8 {
        self.check_next_boundary();
        let at = self.cycle(Self::PORT);
        self.bus.input(port, at)
    }

    #[inline(always)]
    pub(super) fn output(&mut self, port: u16, value: u8) {
        self.check_next_boundary();
        let at = self.cycle(Self::PORT);
        self.bus.output(port, value, at);
    }

    #[inline(always)]
    pub(super) fn push(&mut self, value: u16) {
        let [high, low] = value.to_be_bytes();
        let sp = self.cpu.sp.wrapping_sub(2);
        self.cpu.sp = sp;
        self.write(sp.wrapping_add(1), high);
        self.write(sp, low);
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> u16 {
        let sp = self.cpu.sp;
        self.cpu.sp = sp.wrapping_add(2);
        self.read_word(sp)
    }

    #[inline(always)]
    pub(super) fn jump(&mut self, target: u16) {
        self.pc = target;
        self.cpu.memptr = target;
    }

    #[inline(always)]
    pub(super) fn call(&mut self, target: u16) {
        self.idle(1);
        self.push(self.pc);
        self.bus.called(target, self.pc, self.cpu.sp);
        self.jump(target);
    }

    #[inline(always)]
    pub(super) fn return_to_caller(&mut self) {
        let target = self.pop();
        self.bus.returned(self.cpu.sp);
        self.jump(target);
    }
}
