//! The registers, and the chip's public interface.
//!
//! The output goes from edge to edge: counters that are not heard are calculated, and noise is looked
//! up. `pieces_at_once_and_skipping_all_equal_the_model` in `tests/model.rs` holds all of that to a
//! model that counts every tick.

use serde::{Deserialize, Serialize};

use crate::channel::{Channel, Tone};
use crate::counter::{Counter, NEVER, TICK_LENGTH, Tick};
use crate::envelope::Envelope;
use crate::noise::Noise;
use crate::{Chip, FULL_SCALE, InvalidState, Time};

const CHANNELS: usize = 3;

const NOISE_PERIOD: usize = 6;
const ENABLE: usize = 7;
const AMPLITUDE_A: usize = 8;
const ENVELOPE_FINE: usize = 11;
const ENVELOPE_COARSE: usize = 12;
const ENVELOPE_SHAPE: usize = 13;
const PORT_A: usize = 14;
const PORT_B: usize = 15;

// The bits of R7. Those of channels B and C follow A's.
const TONE_A_OFF: u8 = 0x01;
const NOISE_A_OFF: u8 = 0x08;
const ALL_OFF: u8 = 0x3F;
// Whatever is written, A stays an input and B an output. Models differ; this choice is openMSX's.
const PORT_A_OUTPUT: u8 = 0x40;
const PORT_B_OUTPUT: u8 = 0x80;

/// The bit of an amplitude register that hands the level to the envelope.
const FOLLOW_ENVELOPE: u8 = 0x10;

/// The bits of each register that exist on the AY.
const AY_BITS: [u8; 16] = [
    0xFF, 0x0F, 0xFF, 0x0F, 0xFF, 0x0F, 0x1F, 0xFF, 0x1F, 0x1F, 0x1F, 0xFF, 0xFF, 0x0F, 0xFF, 0xFF,
];

/// What a read gives when the chip does not drive the bus.
const OPEN_BUS: u8 = 0xFF;

/// A programmable sound generator: three tones, noise, an envelope and two ports.
///
/// Bring it to the time of a write with [`run_until`](Self::run_until) or
/// [`skip_until`](Self::skip_until) first. Reads do not depend on time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Psg {
    #[serde(rename = "chip")]
    chip: Chip,
    #[serde(rename = "time")]
    time: Time,
    #[serde(rename = "registers")]
    registers: [u8; 16],
    /// The last byte latched as a register number.
    #[serde(rename = "address")]
    address: u8,
    #[serde(rename = "tones")]
    tones: [Counter; CHANNELS],
    #[serde(rename = "noise")]
    noise: Counter,
    #[serde(rename = "envelope")]
    envelope: Counter,
    /// The output as last reported.
    #[serde(rename = "level")]
    level: i32,
}

impl Psg {
    /// A chip at power-on.
    pub fn new(chip: Chip) -> Self {
        Self::cleared(chip, 0, 0)
    }

    /// Clears the registers and generators, at the time last run to.
    pub fn reset(&mut self) {
        *self = Self::cleared(self.chip, self.time, self.level);
    }

    fn cleared(chip: Chip, time: Time, level: i32) -> Self {
        let counter = Counter::start(0, time / TICK_LENGTH);
        let mut registers = [0; 16];
        registers[ENABLE] = PORT_B_OUTPUT;
        Self {
            chip,
            time,
            registers,
            address: 0,
            tones: [counter; CHANNELS],
            noise: counter,
            envelope: counter,
            level,
        }
    }

    /// Checks a deserialised chip. One that passes cannot panic.
    ///
    /// The caller should also compare [`time`](Self::time) with its own clock: a chip that is far
    /// behind has every edge in between to report.
    pub fn validate(&self) -> Result<(), InvalidState> {
        let now = self.tick();
        let counters_agree = (0..CHANNELS)
            .all(|n| self.tones[n].is_valid(self.tone_period(n), now))
            && self.noise.is_valid(self.noise_period(), now)
            && self.envelope.is_valid(self.envelope_period(), now);
        if !counters_agree {
            return Err(InvalidState("a counter disagrees with its period or clock"));
        }
        if !(0..=CHANNELS as i32 * FULL_SCALE).contains(&self.level) {
            return Err(InvalidState("the output level is out of range"));
        }
        Ok(())
    }

    /// Which make of chip this is.
    pub fn chip(&self) -> Chip {
        self.chip
    }

    /// The time last run or skipped to.
    pub fn time(&self) -> Time {
        self.time
    }

    /// Latches a register number. One above 15 deselects the chip.
    #[inline]
    pub fn select(&mut self, register: u8) {
        self.address = register;
    }

    /// The selected register, or `None` while the chip is deselected.
    #[inline]
    pub fn selected(&self) -> Option<u8> {
        (self.address < 16).then_some(self.address)
    }

    /// Writes the selected register, at the time last run to. The next run reports the step that
    /// this makes in the output.
    #[inline]
    pub fn write(&mut self, value: u8) {
        let Some(register) = self.selected().map(usize::from) else {
            return;
        };
        self.registers[register] = value;
        let now = self.tick();
        match register {
            0..NOISE_PERIOD => {
                let channel = register / 2;
                self.tones[channel].set_period(self.tone_period(channel), now);
            }
            NOISE_PERIOD => self.noise.set_period(self.noise_period(), now),
            ENABLE => self.registers[ENABLE] = (value & !PORT_A_OUTPUT) | PORT_B_OUTPUT,
            ENVELOPE_FINE | ENVELOPE_COARSE => {
                self.envelope.set_period(self.envelope_period(), now);
            }
            ENVELOPE_SHAPE => self.envelope = Counter::start(self.envelope_period(), now),
            _ => {}
        }
    }

    /// Reads the selected register, given the levels on the pins of port A.
    #[inline]
    pub fn read(&self, port_a_pins: u8) -> u8 {
        self.register(self.address, port_a_pins)
    }

    /// What a read would give with register `n` selected: 0xFF above 15.
    #[inline]
    pub fn register(&self, n: u8, port_a_pins: u8) -> u8 {
        match (usize::from(n), self.chip) {
            (16.., _) => OPEN_BUS,
            (PORT_A, _) => port_a_pins,
            (n, Chip::Ay8910) => self.registers[n] & AY_BITS[n],
            (n, Chip::Ym2149) => self.registers[n],
        }
    }

    /// The levels on the pins of port B.
    #[inline]
    pub fn port_b(&self) -> u8 {
        self.registers[PORT_B]
    }

    /// Runs up to and including `time`, and reports each change of the summed output as its
    /// T-state and its size. A time in the past counts as the time last run to.
    ///
    /// Steps are not sorted, but none is earlier than the time last run to.
    #[inline]
    pub fn run_until(&mut self, time: Time, mut on_step: impl FnMut(Time, i32)) {
        let time = time.max(self.time);
        let (before, after) = match self.steady_level() {
            Some(level) => (level, level),
            None => self.run_channels(time / TICK_LENGTH, &mut on_step),
        };
        // Writes since the last run have moved the output.
        if before != self.level {
            on_step(self.time, before - self.level);
        }
        self.time = time;
        self.level = after;
    }

    /// Reaches the same state as [`run_until`](Self::run_until) in constant time, with no report.
    #[inline]
    pub fn skip_until(&mut self, time: Time) {
        self.time = time.max(self.time);
        self.run_until(self.time, |_, _| {});
    }

    /// The sum of all steps so far, skipped ones included: 0 to 3 x [`FULL_SCALE`].
    pub fn level(&self) -> i32 {
        self.level
    }

    /// The output if no generator affects it, as when the chip is muted or plays samples.
    #[inline]
    fn steady_level(&self) -> Option<i32> {
        let [a, b, c] = [0, 1, 2].map(|n| self.registers[AMPLITUDE_A + n]);
        let level = |amplitude| Envelope::fixed(self.chip, amplitude).level;
        let gates_off = self.registers[ENABLE] & ALL_OFF == ALL_OFF;
        (gates_off && (a | b | c) & FOLLOW_ENVELOPE == 0 || a | b | c == 0)
            .then(|| level(a) + level(b) + level(c))
    }

    /// Reports the steps up to `end`, and gives the output before and after them. It is not
    /// inlined, so that playing samples, which never comes here, stays quick.
    #[inline(never)]
    fn run_channels(&self, end: Tick, on_step: &mut impl FnMut(Time, i32)) -> (i32, i32) {
        let (mut before, mut after) = (0, 0);
        for n in 0..CHANNELS {
            let (first, last) = self.run_channel(n, end, on_step);
            before += first;
            after += last;
        }
        (before, after)
    }

    #[inline]
    fn run_channel(&self, n: usize, end: Tick, on_step: &mut impl FnMut(Time, i32)) -> (i32, i32) {
        let now = self.tick();
        let amplitude = match self.registers[AMPLITUDE_A + n] {
            volume if volume & FOLLOW_ENVELOPE == 0 => Envelope::fixed(self.chip, volume),
            _ => Envelope::at(self.chip, self.registers[ENVELOPE_SHAPE], &self.envelope, now),
        };
        if amplitude.level == 0 && amplitude.next_step == NEVER {
            return (0, 0);
        }
        let enable = self.registers[ENABLE] >> n;
        let mut channel = Channel {
            tone: match enable & TONE_A_OFF {
                0 => Tone::at(&self.tones[n], now),
                _ => Tone::OFF,
            },
            noise: match enable & NOISE_A_OFF {
                0 => Noise::at(&self.noise, now),
                _ => Noise::OFF,
            },
            amplitude,
        };
        let before = channel.level();
        channel.run_until(end, on_step);
        (before, channel.level())
    }

    #[inline]
    fn tick(&self) -> Tick {
        self.time / TICK_LENGTH
    }

    fn tone_period(&self, channel: usize) -> u16 {
        u16::from_le_bytes([self.registers[2 * channel], self.registers[2 * channel + 1]]) & 0x0FFF
    }

    fn noise_period(&self) -> u16 {
        u16::from(self.registers[NOISE_PERIOD] & 0x1F)
    }

    fn envelope_period(&self) -> u16 {
        u16::from_le_bytes([self.registers[ENVELOPE_FINE], self.registers[ENVELOPE_COARSE]])
    }
}
