//! The closed forms against a model that steps every counter on every tick.

use std::collections::BTreeMap;

use msx1_psg::{Chip, Psg, Time};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

#[derive(Default)]
struct Model {
    chip: Chip,
    /// Output by envelope step, of 32.
    levels: Vec<i32>,
    registers: [u8; 16],
    /// Tones A to C, noise, envelope.
    counts: [u32; 5],
    /// The flip-flop behind each counter.
    toggles: [bool; 5],
    shift_register: u32,
    envelope_step: usize,
    rising: bool,
    holding: bool,
}

impl Model {
    fn new(chip: Chip) -> Self {
        // The curves have their own test. Here they are read off one rising ramp.
        let mut psg = Psg::new(chip);
        for (register, value) in [(7, 0xBF), (8, 0x10), (13, 13)] {
            psg.select(register);
            psg.write(value);
        }
        let level = |step: Time| {
            psg.skip_until(16 * step);
            psg.level()
        };
        Self {
            chip,
            levels: (0..32).map(level).collect(),
            shift_register: 1,
            envelope_step: 31,
            ..Self::default()
        }
    }

    fn write(&mut self, register: u8, value: u8) {
        self.registers[usize::from(register)] = value;
        if register == 13 {
            (self.counts[4], self.toggles[4], self.holding) = (0, false, false);
            self.rising = value & 4 != 0;
            self.envelope_step = if self.rising { 0 } else { 31 };
        }
    }

    fn period(&self, counter: usize) -> u32 {
        let pair = |n: usize| u32::from(self.registers[n]) + 256 * u32::from(self.registers[n + 1]);
        match counter {
            3 => pair(6) & 0x1F,
            4 => pair(11),
            tone => pair(2 * tone) & 0xFFF,
        }
    }

    fn tick(&mut self) {
        for counter in 0..5 {
            self.counts[counter] += 1;
            if self.counts[counter] < self.period(counter) {
                continue;
            }
            self.counts[counter] = 0;
            self.toggles[counter] ^= true;
            match (counter, self.toggles[counter], self.chip) {
                (3, false, _) => {
                    let bits = self.shift_register;
                    self.shift_register = (bits >> 1) | (((bits ^ (bits >> 3)) & 1) << 16);
                }
                (4, _, Chip::Ym2149) => self.step_envelope(),
                (4, false, _) => (0..2).for_each(|_| self.step_envelope()),
                _ => {}
            }
        }
    }

    fn step_envelope(&mut self) {
        match (self.rising, self.envelope_step) {
            _ if self.holding => {}
            (true, ..31) => self.envelope_step += 1,
            (false, 1..) => self.envelope_step -= 1,
            _ => match self.registers[13] & 15 {
                8 | 12 => self.envelope_step ^= 31,
                10 | 14 => self.rising ^= true,
                11 | 13 => (self.envelope_step, self.holding) = (31, true),
                _ => (self.envelope_step, self.holding) = (0, true),
            },
        }
    }

    fn channel_level(&self, n: usize) -> i32 {
        let level = self.levels[match usize::from(self.registers[8 + n] & 0x1F) {
            16.. => self.envelope_step,
            volume => 2 * volume + 1,
        }];
        let [tone_on, noise_on] = [1, 8].map(|bit| self.registers[7] & (bit << n) == 0);
        if noise_on && self.shift_register & 1 == 0 {
            0
        } else if tone_on && self.period(n) <= 5 {
            level / 2
        } else if tone_on && !self.toggles[n] {
            0
        } else {
            level
        }
    }

    fn level(&self) -> i32 {
        (0..3).map(|n| self.channel_level(n)).sum()
    }
}

/// Runs to `time`, and adds each step to the total for its T-state.
fn listen(psg: &mut Psg, time: Time, steps: &mut BTreeMap<Time, i32>) {
    let start = psg.time();
    psg.run_until(time, |at, delta| {
        assert!((start..=time).contains(&at) && delta != 0);
        *steps.entry(at).or_default() += delta;
    });
}

/// A wait, a register and a value, leaning to periods short enough to fire.
fn event() -> impl Strategy<Value = (Time, u8, u8)> {
    let wait = prop_oneof![0..40u64, 0..1000u64, 0..6000u64];
    let value = prop_oneof![Just(0), 0..8u8, 0..32u8, any::<u8>()];
    (wait, 0..14u8, value)
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(8910),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn pieces_at_once_and_skipping_all_equal_the_model(
        chip in prop::sample::select(&[Chip::Ay8910, Chip::Ym2149]),
        events in prop::collection::vec(event(), 1..150),
        piece in 1..200usize,
    ) {
        let mut model = Model::new(chip);
        let [mut at_once, mut in_pieces, mut skipping] = [chip; 3].map(Psg::new);
        let (mut now, mut level) = (0, 0);
        for (wait, register, value) in events {
            let end = now + wait;
            let [mut expected, mut whole, mut joined] = [const { BTreeMap::new() }; 3];
            for time in (now..=end).filter(|&time| time == now || time % 16 == 0) {
                if time != now {
                    model.tick();
                }
                expected.insert(time, model.level() - level);
                level = model.level();
            }
            listen(&mut at_once, end, &mut whole);
            for time in (now..end).step_by(piece).chain([end]) {
                listen(&mut in_pieces, time, &mut joined);
            }
            skipping.skip_until(end);

            prop_assert_eq!(&joined, &whole);
            for steps in [&mut expected, &mut whole] {
                steps.retain(|_, delta| *delta != 0);
            }
            prop_assert_eq!(whole, expected);
            prop_assert_eq!(at_once.level(), level);
            prop_assert_eq!(&in_pieces, &at_once);
            prop_assert_eq!(&skipping, &at_once);
            prop_assert_eq!(at_once.validate(), Ok(()));

            now = end;
            model.write(register, value);
            for psg in [&mut at_once, &mut in_pieces, &mut skipping] {
                psg.select(register);
                psg.write(value);
            }
        }
    }
}
