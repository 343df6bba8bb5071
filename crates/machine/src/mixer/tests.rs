use std::f64::consts::TAU;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const RATES: [u32; 3] = [44_100, 48_000, 96_000];
const CHANNEL: i32 = 8192;

/// The steps of a square wave that starts low, on several channels at once, between two times.
fn square(mixer: &mut Mixer, half_wave: Time, channels: u32, from: Time, until: Time) {
    for edge in from / half_wave + 1..=until / half_wave {
        for _ in 0..channels {
            mixer.step(edge * half_wave, [-CHANNEL, CHANNEL][edge as usize % 2]);
        }
    }
}

fn drained(mixer: &mut Mixer, until: Time) -> Vec<i16> {
    let mut samples = Vec::new();
    mixer.drain(until, &mut samples);
    samples
}

/// One second of a square wave, once its DC has gone.
fn settled_square(rate: u32, half_wave: Time, channels: u32) -> Vec<i16> {
    let mut mixer = Mixer::new(rate, 0);
    square(&mut mixer, half_wave, channels, 0, 2 * CLOCK_HZ);
    drained(&mut mixer, 2 * CLOCK_HZ).split_off(rate as usize)
}

/// A second of sound under a Hann window, in which partials can be measured and taken out.
struct Analysis {
    wave: Vec<f64>,
    window: Vec<f64>,
}

impl Analysis {
    fn new(samples: &[i16]) -> Self {
        let length = samples.len() as f64;
        Self {
            wave: samples.iter().copied().map(f64::from).collect(),
            window: (0..samples.len())
                .map(|n| (1.0 - (TAU * n as f64 / length).cos()) / length)
                .collect(),
        }
    }

    fn mean(&self, term: impl Fn(f64, f64) -> f64) -> f64 {
        let points = self.wave.iter().zip(&self.window).enumerate();
        points.map(|(n, (&x, w))| w * term(n as f64, x)).sum()
    }

    /// Subtracts the partial at `hertz` and gives its amplitude.
    fn remove(&mut self, hertz: f64) -> f64 {
        let speed = TAU * hertz / self.wave.len() as f64;
        let cosine = 2.0 * self.mean(|n, x| x * (speed * n).cos());
        let sine = 2.0 * self.mean(|n, x| x * (speed * n).sin());
        for (n, x) in self.wave.iter_mut().enumerate() {
            *x -= cosine * (speed * n as f64).cos() + sine * (speed * n as f64).sin();
        }
        cosine.hypot(sine)
    }

    fn deviation(&self) -> f64 {
        let mean = self.mean(|_, x| x);
        self.mean(|_, x| (x - mean).powi(2)).sqrt()
    }
}

fn decibels(ratio: f64) -> f64 {
    20.0 * ratio.log10()
}

#[test]
fn a_square_wave_has_its_pitch_and_loudness_and_nothing_but_its_harmonics() {
    // Fourier: the fundamental of a square wave is 2/pi of its height.
    let expected = 1.5 * f64::from(CHANNEL) * 4.0 / TAU;
    for rate in RATES {
        for tone_period in [254, 57, 23, 8] {
            let hertz = CLOCK_HZ as f64 / (32 * tone_period) as f64;
            let mut analysis = Analysis::new(&settled_square(rate, 16 * tone_period, 1));
            let gain = decibels(analysis.remove(hertz) / expected);
            let harmonics = (3..).step_by(2).map(|n| f64::from(n) * hertz);
            for harmonic in harmonics.take_while(|&h| h < f64::from(rate) / 2.0) {
                analysis.remove(harmonic);
            }
            // Aliases, rounding and any error of pitch all end up here.
            let rest = decibels(analysis.deviation() * 2f64.sqrt() / expected);
            println!("{hertz:.1} Hz at {rate}: gain {gain:.3} dB, all else {rest:.1} dB");
            assert!(gain.abs() < 0.05, "{hertz} Hz at {rate}: gain {gain} dB");
            assert!(rest < -68.0, "{hertz} Hz at {rate}: all else {rest} dB");
        }
    }
}

#[test]
fn a_tone_above_half_the_sample_rate_is_not_heard() {
    for rate in [44_100, 48_000] {
        for half_wave in [16, 32, 48, 64] {
            let rest = Analysis::new(&settled_square(rate, half_wave, 1)).deviation();
            let rest = decibels(rest / (0.75 * f64::from(CHANNEL)));
            println!("half wave of {half_wave} T at {rate}: {rest:.1} dB");
            assert!(rest < -65.0, "{half_wave} T at {rate}: {rest} dB");
        }
    }
}

#[test]
fn a_steady_level_fades_to_exact_silence() {
    for delta in [1, 3 * CHANNEL, -3 * CHANNEL] {
        let mut mixer = Mixer::new(48_000, 0);
        mixer.step(1000, delta);
        let samples = drained(&mut mixer, CLOCK_HZ);
        assert_eq!(i32::from(samples[100].signum()), delta.signum());
        assert!(samples[24_000..].iter().all(|&sample| sample == 0));
    }
}

#[test]
fn a_tone_is_centred_on_zero() {
    let mean = Analysis::new(&settled_square(48_000, 4064, 1)).mean(|_, x| x);
    println!("mean {mean:.2}");
    assert!(mean.abs() < 1.0, "{mean}");
}

#[test]
fn the_loudest_mix_clips_and_does_not_wrap() {
    let quiet = settled_square(48_000, 4064, 1);
    let loud = settled_square(48_000, 4064, 8);
    for (quiet, loud) in quiet.into_iter().zip(loud) {
        let expected = (8 * i32::from(quiet)).clamp(-32_768, 32_767);
        assert!((i32::from(loud) - expected).abs() < 16, "{loud} {expected}");
    }
}

#[test]
fn each_second_gives_the_sample_rate_in_samples() {
    for rate in RATES {
        let start = 1 << 50;
        let mut mixer = Mixer::new(rate, start);
        for second in 1..=10 {
            let samples = drained(&mut mixer, start + second * CLOCK_HZ);
            assert_eq!(samples, vec![0; rate as usize]);
        }
    }
}

#[test]
fn trimming_the_rate_leaves_no_click() {
    // Only the fundamental of this 10 kHz wave passes, and in a sine each sample follows from its
    // neighbours. A break of a tenth of a sample would miss by about 1,000.
    let (half_wave, frame) = (179, 59_736);
    let mut mixer = Mixer::new(48_000, 0);
    let mut samples = Vec::new();
    for n in 0..120 {
        square(&mut mixer, half_wave, 1, n * frame, (n + 1) * frame);
        mixer.drain((n + 1) * frame, &mut samples);
        mixer.set_sample_rate([48_100, 48_000][n as usize % 2]);
    }
    let expected_length = 120 * frame * 48_050 / CLOCK_HZ;
    assert!(expected_length.abs_diff(samples.len() as u64) <= 1);
    let speed = TAU * CLOCK_HZ as f64 / (2 * half_wave) as f64 / 48_050.0;
    for three in samples[24_000..].windows(3) {
        let [before, middle, after] = [0, 1, 2].map(|n| f64::from(three[n]));
        let miss = before + after - 2.0 * speed.cos() * middle;
        assert!(miss.abs() < 50.0, "{miss}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1983),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn samples_depend_on_neither_drains_nor_the_order_of_steps(
        rate in 8_000..200_000u32,
        events in prop::collection::vec((0..3_000u64, -CHANNEL..CHANNEL, any::<bool>()), 1..100),
    ) {
        let (mut in_pieces, mut at_once) = (Mixer::new(rate, 0), Mixer::new(rate, 0));
        let (mut time, mut steps, mut samples) = (0, Vec::new(), Vec::new());
        for (wait, delta, drain) in events {
            time += wait;
            if drain {
                in_pieces.drain(time, &mut samples);
            }
            in_pieces.step(time, delta);
            steps.push((time, delta));
        }
        for &(time, delta) in steps.iter().rev() {
            at_once.step(time, delta);
        }
        in_pieces.drain(time + 20_000, &mut samples);
        prop_assert_eq!(samples, drained(&mut at_once, time + 20_000));
    }

    #[test]
    fn vectors_give_what_adding_tap_by_tap_does(
        rate in 8_000..200_000u32,
        steps in prop::collection::vec((0..20_000 as Time, -3 * CHANNEL..3 * CHANNEL), 1..20),
    ) {
        const END: Time = 40_000;
        let mut mixer = Mixer::new(rate, 0);
        let mut slopes = vec![0; samples_before(END, rate) as usize];
        for (time, delta) in steps {
            mixer.step(time, delta);
            let in_phases = (time * samples_per_t_state(rate)) << PHASE_BITS;
            let late = (i64::from(delta) * i64::from(in_phases as u32 >> 17)) >> 15;
            let phase = (in_phases >> FRACTION_BITS) as usize % (1 << PHASE_BITS);
            let from_the_step = &mut slopes[samples_before(time, rate) as usize..];
            for (tap, slope) in from_the_step.iter_mut().take(TAPS).enumerate() {
                let rise = |phase| i64::from(kernel::rise(phase, tap));
                *slope += (i64::from(delta) - late) * rise(phase) + late * rise(phase + 1);
            }
        }
        let mut sum = 0;
        let expected = slopes.iter().map(|slope| {
            sum += slope - (sum >> LEAK_BITS);
            (sum >> UNIT_BITS).clamp(-32_768, 32_767) as i16
        });
        prop_assert_eq!(drained(&mut mixer, END), expected.collect::<Vec<_>>());
    }

    #[test]
    fn passing_over_silence_changes_nothing(
        steps in prop::collection::vec((0..40 as Time, -9000..9000), 1..4),
    ) {
        const FRAME: Time = 60_000;
        let (mut resting, mut woken) = (Mixer::new(48_000, 0), Mixer::new(48_000, 0));
        let mut time = 0;
        for (frames, delta) in steps {
            resting.step(time, delta);
            woken.step(time, delta);
            for _ in 0..frames {
                woken.step(time, 0);
                time += FRAME;
                prop_assert_eq!(drained(&mut resting, time), drained(&mut woken, time));
            }
        }
    }
}
