//! What each block sounds like.
//!
//! A pulse has the current level and then turns it over. The level starts low, and a pause leaves
//! it low.

use std::io::Read;

use flate2::bufread::ZlibDecoder;

use super::{Block, Fields};
use crate::tape::signal::Signal;
use crate::tape::{CLOCK_HZ, MAX_LENGTH};

/// The ZX Spectrum's clock, whose ticks the format counts.
const TICK_HZ: u64 = 3_500_000;
const TICKS_PER_MS: u64 = TICK_HZ / 1000;

pub struct Sound<'a> {
    /// The length and number of the pulses that come first.
    leader: (u16, u16),
    data: Data<'a>,
    pause_ms: u16,
}

enum Data<'a> {
    None,
    Pulses(Fields<'a>),
    /// The Spectrum's encoding: two equal pulses for each bit, after any pulses of `sync`.
    Bits {
        sync: Option<[u16; 2]>,
        pulses: [u16; 2],
        bits: Bits<'a>,
    },
    /// The MSX's encoding: the length and number of the pulses of a 0 and a 1, and framed bytes.
    Bytes {
        pulses: [(u16, u16); 2],
        framing: u8,
        bytes: &'a [u8],
    },
    /// A bit for the level of each sample.
    Samples {
        ticks: u16,
        bits: Bits<'a>,
    },
    /// The number of samples in each pulse, as a CSW file has them.
    Runs {
        rate: u32,
        count: u32,
        is_packed: bool,
        runs: &'a [u8],
    },
    /// A leader that gives each symbol a count, then bits that choose among other symbols.
    Symbols {
        leader: (Alphabet<'a>, Fields<'a>),
        alphabet: Alphabet<'a>,
        count: u32,
        bits: &'a [u8],
    },
    Level(bool),
}

/// Bits, the highest of each byte first.
#[derive(Clone, Copy)]
struct Bits<'a> {
    bytes: &'a [u8],
    count: usize,
}

impl<'a> Bits<'a> {
    fn new(bytes: &'a [u8], in_last_byte: u8) -> Self {
        let unused = if (1..8).contains(&in_last_byte) { 8 - in_last_byte } else { 0 };
        Self { bytes, count: (bytes.len() * 8).saturating_sub(unused.into()) }
    }

    fn iter(self) -> impl Iterator<Item = bool> + use<'a> {
        (0..self.count).map(move |at| self.bytes[at / 8] << (at % 8) >= 0x80)
    }
}

/// Symbols, each of which is a byte about its first level and then a few pulses.
#[derive(Clone, Copy)]
struct Alphabet<'a> {
    table: &'a [u8],
    pulses: u8,
    size: usize,
}

impl<'a> Alphabet<'a> {
    /// The table is absent if no symbol is played.
    fn read(fields: &mut Fields<'a>, (played, pulses, size): (u32, u8, u8)) -> Option<Self> {
        let size = if size == 0 { 256 } else { size.into() };
        let table_size = if played == 0 { 0 } else { size * (1 + 2 * usize::from(pulses)) };
        Some(Self { table: fields.bytes(table_size)?, pulses, size })
    }

    fn symbol(self, number: usize) -> Option<Fields<'a>> {
        self.table.chunks(1 + 2 * usize::from(self.pulses)).nth(number).map(Fields)
    }

    fn most_pulses(self, symbols: u64) -> u64 {
        symbols * u64::from(self.pulses.max(1))
    }
}

/// Each symbol of a leader, with how often it is played.
fn repeats(mut fields: Fields) -> impl Iterator<Item = (u8, u16)> {
    std::iter::from_fn(move || Some((fields.byte()?, fields.word()?)))
}

impl<'a> Sound<'a> {
    /// `None` if the block is too short for its fields.
    pub fn of(Block { id, body: mut f }: Block<'a>) -> Option<Self> {
        let (mut leader, mut pause_ms) = ((0, 0), 0);
        let data = match id {
            0x10 => {
                pause_ms = f.word()?;
                let bytes = f.skip(2)?.0;
                leader = (2168, if matches!(bytes, [0x80..=0xFF, ..]) { 3223 } else { 8063 });
                Data::Bits {
                    sync: Some([667, 735]),
                    pulses: [855, 1710],
                    bits: Bits::new(bytes, 8),
                }
            }
            0x11 => {
                leader.0 = f.word()?;
                let (sync, pulses) = (Some([f.word()?, f.word()?]), [f.word()?, f.word()?]);
                leader.1 = f.word()?;
                let in_last_byte = f.byte()?;
                pause_ms = f.word()?;
                Data::Bits { sync, pulses, bits: Bits::new(f.skip(3)?.0, in_last_byte) }
            }
            0x12 => {
                leader = (f.word()?, f.word()?);
                Data::None
            }
            0x13 => Data::Pulses(*f.skip(1)?),
            0x14 => {
                let (pulses, in_last_byte) = ([f.word()?, f.word()?], f.byte()?);
                pause_ms = f.word()?;
                Data::Bits { sync: None, pulses, bits: Bits::new(f.skip(3)?.0, in_last_byte) }
            }
            0x15 => {
                let ticks = f.word()?;
                pause_ms = f.word()?;
                let in_last_byte = f.byte()?;
                Data::Samples { ticks, bits: Bits::new(f.skip(3)?.0, in_last_byte) }
            }
            0x18 => {
                pause_ms = f.skip(4)?.word()?;
                let (rate, is_packed) = (f.number(3).filter(|&rate| rate > 0)?, f.byte()? == 2);
                Data::Runs { rate, is_packed, count: f.number(4)?, runs: f.0 }
            }
            0x19 => {
                pause_ms = f.skip(4)?.word()?;
                let mut shape = || Some((f.number(4)?, f.byte()?, f.byte()?));
                let (of_leader, of_data) = (shape()?, shape()?);
                let alphabet = Alphabet::read(&mut f, of_leader)?;
                let leader = (alphabet, Fields(f.bytes((of_leader.0 as usize).checked_mul(3)?)?));
                let alphabet = Alphabet::read(&mut f, of_data)?;
                Data::Symbols { leader, alphabet, count: of_data.0, bits: f.0 }
            }
            // A pause of 0 asks for the tape to be stopped, which an MSX does by itself.
            0x20 => {
                pause_ms = f.word()?;
                Data::None
            }
            0x2B => Data::Level(f.skip(4)?.byte()? != 0),
            0x4B => {
                pause_ms = f.skip(4)?.word()?;
                leader = (f.word()?, f.word()?);
                let (zero, one, counts) = (f.word()?, f.word()?, f.byte()?);
                let count = |nibble: u8| if nibble == 0 { 16 } else { nibble.into() };
                let pulses = [(zero, count(counts >> 4)), (one, count(counts & 15))];
                Data::Bytes { pulses, framing: f.byte()?, bytes: f.0 }
            }
            _ => Data::None,
        };
        Some(Self { leader, data, pause_ms })
    }

    /// A bound on the pulses that playing it makes, or on the work if that is more.
    pub fn most_pulses(&self) -> u64 {
        let of_data = match self.data {
            Data::None | Data::Level(_) => 0,
            Data::Pulses(pulses) => pulses.0.len() as u64 / 2,
            Data::Bits { bits, .. } => 2 + 2 * bits.count as u64,
            Data::Bytes { pulses: [(_, zero), (_, one)], framing, bytes } => {
                frame(0, framing).count() as u64 * u64::from(zero.max(one)) * bytes.len() as u64
            }
            Data::Samples { bits, .. } => bits.count as u64,
            // Starting to unpack is as much work as making some thousands of pulses.
            Data::Runs { count, runs, .. } => u64::from(count).max(runs.len() as u64) + 4096,
            Data::Symbols { leader, alphabet, count, .. } => {
                let in_leader = repeats(leader.1).map(|(_, count)| u64::from(count.max(1))).sum();
                leader.0.most_pulses(in_leader) + alphabet.most_pulses(count.into())
            }
        };
        of_data + u64::from(self.leader.1)
    }
}

/// A byte with its start and stop bits. From the top, `framing` has the number (2 bits) and value
/// of the start bits, the same for the stop bits, a spare bit, and whether the high bit is first.
fn frame(byte: u8, framing: u8) -> impl Iterator<Item = bool> {
    let padding = |field: u8| std::iter::repeat_n(field & 1 != 0, (field >> 1 & 3).into());
    let byte = if framing & 1 == 0 { byte } else { byte.reverse_bits() };
    let bits = (0..8).map(move |bit| byte >> bit & 1 != 0);
    padding(framing >> 5).chain(bits).chain(padding(framing >> 2))
}

#[derive(Default)]
pub struct SignalWriter {
    signal: Signal,
    ticks: u64,
    /// The level of the next pulse.
    is_high: bool,
}

impl SignalWriter {
    /// Each edge is converted from the ticks since the start, so that no error adds up.
    pub fn position(&self) -> u64 {
        let (seconds, ticks) = (self.ticks / TICK_HZ, self.ticks % TICK_HZ);
        seconds * CLOCK_HZ + (ticks * CLOCK_HZ + TICK_HZ / 2) / TICK_HZ
    }

    pub fn pulse_count(&self) -> u64 {
        self.signal.count()
    }

    /// `None` if the block's data are not what its fields say.
    pub fn play(&mut self, sound: &Sound) -> Option<()> {
        self.tone(sound.leader);
        match sound.data {
            Data::None => {}
            Data::Level(is_high) => self.is_high = is_high,
            Data::Pulses(pulses) => pulses.words().for_each(|ticks| self.pulse(ticks.into())),
            Data::Bits { sync, pulses, bits } => {
                sync.into_iter().flatten().for_each(|ticks| self.pulse(ticks.into()));
                bits.iter().for_each(|bit| self.tone((pulses[usize::from(bit)], 2)));
            }
            Data::Bytes { pulses, framing, bytes } => {
                let bits = bytes.iter().flat_map(|&byte| frame(byte, framing));
                bits.for_each(|bit| self.tone(pulses[usize::from(bit)]));
            }
            Data::Samples { ticks, bits } => {
                for is_high in bits.iter() {
                    self.is_high = is_high;
                    self.hold(ticks.into());
                }
            }
            Data::Runs { rate, count, is_packed: false, runs } => self.runs(rate, count, runs)?,
            Data::Runs { rate, count, runs, .. } => {
                self.runs(rate, count, std::io::BufReader::new(ZlibDecoder::new(runs)))?;
            }
            Data::Symbols { leader, alphabet, count, bits } => {
                for (number, count) in repeats(leader.1) {
                    let symbol = leader.0.symbol(number.into())?;
                    (0..count).try_for_each(|_| self.symbol(symbol))?;
                }
                let mut bits = Bits::new(bits, 8).iter();
                for _ in 0..count {
                    let number = (0..alphabet.size.next_power_of_two().ilog2())
                        .try_fold(0, |number, _| Some(number << 1 | usize::from(bits.next()?)))?;
                    self.symbol(alphabet.symbol(number)?)?;
                }
            }
        }
        if sound.pause_ms > 0 {
            // The first millisecond gives the last pulse its closing edge.
            self.hold(TICKS_PER_MS);
            self.is_high = false;
            self.hold(u64::from(sound.pause_ms - 1) * TICKS_PER_MS);
        }
        Some(())
    }

    /// `None` if nothing but pauses was played.
    pub fn finish(mut self) -> Option<Signal> {
        self.signal.push_edge(self.position());
        (self.signal.count() > 2).then_some(self.signal)
    }

    fn hold(&mut self, ticks: u64) {
        // A tape that is this long will be refused, and must not overflow before that.
        if ticks > 0 && self.ticks <= MAX_LENGTH {
            self.signal.set_level(self.position(), self.is_high);
            self.ticks += ticks.min(MAX_LENGTH);
        }
    }

    fn pulse(&mut self, ticks: u64) {
        self.hold(ticks);
        self.is_high = !self.is_high;
    }

    fn tone(&mut self, (ticks, count): (u16, u16)) {
        (0..count).for_each(|_| self.pulse(ticks.into()));
    }

    fn symbol(&mut self, mut symbol: Fields) -> Option<()> {
        self.is_high = match symbol.byte()? & 3 {
            0 => self.is_high,
            1 => !self.is_high,
            forced => forced == 3,
        };
        symbol.words().take_while(|&ticks| ticks > 0).for_each(|ticks| self.pulse(ticks.into()));
        Some(())
    }

    fn runs(&mut self, rate: u32, count: u32, mut runs: impl Read) -> Option<()> {
        let mut remainder = 0;
        for _ in 0..count {
            let mut samples = [0; 4];
            runs.read_exact(&mut samples[..1]).ok()?;
            if samples[0] == 0 {
                runs.read_exact(&mut samples).ok()?;
            }
            remainder += u64::from(u32::from_le_bytes(samples)) * TICK_HZ;
            self.pulse(remainder / u64::from(rate));
            remainder %= u64::from(rate);
        }
        // Unlike other blocks, this one leaves the level of its last pulse.
        self.is_high ^= count > 0;
        Some(())
    }
}
