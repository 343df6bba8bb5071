//! The chip against General Instrument's data manual, measured levels and the model of the die.

use msx1_psg::{Chip, FULL_SCALE, Psg, Time};

const CHIPS: [Chip; 2] = [Chip::Ay8910, Chip::Ym2149];

// Values of R7.
const ALL_OFF: u8 = 0xBF;
const TONE_A: u8 = 0xBE;
const NOISE_A: u8 = 0xB7;

fn write(psg: &mut Psg, writes: &[(u8, u8)]) {
    for &(register, value) in writes {
        psg.select(register);
        psg.write(value);
    }
}

fn psg_with(chip: Chip, writes: &[(u8, u8)]) -> Psg {
    let mut psg = Psg::new(chip);
    write(&mut psg, writes);
    psg
}

fn steps(psg: &mut Psg, until: Time) -> Vec<(Time, i32)> {
    let mut steps = Vec::new();
    psg.run_until(until, |time, delta| steps.push((time, delta)));
    steps.sort_unstable();
    steps
}

fn edges(psg: &mut Psg, until: Time) -> Vec<Time> {
    steps(psg, until).iter().map(|step| step.0).collect()
}

fn level_at(psg: &mut Psg, time: Time) -> i32 {
    psg.skip_until(time);
    psg.level()
}

#[test]
fn registers_read_back_the_bits_that_exist() {
    let ay_bits = [8, 4, 8, 4, 8, 4, 5, 8, 5, 5, 5, 8, 8, 4, 8, 8];
    for register in (0..16).filter(|n| ![7, 14].contains(n)) {
        let read = |chip| psg_with(chip, &[(register, 0xFF)]).read(0);
        let expected = 0xFF >> (8 - ay_bits[usize::from(register)]);
        assert_eq!(read(Chip::Ay8910), expected, "R{register}");
        assert_eq!(read(Chip::Ym2149), 0xFF, "R{register}");
    }
}

/// Agrees with openMSX 18.
#[test]
fn port_a_stays_an_input_and_port_b_an_output() {
    for (written, read) in [(0x00, 0x80), (0x7F, 0xBF), (0xFF, 0xBF)] {
        let psg = psg_with(Chip::Ay8910, &[(7, written), (15, 0x0F), (14, 0x55)]);
        assert_eq!(psg.register(7, 0), read);
        assert_eq!(psg.read(0xBF), 0xBF);
        assert_eq!((psg.register(15, 0), psg.port_b()), (0x0F, 0x0F));
    }
}

#[test]
fn a_register_number_above_15_deselects_the_chip() {
    for number in [0x10, 0x80, 0xF0] {
        let mut psg = psg_with(Chip::Ay8910, &[(0, 0x12), (number, 0x34)]);
        assert_eq!((psg.selected(), psg.read(0)), (None, 0xFF));
        psg.select(0);
        assert_eq!((psg.selected(), psg.read(0)), (Some(0), 0x12));
    }
}

#[test]
fn half_wave_follows_the_twelve_bit_period() {
    let cases = [
        ("highest audible", 0x0006, 96),
        ("concert A", 0x00FE, 4064),
        ("lowest", 0x0FFF, 65_520),
        ("top four bits do not count", 0xF010, 256),
    ];
    for (name, period, half_wave) in cases {
        let [fine, coarse] = u16::to_le_bytes(period);
        for (chip, n) in CHIPS.into_iter().flat_map(|c| [(c, 0), (c, 1), (c, 2)]) {
            let enable = ALL_OFF ^ (1 << n);
            let writes = [(2 * n, fine), (2 * n + 1, coarse), (7, enable), (8 + n, 15)];
            let expected = [(half_wave, FULL_SCALE), (2 * half_wave, -FULL_SCALE)];
            let actual = steps(&mut psg_with(chip, &writes), 2 * half_wave);
            assert_eq!(actual, expected, "{name}");
        }
    }
}

#[test]
fn a_period_write_leaves_the_count_alone() {
    let cases = [
        ("longer stretches the half wave", 150, [2400, 4800]),
        ("shorter, still ahead", 60, [960, 1920]),
        ("at the count fires next tick", 50, [816, 1616]),
        ("below the count fires next tick", 10, [816, 976]),
    ];
    for (name, period, expected) in cases {
        let mut psg = psg_with(Chip::Ay8910, &[(0, 100), (7, TONE_A), (8, 15)]);
        psg.skip_until(50 * 16);
        write(&mut psg, &[(0, period)]);
        assert_eq!(edges(&mut psg, expected[1]), expected, "{name}");
    }
}

#[test]
fn an_ultrasonic_tone_is_one_step_to_half_level() {
    for period in 0..=5 {
        let mut psg = psg_with(Chip::Ay8910, &[(0, period), (7, TONE_A), (8, 15)]);
        assert_eq!(steps(&mut psg, 1 << 50), [(0, FULL_SCALE / 2)]);
    }
}

#[test]
fn volume_writes_play_samples_on_their_own_t_states() {
    let mut psg = psg_with(Chip::Ay8910, &[(7, ALL_OFF)]);
    for (time, volume, delta) in [(37, 15, FULL_SCALE), (42, 0, -FULL_SCALE)] {
        psg.skip_until(time);
        write(&mut psg, &[(9, volume)]);
        assert_eq!(steps(&mut psg, time + 1), [(time, delta)]);
    }
}

#[test]
fn volumes_follow_the_measured_curves() {
    let cases = [
        (0, [0.0, 0.0]),
        (1, [0.0115, 0.0069]),
        (7, [0.1123, 0.0768]),
        (8, [0.1337, 0.1093]),
        (12, [0.5083, 0.3990]),
        (15, [1.0, 1.0]),
    ];
    for (volume, levels) in cases {
        for (chip, expected) in CHIPS.into_iter().zip(levels) {
            let level = level_at(&mut psg_with(chip, &[(7, ALL_OFF), (8, volume)]), 0);
            let error = f64::from(level) - expected * f64::from(FULL_SCALE);
            assert!(error.abs() <= 0.5, "{chip:?} at {volume}: {level}");
        }
    }
}

#[test]
fn noise_is_the_17_bit_sequence_through_its_wrap() {
    for (period, shift_interval) in [(0, 32), (1, 32), (31, 992), (0xE2, 64)] {
        let shifts = 140_000;
        let mut register = 1u32;
        let mut expected = vec![0];
        for shift in 1..=shifts {
            if (register ^ (register >> 1)) & 1 != 0 {
                expected.push(shift * shift_interval);
            }
            register = (register >> 1) | (((register ^ (register >> 3)) & 1) << 16);
        }
        let mut psg = psg_with(Chip::Ay8910, &[(6, period), (7, NOISE_A), (8, 15)]);
        let mut later = psg.clone();
        assert!(edges(&mut psg, shifts * shift_interval) == expected);

        let repeats = 1_000_000 * 131_071 * shift_interval;
        later.skip_until(repeats);
        let actual = edges(&mut later, repeats + expected[9]);
        let actual = actual.iter().map(|time| time - repeats);
        assert!(actual.eq(expected[1..10].iter().copied()));
    }
}

#[test]
fn envelopes_have_their_shapes() {
    let cases: [(&[u8], &str); 8] = [
        (&[0, 1, 2, 3, 9], r"\___"),
        (&[4, 5, 6, 7, 15], "/___"),
        (&[8], r"\\\\"),
        (&[10], r"\/\/"),
        (&[11], r"\^^^"),
        (&[12], "////"),
        (&[13], "/^^^"),
        (&[14], r"/\/\"),
    ];
    let ramp: Time = 32 * 16 * 0x0103;
    for (shapes, expected) in cases {
        for (chip, &shape) in CHIPS.iter().flat_map(|&c| shapes.iter().map(move |s| (c, s))) {
            let writes = [(7, ALL_OFF), (8, 0x10), (11, 3), (12, 1), (13, shape)];
            let mut psg = psg_with(chip, &writes);
            let mut draw =
                |n: Time| match [n * ramp, (n + 1) * ramp - 1].map(|t| level_at(&mut psg, t)) {
                    [FULL_SCALE, 0] => '\\',
                    [0, FULL_SCALE] => '/',
                    [0, 0] => '_',
                    [FULL_SCALE, FULL_SCALE] => '^',
                    _ => '?',
                };
            let picture: String = (0..4).map(&mut draw).collect();
            assert_eq!(picture, expected, "{chip:?} shape {shape}");
        }
    }
}

#[test]
fn the_ym_has_twice_the_envelope_steps_and_period_0_acts_as_1() {
    // The YM's two lowest steps are both silent.
    for (chip, interval, count) in [(Chip::Ay8910, 32, 15), (Chip::Ym2149, 16, 30)] {
        for period in [0, 1] {
            let mut psg = psg_with(chip, &[(7, ALL_OFF), (8, 0x10), (11, period), (13, 0)]);
            let expected: Vec<Time> = (0..=count).map(|n| n * interval).collect();
            assert_eq!(edges(&mut psg, 1 << 50), expected);
        }
    }
}

#[test]
fn only_a_write_to_r13_restarts_the_envelope() {
    for (register, value, expected) in [(13, 0, FULL_SCALE), (11, 9, 0), (12, 1, 0), (8, 0x1F, 0)] {
        let mut psg = psg_with(Chip::Ay8910, &[(7, ALL_OFF), (8, 0x10), (13, 0)]);
        psg.skip_until(10_000);
        write(&mut psg, &[(register, value)]);
        assert_eq!(level_at(&mut psg, 10_000), expected, "R{register}");
    }
}

#[test]
fn reset_clears_the_registers_and_steps_down_to_silence() {
    let mut psg = psg_with(Chip::Ay8910, &[(7, ALL_OFF), (8, 15), (15, 0x4F)]);
    psg.skip_until(1001);
    psg.reset();
    assert_eq!(steps(&mut psg, 9999), [(1001, -FULL_SCALE)]);
    assert_eq!([7, 8, 15].map(|n| psg.register(n, 0)), [0x80, 0, 0]);
}

#[test]
fn a_damaged_state_is_refused_or_harmless() {
    let writes = [(0, 99), (6, 3), (8, 0x10), (9, 15), (11, 2), (13, 14)];
    let mut psg = psg_with(Chip::Ym2149, &writes);
    psg.skip_until(5000);
    let saved = serde_json::to_string(&psg).unwrap();
    assert_eq!(serde_json::from_str::<Psg>(&saved).unwrap(), psg);

    let mut refused = 0;
    for (at, digit) in saved.match_indices(|c: char| c.is_ascii_digit()) {
        let rest = saved[at + digit.len()..].trim_start_matches(|c: char| c.is_ascii_digit());
        for number in [0, 255, 65_535, i32::MIN.into(), i128::from(u64::MAX)] {
            let damaged = format!("{}{number}{rest}", &saved[..at]);
            let Ok(mut psg) = serde_json::from_str::<Psg>(&damaged) else {
                continue;
            };
            if psg.validate().is_err() {
                refused += 1;
                continue;
            }
            for register in 0..16 {
                let until = psg.time().saturating_add(999);
                steps(&mut psg, until);
                write(&mut psg, &[(register, 0x18)]);
            }
            assert_eq!(psg.validate(), Ok(()), "{damaged}");
        }
    }
    assert!(refused > 0);
}
