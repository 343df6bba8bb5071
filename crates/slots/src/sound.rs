//! Buffers the cartridges' sound between two calls of `Slots::run_sound_until`.

use crate::{
    Time,
    scc::{Scc, SccRegister, Stretch},
};

/// A write to an SCC or SCC+, for a music log such as a VGM file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SccWrite {
    /// When it took effect.
    pub at: Time,
    /// Which cartridge has the chip, counted in the order in which the devices were given.
    pub cartridge: usize,
    /// What was written to.
    pub register: SccRegister,
    /// The byte written.
    pub value: u8,
}

/// Which cartridge a sound chip is in, and how loud it is there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Voice {
    pub cartridge: usize,
    pub gain: i32,
}

/// One step of the output, or all those that an SCC channel makes between two accesses.
#[derive(Clone, Debug)]
enum Change {
    Step { at: Time, delta: i32 },
    Stretch { stretch: Stretch, gain: i32 },
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Sound {
    pub listening: bool,
    /// What has not been reported yet.
    pending: Vec<Change>,
    pub log: Option<Vec<SccWrite>>,
}

impl Sound {
    pub fn step(&mut self, at: Time, delta: i32) {
        if self.listening && delta != 0 {
            self.pending.push(Change::Step { at, delta });
        }
    }

    /// Reports every change of level since the last call.
    #[inline]
    pub fn report(&mut self, mut on_step: impl FnMut(Time, i32)) {
        for change in &self.pending {
            match change {
                Change::Step { at, delta } => on_step(*at, *delta),
                Change::Stretch { stretch, gain } => stretch.report_steps(*gain, &mut on_step),
            }
        }
        self.forget_unreported();
    }

    pub fn forget_unreported(&mut self) {
        self.pending.clear();
    }

    /// The sum of the changes of level that have not been reported yet.
    pub fn unreported(&self) -> i32 {
        let rise = |change: &Change| match change {
            Change::Step { delta, .. } => *delta,
            Change::Stretch { stretch, gain } => stretch.rise() * gain,
        };
        self.pending.iter().map(rise).sum()
    }

    /// Brings the chip up to `at`, keeping what it plays.
    pub fn run(&mut self, scc: &mut Scc, voice: Voice, at: Time) {
        if self.listening {
            let gain = voice.gain;
            scc.run_until(at, |stretch| self.pending.push(Change::Stretch { stretch, gain }));
        } else {
            scc.run_until(at, |_| {});
        }
    }

    /// Brings the chip up to `at` and lets `access` act on it, keeping every step that results.
    pub fn access(&mut self, scc: &mut Scc, voice: Voice, at: Time, access: impl FnOnce(&mut Scc)) {
        self.run(scc, voice, at);
        if !self.listening {
            return access(scc);
        }
        let before = scc.level();
        access(scc);
        self.step(scc.time(), (scc.level() - before) * voice.gain);
    }

    pub fn read(&mut self, scc: &mut Scc, voice: Voice, at: Time, offset: u8) -> u8 {
        // The deformation register latches the idle bus on any access.
        if scc.register(offset) == Some(SccRegister::Deformation) {
            self.write(scc, voice, at, offset, 0xFF);
        } else {
            self.run(scc, voice, at);
        }
        scc.peek(offset)
    }

    pub fn write(&mut self, scc: &mut Scc, voice: Voice, at: Time, offset: u8, value: u8) {
        let Some(register) = scc.register(offset) else {
            return;
        };
        self.access(scc, voice, at, |scc| scc.write(register, value));
        if let Some(log) = &mut self.log {
            log.push(SccWrite { at: scc.time(), cartridge: voice.cartridge, register, value });
        }
    }

    /// Logs the writes that would bring any chip to this one's settings.
    pub fn log_registers(&mut self, scc: &Scc, Voice { cartridge, .. }: Voice) {
        if let Some(log) = &mut self.log {
            let write = |(register, value)| SccWrite { at: scc.time(), cartridge, register, value };
            log.extend(scc.settings().into_iter().map(write));
        }
    }
}
