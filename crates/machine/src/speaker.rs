//! Where the sound goes: into a mixer while somebody listens, and otherwise nowhere.

use msx1_psg::{FULL_SCALE, Psg};
use msx1_slots::Slots;

use crate::Time;
use crate::mixer::Mixer;

/// Nobody has measured the click against the PSG. This is openMSX's balance.
const CLICK_LEVEL: i32 = FULL_SCALE * 76 / 100;

#[derive(Clone, Default)]
pub(crate) struct Speaker {
    pub sample_rate: Option<u32>,
    pub mixer: Option<Mixer>,
    /// Finished, and not yet taken.
    pub samples: Vec<i16>,
    pub recorder: Option<Recorder>,
    /// Whether the slots keep a log of their sound chips.
    pub is_logged: bool,
}

/// A second listener, whose rate stays put while the first's follows a sound card.
#[derive(Clone)]
pub(crate) struct Recorder {
    pub sample_rate: u32,
    mixer: Mixer,
    pub samples: Vec<i16>,
}

impl Recorder {
    pub fn new(sample_rate: u32, now: Time) -> Self {
        Self { sample_rate, mixer: Mixer::new(sample_rate, now), samples: Vec::new() }
    }
}

impl Speaker {
    pub fn is_heard(&self) -> bool {
        self.mixer.is_some() || self.recorder.is_some()
    }

    #[inline]
    pub fn run_psg(&mut self, psg: &mut Psg, time: Time) {
        if self.is_heard() {
            psg.run_until(time, |at, delta| self.step(at, delta));
        } else {
            psg.skip_until(time);
        }
    }

    pub fn click(&mut self, high: bool, at: Time) {
        self.step(at, if high { CLICK_LEVEL } else { -CLICK_LEVEL });
    }

    /// Runs every source to `time` and finishes the samples before it.
    pub fn run_until(&mut self, psg: &mut Psg, slots: &mut Slots, time: Time) {
        self.run_psg(psg, time);
        slots.run_sound_until(time, |at, delta| self.step(at, delta));
        if let Some(mixer) = &mut self.mixer {
            mixer.drain(time, &mut self.samples);
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.mixer.drain(time, &mut recorder.samples);
        }
    }

    #[inline(always)]
    fn step(&mut self, at: Time, delta: i32) {
        if let Some(mixer) = &mut self.mixer {
            mixer.step(at, delta);
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.mixer.step(at, delta);
        }
    }
}
