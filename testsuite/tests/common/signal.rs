//! The signal on a tape, written and read here without the ROM's help (MSX2 Technical Handbook, 5.2).

use msx1_machine::{CLOCK_HZ, media::tape::Tape};

pub const TEXT: u8 = 0xEA;
pub const TOKENISED: u8 = 0xD3;
pub const BINARY: u8 = 0xD0;

/// The bytes between one leader and the next.
pub type Block = Vec<u8>;

pub fn header(kind: u8, name: &str) -> Block {
    [&[kind; 10], format!("{name:6}").as_bytes()].concat()
}

pub fn text_file(name: &str, text: &str) -> Vec<Block> {
    let mut bytes = text.as_bytes().to_vec();
    bytes.resize((bytes.len() / 256 + 1) * 256, 0x1A);
    [header(TEXT, name)].into_iter().chain(bytes.chunks(256).map(Vec::from)).collect()
}

pub fn tokenised_file(name: &str, program: &[u8]) -> Vec<Block> {
    vec![header(TOKENISED, name), [program, &[0; 7]].concat()]
}

pub fn binary_file(name: &str, start: u16, entry: u16, bytes: &[u8]) -> Vec<Block> {
    let addresses = [start, start + (bytes.len() as u16 - 1), entry].map(u16::to_le_bytes);
    vec![header(BINARY, name), [addresses.as_flattened(), bytes].concat()]
}

/// The blocks as a .cas file.
pub fn cas_file(blocks: &[Block]) -> Vec<u8> {
    let mut file = Vec::new();
    for block in blocks {
        file.resize(file.len().next_multiple_of(8), 0);
        file.extend(b"\x1F\xA6\xDE\xBA\xCC\x13\x7D\x74".iter().chain(block));
    }
    file
}

/// How well a tape was made.
#[derive(Clone, Copy, Debug)]
pub struct Quality {
    pub baud: f64,
    pub is_inverted: bool,
    /// How late every second edge comes, as a part of a short pulse.
    pub skew: f64,
    /// How far any edge may stray, likewise.
    pub jitter: f64,
    /// How far the speed swings, three times a second.
    pub wow: f64,
}

impl Quality {
    pub fn perfect(baud: f64) -> Self {
        Self { baud, is_inverted: false, skew: 0.0, jitter: 0.0, wow: 0.0 }
    }

    /// Each block follows a silence and a leader that is shorter than the standard's, to save time.
    pub fn encode(self, blocks: &[Block]) -> Tape {
        let mut lengths = vec![1000; usize::from(self.is_inverted)];
        for block in blocks {
            lengths.push(1000);
            lengths.extend([1; 2 * 2500 - 1]);
            for &byte in block {
                for bit in (0..11).map(|index| (u16::from(byte) << 1 | 0x600) >> index & 1) {
                    lengths.extend(if bit == 0 { &[2, 2][..] } else { &[1; 4] });
                }
            }
        }

        let short = CLOCK_HZ as f64 / self.baud / 4.0;
        let mut random = fastrand::Rng::with_seed(1);
        let (mut time, mut last_edge) = (0.0, 0);
        let pulse = |(index, length): (usize, i32)| {
            let phase = time / CLOCK_HZ as f64 * 3.0 * std::f64::consts::TAU;
            time += f64::from(length) * short * (1.0 + self.wow * phase.sin());
            let error = self.skew * (index % 2) as f64 + self.jitter * (2.0 * random.f64() - 1.0);
            let edge = (time + error * short) as u64;
            (edge - std::mem::replace(&mut last_edge, edge)) as u32
        };
        Tape::from_pulses(lengths.into_iter().enumerate().map(pulse))
    }
}

/// The blocks of a recording, each with the cycles of its leader. Panics unless every bit
/// keeps to `baud` within 4%; a start bit may be longer by the time that passes between bytes.
pub fn decode(tape: &Tape, baud: f64) -> Vec<(usize, Block)> {
    let pulses: Vec<_> = tape.pulses().map(u64::from).collect();
    let bit_time = CLOCK_HZ as f64 / baud;
    let mut blocks = Vec::new();
    // A recording begins low, so the first half of a block's first cycle is lost in the silence.
    for part in pulses.split(|&pulse| pulse > 10_000).filter(|part| !part.is_empty()) {
        let in_bits = |cycle: &[u64]| cycle.iter().sum::<u64>() as f64 / bit_time;
        let mut cycles = part[1..].chunks(2).map(in_bits).peekable();
        let mut leader = 1;
        while let Some(cycle) = cycles.next_if(|&cycle| cycle < 0.75) {
            assert!((0.475..0.52).contains(&cycle), "a leader's cycle of {cycle} bits");
            leader += 1;
        }
        let mut block = Block::new();
        while let Some(start) = cycles.next() {
            assert!((0.96..1.35).contains(&start), "a start bit of {start} bits");
            let bits = (0..10).fold(0_u16, |bits, index| {
                let first = cycles.next().unwrap();
                let is_one = first < 0.75;
                let length = first + if is_one { cycles.next().unwrap() } else { 0.0 };
                assert!((0.96..1.04).contains(&length), "a bit of {length} bits");
                bits | u16::from(is_one) << index
            });
            assert_eq!(bits >> 8, 3, "stop bits");
            block.push(bits as u8);
        }
        blocks.push((leader, block));
    }
    blocks
}
