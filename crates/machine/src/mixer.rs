//! Turns the timed steps of all sound sources into band-limited samples with no DC.
//!
//! Each step adds the slope of a band-limited step to a buffer, and draining sums the slopes up.
//! All of it is integer arithmetic, so the samples are the same on every host, in whatever order
//! the steps come and however often they are drained.
//!
//! A step is added several taps at once, and silence is not summed. In `mixer/tests.rs`,
//! `vectors_give_what_adding_tap_by_tap_does` and `passing_over_silence_changes_nothing` hold both
//! to the plain way.

mod kernel;
#[cfg(test)]
mod tests;

use std::array;

use serde::{Deserialize, Serialize};
use wide::{bytemuck, i16x8, i32x4};

use crate::{CLOCK_HZ, Time};
use kernel::{LANES, PHASE_BITS, ROWS, TAPS, UNIT_BITS, VECTORS};

/// Positions in the output count samples, with this many bits of fraction.
const FRACTION_BITS: u32 = 32;

/// The precision of the blend between two neighbouring phases of the kernel.
const BLEND_BITS: u32 = 15;

/// The sum leaks 1/1024 of itself each sample, as through a coupling capacitor: 7.5 Hz at 48 kHz.
const LEAK_BITS: u32 = 10;

/// Vectors by which the buffer grows beyond need, so that few steps have to grow it.
const SLACK: usize = 64;

/// A resampler from steps at T-states to mono samples, which lag by half the kernel's length.
#[derive(Clone, Debug)]
pub struct Mixer {
    sample_rate: u32,
    samples_per_t_state: u64,
    /// The time of the last drain.
    drained_until: Time,
    /// The position of time 0, which wraps. The first unfinished sample is at position 0.
    origin: u64,
    /// The change of output at each unfinished sample.
    slopes: Vec<i32x4>,
    sum: i64,
}

/// The part of the sound already made that later samples still depend on.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FilterState {
    #[serde(rename = "sum")]
    sum: i64,
    #[serde(rename = "slopes")]
    slopes: [i32; TAPS],
    /// How far into a sample the mixer was. Without it, that follows from the time.
    #[serde(rename = "fraction", default, skip_serializing_if = "Option::is_none")]
    fraction: Option<u32>,
}

impl FilterState {
    /// Drops the place within a sample, for a mixer that may have another rate.
    pub fn for_any_rate(self) -> Self {
        Self { fraction: None, ..self }
    }
}

impl Mixer {
    /// Starts in silence at `now`, on the grid of samples that began at power-on. The sources'
    /// level at that time is DC, so it is not heard.
    pub fn new(sample_rate: u32, now: Time) -> Self {
        let mut mixer = Self {
            sample_rate,
            samples_per_t_state: samples_per_t_state(sample_rate),
            drained_until: now,
            origin: 0,
            slopes: Vec::new(),
            sum: 0,
        };
        mixer.set_fraction(mixer.fraction());
        mixer
    }

    /// What another mixer needs to carry on with no seam. Call it right after a drain.
    pub fn filter_state(&self) -> FilterState {
        let slopes: &[i32] = bytemuck::cast_slice(&self.slopes);
        FilterState {
            sum: self.sum,
            slopes: array::from_fn(|index| slopes.get(index).copied().unwrap_or(0)),
            fraction: Some(self.fraction()),
        }
    }

    /// Makes a new mixer carry on from another's [`filter_state`](Self::filter_state).
    pub fn resume(&mut self, state: &FilterState) {
        const LOUDEST: i64 = 1 << 40;
        self.sum = state.sum.clamp(-LOUDEST, LOUDEST);
        self.slopes = state.slopes.as_chunks().0.iter().copied().map(i32x4::from_array).collect();
        self.set_fraction(state.fraction.unwrap_or(self.fraction()));
    }

    /// The sample that was finished last.
    pub fn last_sample(&self) -> i16 {
        (self.sum >> UNIT_BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16
    }

    /// Changes the rate from the last drain on, with no break in the wave. Call it before any
    /// later step.
    pub fn set_sample_rate(&mut self, rate: u32) {
        let fraction = self.fraction();
        (self.sample_rate, self.samples_per_t_state) = (rate, samples_per_t_state(rate));
        self.set_fraction(fraction);
    }

    pub fn sample_rate(&self) -> u32 {
        self.sample_rate
    }

    /// Moves the output by `delta` at `time`, which is not before the last drain. No source makes a
    /// step that is too tall for 16 bits.
    #[inline(always)]
    pub fn step(&mut self, time: Time, delta: i32) {
        debug_assert!(i16::try_from(delta).is_ok(), "a step of {delta}");
        let position = self.position(time);
        let first = (position >> FRACTION_BITS) as usize / LANES;
        let Some(slopes) = self.slopes.get_mut(first..first + VECTORS) else {
            return self.make_room_and_step(time, delta);
        };
        // The step is shared between its phase and the next, which gets the part that is `late`.
        let taps = ROWS[(position >> (FRACTION_BITS - PHASE_BITS)) as usize % ROWS.len()];
        let blend = ((position as u32) << PHASE_BITS) >> (FRACTION_BITS - BLEND_BITS);
        let late = ((delta * blend as i32) >> BLEND_BITS) as i16;
        let shares: i16x8 = bytemuck::cast(i32x4::splat(bytemuck::cast([delta as i16, late])));
        for (slopes, &taps) in slopes.iter_mut().zip(taps) {
            // The sums wrap, since steps in any order may overflow on the way to a total that fits.
            *slopes += i16x8::from_array(taps).dot(shares);
        }
    }

    /// Makes a step that lies past the end of the buffer.
    #[cold]
    #[inline(never)]
    fn make_room_and_step(&mut self, time: Time, delta: i32) {
        let time = time.max(self.drained_until);
        let length = (self.position(time) >> FRACTION_BITS) as usize / LANES + VECTORS;
        self.slopes.resize(self.slopes.len().max(length + SLACK), i32x4::ZERO);
        self.step(time, delta);
    }

    /// Appends the samples that no step at or after `until` can change.
    pub fn drain(&mut self, until: Time, samples: &mut Vec<i16>) {
        self.drained_until = until.max(self.drained_until);
        let count = (self.position(self.drained_until) >> FRACTION_BITS) as usize;
        self.set_fraction(self.fraction());
        if self.slopes.is_empty() && self.sum >> LEAK_BITS == 0 {
            // Silence, with too little left to leak.
            return samples.resize(samples.len() + count, 0);
        }
        if self.slopes.len() * LANES < count {
            self.slopes.resize(count.div_ceil(LANES), i32x4::ZERO);
        }

        // Summing is serial, and the leak is also the output with spare bits. Dropping them and
        // clipping have a pass of their own, which the compiler vectorises.
        let slopes: &mut [i32] = bytemuck::cast_slice_mut(&mut self.slopes);
        let finished = &mut slopes[..count];
        let (mut sum, mut leak) = (self.sum, self.sum >> LEAK_BITS);
        for value in finished.iter_mut() {
            sum += i64::from(*value) - leak;
            leak = sum >> LEAK_BITS;
            *value = leak as i32;
        }
        self.sum = sum;
        let clip = |&value: &i32| {
            (value >> (UNIT_BITS - LEAK_BITS)).clamp(i16::MIN.into(), i16::MAX.into()) as i16
        };
        samples.extend(finished.iter().map(clip));

        // What is left may not fill its last vector.
        let left = slopes.len() - count;
        slopes.copy_within(count.., 0);
        slopes[left..left.next_multiple_of(LANES)].fill(0);
        self.slopes.truncate(left.div_ceil(LANES));
    }

    #[inline]
    fn position(&self, time: Time) -> u64 {
        self.origin.wrapping_add(time.wrapping_mul(self.samples_per_t_state))
    }

    /// How far into a sample the last drain was.
    fn fraction(&self) -> u32 {
        self.position(self.drained_until) as u32
    }

    /// Puts the time of the last drain this far into the first unfinished sample.
    fn set_fraction(&mut self, fraction: u32) {
        let elapsed = self.drained_until.wrapping_mul(self.samples_per_t_state);
        self.origin = u64::from(fraction).wrapping_sub(elapsed);
    }
}

/// How many samples a machine has made by `time`, if it has made them at one rate since power-on.
pub fn samples_before(time: Time, sample_rate: u32) -> u64 {
    ((u128::from(time) * u128::from(samples_per_t_state(sample_rate))) >> FRACTION_BITS) as u64
}

/// Rounded up, so that a second gives all of its samples. Pitch errs by under 1 in 50 million at
/// 44.1 kHz.
fn samples_per_t_state(sample_rate: u32) -> u64 {
    (u64::from(sample_rate) << FRACTION_BITS).div_ceil(CLOCK_HZ)
}
