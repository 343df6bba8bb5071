//! A game's tape, as a .cas file and as worn recordings.

use msx1_machine::{CLOCK_HZ, media::tape::Tape};

use crate::common::{deck::Deck, every_byte, signal::*};

/// A BASIC loader, and the three parts that it loads. The second is code: ld a,7; ld (0xD100),a; ret
fn game() -> Vec<Block> {
    let loader = "10 CLEAR 99,&HBFFF:BLOAD\"CAS:\"\r\n20 BLOAD\"CAS:\",R:BLOAD\"CAS:LAST\",256\r\n\
                  30 ?PEEK(&HD100);PEEK(&HD200)\r\n";
    let files = [
        text_file("GAME", loader),
        binary_file("DATA", 0xD000, 0, &every_byte()),
        binary_file("CODE", 0xC000, 0xC000, b"\x3E\x07\x32\x00\xD1\xC9"),
        binary_file("OTHER", 0xD100, 0, &[1]),
        binary_file("LAST", 0xD100, 0, &[42]),
    ];
    files.concat()
}

#[track_caller]
fn assert_loads(file: &[u8], name: &str) {
    let mut deck = Deck::with_tape(Tape::read(file).unwrap());
    assert_eq!(deck.enter("RUN\"CAS:\""), ["Found:GAME", " 7  42"], "{name}");
    assert_eq!(deck.session.bytes(0xD000, 256), every_byte(), "{name}");
}

#[test]
fn a_basic_loader_chains_its_parts_from_a_cas_file() {
    assert_loads(&cas_file(&game()), ".cas");
}

/// How a tape was sampled. Levels are parts of full scale.
#[derive(Clone, Copy, Debug)]
struct Sampling {
    rate: u32,
    bytes: u16,
    channels: u16,
    /// It is negative for a signal that is upside down.
    level: f64,
    noise: f64,
    offset: f64,
}

impl Sampling {
    /// Each pulse is half a sine wave, and the long ones are silence.
    fn wav(self, tape: &Tape) -> Vec<u8> {
        let (mut data, mut random) = (Vec::new(), fastrand::Rng::with_seed(1));
        let (mut time, step) = (0.0, CLOCK_HZ as f64 / f64::from(self.rate));
        for (index, pulse) in tape.pulses().chain([400_000]).map(f64::from).enumerate() {
            let level = if pulse > 10_000.0 { 0.0 } else { self.level * [1.0, -1.0][index % 2] };
            while time < pulse {
                let wave = level * (time / pulse * std::f64::consts::PI).sin();
                for _ in 0..self.channels {
                    let sample = wave + self.offset + self.noise * (random.f64() - random.f64());
                    let mut bytes = ((sample * f64::from(i32::MAX)) as i32).to_le_bytes();
                    // Only samples of one byte are unsigned.
                    bytes[3] ^= if self.bytes == 1 { 0x80 } else { 0 };
                    data.extend(&bytes[usize::from(4 - self.bytes)..]);
                }
                time += step;
            }
            time -= pulse;
        }
        let (frame, size) = (self.bytes * self.channels, data.len() as u32);
        let header: [&[u8]; 11] = [
            b"RIFF",
            &(36 + size).to_le_bytes(),
            b"WAVEfmt \x10\0\0\0\x01\0",
            &self.channels.to_le_bytes(),
            &self.rate.to_le_bytes(),
            &(self.rate * u32::from(frame)).to_le_bytes(),
            &frame.to_le_bytes(),
            &(8 * self.bytes).to_le_bytes(),
            b"data",
            &size.to_le_bytes(),
            &data,
        ];
        header.concat()
    }
}

#[test]
fn worn_recordings_load() {
    let clean =
        Sampling { rate: 44_100, bytes: 2, channels: 1, level: 0.7, noise: 0.0, offset: 0.0 };
    let cases = [
        (1200.0 * 1.05, Sampling { noise: 0.2, ..clean }),
        (1200.0 * 0.95, Sampling { rate: 11_025, bytes: 1, offset: 0.2, noise: 0.05, ..clean }),
        (2400.0 * 1.04, Sampling { level: -0.02, noise: 0.003, channels: 2, ..clean }),
        (2400.0 * 0.96, Sampling { rate: 96_000, bytes: 3, noise: 0.15, offset: -0.1, ..clean }),
    ];
    for (baud, sampling) in cases {
        let tape = Quality { wow: 0.01, ..Quality::perfect(baud) }.encode(&game());
        assert_loads(&sampling.wav(&tape), &format!("{baud} baud, {sampling:?}"));
    }
}
