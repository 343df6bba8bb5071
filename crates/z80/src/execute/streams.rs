//! Loops that move a block of bytes, run with no fetching and no flags.
//!
//! Each pass makes its flags afresh, so only the last needs any. That one is left to the decoder.

use super::Executor;
use crate::{Bus, Step, Time};

const OUTI: u8 = 0xA3;
const LDIR: u8 = 0xB0;
const OTIR: u8 = 0xB3;
const LDDR: u8 = 0xB8;
const JR_NZ: u8 = 0x20;
const JP_NZ: u8 = 0xC2;

impl<B: Bus> Executor<'_, B> {
    /// A pass of `OUTI`, and of `LDI` too.
    const PASS: Time = 2 * Self::FETCH + 8;
    const STEP_BACK: Time = 5;

    /// If the extended `opcode` at PC heads such a loop, goes round it as often as is plain.
    #[inline(always)]
    pub(super) fn stream(&mut self, opcode: u8) {
        let branch = self.pc.wrapping_add(2);
        let branches_back = |bus: &B| match bus.plain_code(branch).filter(|_| bus.ignores(branch)) {
            Some([JR_NZ, 0xFC, ..]) => Some(Self::FETCH + 8),
            Some([JP_NZ, low, high, _]) if u16::from_le_bytes([low, high]) == self.pc => {
                Some(Self::FETCH + 6)
            }
            _ => None,
        };
        match opcode {
            _ if !self.bus.ignores(self.pc) => {}
            LDIR => self.copy(1),
            LDDR => self.copy(-1),
            OTIR => self.send(Self::PASS + Self::STEP_BACK, 2),
            OUTI if matches!((self.code >> 16) as u8, JR_NZ | JP_NZ) => {
                if let Some(length) = branches_back(self.bus) {
                    self.send(Self::PASS + length, 3);
                }
            }
            _ => {}
        }
    }

    #[inline(always)]
    fn copy(&mut self, step: i16) {
        let period = Self::PASS + Self::STEP_BACK;
        let most = self.rounds_left(self.cpu.bc().wrapping_sub(1), period);
        let (mut source, mut destination, mut rounds) = (self.cpu.hl(), self.cpu.de(), 0);
        // A copy may run over its own opcode.
        while rounds < most
            && destination.wrapping_sub(self.pc) >= 2
            && let Some(byte) = self.bus.plain_read::<1>(source)
            && let Some(place) = self.bus.plain_ram(destination)
        {
            *place = byte;
            source = source.wrapping_add_signed(step);
            destination = destination.wrapping_add_signed(step);
            rounds += 1;
        }
        if rounds > 0 {
            self.cpu.set_hl(source);
            self.cpu.set_de(destination);
            self.cpu.set_bc(self.cpu.bc().wrapping_sub(rounds));
            self.cpu.memptr = self.pc.wrapping_add(1);
            self.account_for(rounds, period, 2);
        }
    }

    #[inline(always)]
    fn send(&mut self, period: Time, fetches: u16) {
        let most = self.rounds_left(self.cpu.b.wrapping_sub(1).into(), period);
        // The port cycle is the last four T-states of a pass.
        let (source, mut at, mut rounds) = (self.cpu.hl(), self.time() + Self::PASS - 3, 0);
        while rounds < most
            && let Some([byte]) = self.bus.plain_read(source.wrapping_add(rounds))
            && self.bus.plain_output(self.cpu.c, byte, at)
        {
            (at, rounds) = (at + period, rounds + 1);
        }
        if rounds > 0 {
            self.cpu.set_hl(source.wrapping_add(rounds));
            self.cpu.b = self.cpu.b.wrapping_sub(rounds as u8);
            self.account_for(rounds, period, fetches);
        }
    }

    /// How many of `count` rounds end before the horizon, so that another pass surely follows.
    #[inline(always)]
    fn rounds_left(&self, count: u16, period: Time) -> u16 {
        let room = self.cpu.time.saturating_sub(self.time() + 1) as u16;
        count.min(room / period as u16)
    }

    #[inline(always)]
    fn account_for(&mut self, rounds: u16, period: Time, fetches: u16) {
        self.idle(Time::from(rounds) * period);
        self.clock.count_fetches(rounds * fetches);
        // The bus ignores this instruction, but learns when its next pass begins.
        self.stops_before(Step::Instruction);
    }
}
