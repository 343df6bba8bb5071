//! Where the sound goes: into a mixer while somebody listens, and otherwise nowhere.

use msx1_psg::{FULL_SCALE, Psg};
use msx1_slots::Slots;

use crate::Time;
use crate::mixer::{FilterState, Mixer};

/// Nobody has measured the click against the PSG. This is openMSX's balance.
const CLICK_LEVEL: i32 = FULL_SCALE * 76 / 100;
/// A tape is a loud square wave for minutes, so it is kept well below the PSG.
const TAPE_LEVEL: i32 = FULL_SCALE / 3;

#[derive(Clone, Default)]
pub(crate) struct Speaker {
    /// Its rate may follow a sound card.
    pub live: Listener,
    /// Its rate is fixed, for a capture.
    pub recorded: Listener,
    /// Whether the slots keep a log of their sound chips.
    pub is_logged: bool,
    pub plays_tape: bool,
}

#[derive(Clone, Default)]
pub(crate) struct Listener {
    pub mixer: Option<Mixer>,
    /// Finished, and not yet taken.
    pub samples: Vec<i16>,
}

impl Listener {
    pub fn sample_rate(&self) -> Option<u32> {
        self.mixer.as_ref().map(Mixer::sample_rate)
    }

    pub fn set_sample_rate(&mut self, rate: Option<u32>, now: Time) {
        match (&mut self.mixer, rate) {
            (Some(mixer), Some(rate)) => mixer.set_sample_rate(rate),
            (mixer, rate) => *mixer = rate.map(|rate| Mixer::new(rate, now)),
        }
    }
}

impl Speaker {
    pub fn is_heard(&self) -> bool {
        self.live.mixer.is_some() || self.recorded.mixer.is_some()
    }

    /// The live sound's mixer, or else the recorded sound's.
    pub fn mixer(&self) -> Option<&Mixer> {
        self.live.mixer.as_ref().or(self.recorded.mixer.as_ref())
    }

    /// Those of the live and the recorded sound.
    pub fn filter_states(&self) -> [Option<FilterState>; 2] {
        [&self.live, &self.recorded].map(|it| it.mixer.as_ref().map(Mixer::filter_state))
    }

    /// Has the live and the recorded sound carry on from saved states of their filters.
    pub fn resume(&mut self, states: [Option<&FilterState>; 2]) {
        for (listener, state) in [&mut self.live, &mut self.recorded].into_iter().zip(states) {
            if let (Some(mixer), Some(state)) = (&mut listener.mixer, state) {
                mixer.resume(state);
            }
        }
    }

    #[inline]
    pub fn run_psg(&mut self, psg: &mut Psg, time: Time) {
        if let Some(mixer) = self.only_mixer() {
            psg.run_until(time, steps_into(mixer));
        } else {
            self.run_psg_for_both_or_neither(psg, time);
        }
    }

    #[inline(never)]
    fn run_psg_for_both_or_neither(&mut self, psg: &mut Psg, time: Time) {
        if self.is_heard() {
            psg.run_until(time, |at, delta| self.step(at, delta));
        } else {
            psg.skip_until(time);
        }
    }

    pub fn click(&mut self, high: bool, at: Time) {
        self.step(at, if high { CLICK_LEVEL } else { -CLICK_LEVEL });
    }

    pub fn tape_edge(&mut self, high: bool, at: Time) {
        if self.plays_tape {
            self.step(at, if high { TAPE_LEVEL } else { -TAPE_LEVEL });
        }
    }

    /// Runs every source to `time` and finishes the samples before it.
    pub fn run_until(&mut self, psg: &mut Psg, slots: &mut Slots, time: Time) {
        self.run_psg(psg, time);
        match self.only_mixer() {
            Some(mixer) => slots.run_sound_until(time, steps_into(mixer)),
            None => slots.run_sound_until(time, |at, delta| self.step(at, delta)),
        }
        for Listener { mixer, samples } in [&mut self.live, &mut self.recorded] {
            if let Some(mixer) = mixer {
                mixer.drain(time, samples);
            }
        }
    }

    /// The mixer, in the usual case that there is exactly one.
    #[inline]
    fn only_mixer(&mut self) -> Option<&mut Mixer> {
        self.live.mixer.as_mut().xor(self.recorded.mixer.as_mut())
    }

    #[inline(never)]
    fn step(&mut self, at: Time, delta: i32) {
        for listener in [&mut self.live, &mut self.recorded] {
            if let Some(mixer) = &mut listener.mixer {
                mixer.step(at, delta);
            }
        }
    }
}

/// Takes a source's steps to one mixer, whose work is inlined into the source's loop.
fn steps_into(mixer: &mut Mixer) -> impl FnMut(Time, i32) {
    #[inline(always)]
    |at, delta| mixer.step(at, delta)
}
