//! The SCC's registers and sound.

use msx1_slots::{Mapper, Slots, Time};

use crate::{KB, image, inserted};

/// One step of the chip's DAC, in reported units.
const UNIT: i32 = 27;
const PERIOD: u16 = 0x9880;
const VOLUME: u16 = 0x988A;
const ENABLE: u16 = 0x988F;
const DEFORMATION: u16 = 0x98E0;

/// The chip switched in, with wave `w` holding `32 * w + 0..32`, after `writes` at time 0.
fn chip(writes: &[(u16, u8)]) -> Slots {
    let mut slots = inserted(image(128 * KB, &[]), Some(Mapper::KonamiScc));
    slots.write(0x9000, 0x3F, 0);
    for register in 0..0x80 {
        slots.write(0x9800 + register, register as u8, 0);
    }
    for &(address, value) in writes {
        slots.write(address, value, 0);
    }
    slots.set_listening(true);
    slots
}

fn steps(slots: &mut Slots, until: Time) -> Vec<(Time, i32)> {
    let mut steps = Vec::new();
    slots.run_sound_until(until, |time, delta| steps.push((time, delta / UNIT)));
    steps
}

#[test]
fn registers_appear_only_while_bank_3f_is_selected() {
    let mut slots = chip(&[]);
    let cases =
        [(0x9805, 5), (0x9F7F, 0x7F), (0x9880, 0xFF), (0x98A0, 0xFF), (0x9705, 0), (0x1805, 0)];
    for (address, expected) in cases {
        assert_eq!(slots.read(address, 0), expected, "{address:04X}");
    }
    slots.write(0x9000, 0x3E, 0);
    slots.write(0x9805, 99, 0);
    assert_eq!(slots.read(0x9805, 0), 0);
    slots.write(0x97FF, 0xFF, 0);
    assert_eq!(slots.read(0x9805, 0), 5);
}

#[test]
fn a_sample_lasts_one_more_than_the_deformed_period() {
    let cases = [
        (0x00FD, 0, Some(254)),
        (0xFA20, 0, Some(0xA21)),
        (0x0009, 0, Some(10)),
        (0x0008, 0, None),
        (0x0A20, 1, Some(11)),
        (0x0820, 1, None),
        (0x0A20, 2, Some(0x21)),
        (0x0A20, 3, Some(0x21)),
    ];
    for (period, deformation, length) in cases {
        let [low, high] = u16::to_le_bytes(period);
        let mut slots =
            chip(&[(DEFORMATION, deformation), (PERIOD, low), (PERIOD + 1, high), (ENABLE, 1)]);
        // The ramp falls back once a turn.
        let fall = steps(&mut slots, 100_000).into_iter().find(|&(_, delta)| delta < 0);
        assert_eq!(fall, length.map(|length| (32 * length, -29)), "{period:04X} {deformation}");
    }
}

#[test]
fn each_channel_is_scaled_and_rounded_down() {
    for (sample, volume, output) in [(127, 15, 119), (-128, 15, -120), (-1, 1, -1), (15, 1, 0)] {
        let wave = (0x9860, i8::cast_unsigned(sample));
        // The fifth channel plays the fourth wave, and the registers repeat 16 bytes on.
        let slots = chip(&[
            wave,
            (0x988D, volume),
            (0x989E, volume),
            (0x9886, 0),
            (0x9898, 0),
            (ENABLE, 0x18),
        ]);
        assert_eq!(slots.sound_level(), 2 * output * UNIT, "{sample} x {volume}");
    }
}

#[test]
fn volume_waits_for_the_next_sample_but_switching_off_does_not() {
    let mut slots = chip(&[(0x9800, 64), (0x9801, 64), (PERIOD, 99), (ENABLE, 1)]);
    slots.write(VOLUME, 8, 30);
    slots.write(ENABLE, 0, 150);
    assert_eq!(steps(&mut slots, 1000), [(100, 32 - 60), (150, -32)]);
}

#[test]
fn a_period_write_restarts_the_sample_or_the_whole_wave() {
    for (deformation, expected) in [(0, vec![(1050, 1)]), (0x20, vec![(950, -8)])] {
        let mut slots = chip(&[(DEFORMATION, deformation), (PERIOD, 99), (ENABLE, 1)]);
        steps(&mut slots, 950);
        slots.write(PERIOD, 99, 950);
        assert_eq!(steps(&mut slots, 1100), expected);
    }
}

#[test]
fn rotating_waves_turn_and_refuse_writes() {
    let periods = [(PERIOD, 99), (PERIOD + 6, 49), (PERIOD + 8, 24)];
    // Waves 1 and 4 after 200 T-states and a write of 0xEE.
    let cases = [(0x00, [0xEE, 0xEE]), (0x40, [2, 0x68]), (0x80, [0xEE, 0x64]), (0xC0, [2, 0x60])];
    for (deformation, expected) in cases {
        let mut slots = chip(&periods);
        slots.write(DEFORMATION, deformation, 0);
        let seen = [0x9800, 0x9860].map(|address| {
            slots.write(address, 0xEE, 200);
            slots.read(address, 200)
        });
        assert_eq!(seen, expected, "{deformation:02X}");
    }
}

#[test]
fn reading_the_deformation_register_fills_it_but_peeking_does_not() {
    let mut slots = chip(&[]);
    assert_eq!(slots.peek(DEFORMATION), 0xFF);
    assert_eq!(slots.state(), chip(&[]).state());
    assert_eq!(slots.read(DEFORMATION, 0), 0xFF);
    assert_eq!(slots.state(), chip(&[(DEFORMATION, 0xFF)]).state());
}

#[test]
fn reset_silences_the_chip() {
    let mut slots = chip(&[(0x9800, 64), (PERIOD, 0), (ENABLE, 1)]);
    slots.reset(40);
    assert_eq!(steps(&mut slots, 1000), [(40, -60)]);
}

#[test]
fn channels_that_nobody_hears_are_not_stepped_through() {
    for (listening, volume, enable) in [(false, 15, 1), (true, 0, 1), (true, 15, 0)] {
        let mut slots = chip(&[(VOLUME, volume), (PERIOD, 9), (ENABLE, enable)]);
        slots.set_listening(listening);
        assert_eq!(steps(&mut slots, Time::MAX), []);
    }
}
