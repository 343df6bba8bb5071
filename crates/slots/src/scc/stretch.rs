//! What a channel plays between two accesses to the chip.
//!
//! It goes from step to step. The test `its_steps_are_those_of_counting_every_t_state`, below, holds
//! it to that plain count.

use super::{Channel, WAVE_LENGTH, Wave, scale};
use crate::Time;

/// A channel's output over a time in which no register changes and a sample begins.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stretch {
    /// The channel at `start`.
    pub(super) channel: Channel,
    pub(super) wave: Wave,
    /// The period after deformation.
    pub(super) period: u16,
    pub(super) start: Time,
    pub(super) end: Time,
}

impl Stretch {
    /// The sum of its steps.
    pub fn rise(&self) -> i32 {
        let mut last = self.channel;
        last.skip(self.end - self.start, self.period, &self.wave);
        i32::from(last.output) - i32::from(self.channel.output)
    }

    /// Reports each change of output, times `gain`, up to and including the end.
    #[inline]
    pub fn report_steps(&self, gain: i32, on_step: &mut impl FnMut(Time, i32)) {
        let Self { channel, ref wave, period, start, end } = *self;
        let mut first = start + channel.remaining(period);
        let output = |sample: usize| {
            let position = (usize::from(channel.position) + 1 + sample) % WAVE_LENGTH;
            i32::from(scale(wave[position], channel.volume)) * gain
        };
        // The sample that is playing at the start may have been latched from another wave or volume.
        let mut level = output(0);
        if level != i32::from(channel.output) * gain {
            on_step(first, level - i32::from(channel.output) * gain);
        }

        // From there on the steps repeat, so those of one turn of the wave are worked out once.
        let length = Time::from(period) + 1;
        let (mut turn, mut count) = ([(0, 0); WAVE_LENGTH], 0);
        for sample in 1..1 + ((end - first) / length).min(WAVE_LENGTH as Time) as usize {
            let delta = output(sample) - level;
            turn[count] = (sample as Time * length, delta);
            count += usize::from(delta != 0);
            level += delta;
        }
        while first < end {
            for &(delay, delta) in turn[..count].iter().take_while(|it| first + it.0 <= end) {
                on_step(first + delay, delta);
            }
            first += WAVE_LENGTH as Time * length;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(51649), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn its_steps_are_those_of_counting_every_t_state(
            wave in prop::array::uniform32(prop_oneof![Just(0), Just(-128), any::<i8>()]),
            (period, elapsed, volume) in (9..60u16, 0..70u16, 0..16u8),
            (position, output) in (0..32u8, any::<i8>()),
            duration in prop_oneof![0..100 as Time, 0..6000 as Time],
        ) {
            const GAIN: i32 = 3;
            let mut channel = Channel { period, volume, position, elapsed, output };
            let (start, end) = (500, 500 + channel.remaining(period) + duration);
            let stretch = Stretch { channel, wave, period, start, end };
            let mut steps = Vec::new();
            stretch.report_steps(GAIN, &mut |at, delta| steps.push((at, delta)));

            let mut expected = Vec::new();
            for time in start + 1..=end {
                let before = i32::from(channel.output);
                channel.elapsed += 1;
                if channel.elapsed > period {
                    channel.elapsed = 0;
                    channel.advance(1, &wave);
                }
                expected.push((time, (i32::from(channel.output) - before) * GAIN));
            }
            expected.retain(|&(_, delta)| delta != 0);
            prop_assert_eq!(steps, expected);
            prop_assert_eq!(stretch.rise(), i32::from(channel.output) - i32::from(output));
        }
    }
}
