//! The pitch and loudness of each cartridge's sound, measured in the machine's samples.

use msx1_machine::slots::{Cartridge, Mapper};

use crate::{LD_A, OUT, machine, poke};

const CLOCK: f64 = 3_579_545.0;
const RATE: u32 = 48_000;
const LOOP_HERE: [u8; 2] = [0x18, 0xFE];
const SCC_PERIOD: u8 = 99;
const SCC_HZ: f64 = CLOCK / (32.0 * (SCC_PERIOD as f64 + 1.0));

/// The frequency of a square wave, and its swing, over a second.
fn listen(mapper: Mapper, code: &[u8]) -> (f64, f64) {
    let mut machine = machine(Cartridge::sound_only(mapper), code);
    machine.set_sample_rate(Some(RATE));
    let mut samples = Vec::new();
    while samples.len() < 2 * RATE as usize {
        machine.run_frame();
        machine.take_samples(&mut samples);
    }
    let second = &samples[RATE as usize..][..RATE as usize];
    let rises = second.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0).count();
    let mean = second.iter().map(|&it| f64::from(it).abs()).sum::<f64>() / f64::from(RATE);
    (rises as f64, 2.0 * mean)
}

/// The swing of a PSG channel at volume 15, by which the others are measured.
fn psg_swing() -> f64 {
    let set = |(register, value)| [LD_A, register, OUT, 0xA0, LD_A, value, OUT, 0xA1];
    let tone = [(0, 100), (7, 0xBE), (8, 15)].map(set);
    listen(Mapper::Plain, &[tone.as_flattened(), &LOOP_HERE].concat()).1
}

#[track_caller]
fn assert_tone((hz, swing): (f64, f64), expected_hz: f64, expected_swing: f64) {
    let swing = swing / psg_swing();
    assert!((hz - expected_hz).abs() <= 1.0, "{hz} Hz, not {expected_hz}");
    assert!((swing - expected_swing).abs() < 0.05, "a swing of {swing}, not {expected_swing}");
}

fn pokes(writes: impl IntoIterator<Item = (u16, u8)>) -> Vec<u8> {
    writes.into_iter().flat_map(|(address, value)| poke(address, value)).collect()
}

/// A full-scale square wave of so many cycles in its 32 samples.
fn square(address: u16, cycles: u16) -> Vec<u8> {
    pokes((0..32).map(|at| (address + at, if at * cycles % 32 < 16 { 0x7F } else { 0x80 })))
}

/// Plays channel 5 alone.
fn play_fifth(periods: u16) -> Vec<u8> {
    let writes = [(8, SCC_PERIOD), (9, 0), (14, 15), (15, 0x10)];
    [pokes(writes.map(|(at, value)| (periods + at, value))), LOOP_HERE.into()].concat()
}

#[test]
fn the_dacs_play_what_is_written() {
    // CPL, LD (nn),A, LD B,0, DJNZ and JR, each with its wait state.
    const HALF_WAVE: f64 = (5 + 14 + 8 + 255 * 14 + 9 + 13) as f64;
    let toggle = |[high, low]: [u8; 2]| [0x2F, 0x32, low, high, 0x06, 0, 0x10, 0xFE, 0x18, 0xF6];
    let cases = [
        (Mapper::Majutsushi, [0x5000_u16, 0x5FFF], 0x4FFF_u16),
        (Mapper::Synthesizer, [0x4000, 0x7FEF], 0x4010),
    ];
    for (mapper, addresses, elsewhere) in cases {
        let hear = |at: u16| listen(mapper, &[&[0xAF][..], &toggle(at.to_be_bytes())].concat());
        for address in addresses {
            assert_tone(hear(address), CLOCK / (2.0 * HALF_WAVE), 0.85);
        }
        assert_eq!(hear(elsewhere), (0.0, 0.0));
    }
}

#[test]
fn channel_5_plays_wave_4_unless_in_plus_mode() {
    let shared = [poke(0x9000, 0x3F).into(), square(0x9860, 1), play_fifth(0x9880)].concat();
    assert_tone(listen(Mapper::KonamiScc, &shared), SCC_HZ, 1.02);
    assert_tone(listen(Mapper::SccPlus, &shared), SCC_HZ, 1.16);

    let plus = pokes([(0xBFFE, 0x20), (0xB000, 0x80)]);
    let own = [plus, square(0xB880, 2), square(0xB860, 1), play_fifth(0xB8A0)].concat();
    assert_tone(listen(Mapper::SccPlus, &own), 2.0 * SCC_HZ, 1.16);
    assert_eq!(listen(Mapper::KonamiScc, &own), (0.0, 0.0));
}
