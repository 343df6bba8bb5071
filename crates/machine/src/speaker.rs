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
}

impl Speaker {
    #[inline]
    pub fn run_psg(&mut self, psg: &mut Psg, time: Time) {
        match &mut self.mixer {
            Some(mixer) => psg.run_until(time, |at, delta| mixer.step(at, delta)),
            None => psg.skip_until(time),
        }
    }

    pub fn click(&mut self, high: bool, at: Time) {
        if let Some(mixer) = &mut self.mixer {
            mixer.step(at, if high { CLICK_LEVEL } else { -CLICK_LEVEL });
        }
    }

    /// Runs every source to `time` and finishes the samples before it.
    pub fn run_until(&mut self, psg: &mut Psg, slots: &mut Slots, time: Time) {
        self.run_psg(psg, time);
        match &mut self.mixer {
            Some(mixer) => {
                slots.run_sound_until(time, |at, delta| mixer.step(at, delta));
                mixer.drain(time, &mut self.samples);
            }
            None => slots.run_sound_until(time, |_, _| {}),
        }
    }
}
