//! The sound half of the Konami SCC (051649) and SCC+ (052539): five channels that each loop 32
//! signed samples.
//!
//! The edge cases follow the tests by De Schrijder, Pazos, NYYRIKKI and enen.

mod registers;
mod stretch;

use serde::{Deserialize, Serialize};

use crate::{InvalidState, Time};

pub(crate) use registers::Mode;
pub use registers::SccRegister;
pub(crate) use stretch::Stretch;

const WAVE_LENGTH: usize = 32;
/// A channel with this period or less does not advance.
const LONGEST_HALTED_PERIOD: u16 = 8;

// Bits of the deformation register. The first two act at once, which is a choice: openMSX waits for
// a write of the period.
const PERIOD_HIGH_ONLY: u8 = 0x01;
const PERIOD_LOW_ONLY: u8 = 0x02;
const REWIND: u8 = 0x20;
const ROTATE_ALL: u8 = 0x40;
const ROTATE_FOURTH: u8 = 0x80;

type Wave = [i8; WAVE_LENGTH];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Channel {
    #[serde(rename = "period")]
    period: u16,
    #[serde(rename = "volume")]
    volume: u8,
    #[serde(rename = "position")]
    position: u8,
    /// T-states since the current sample began.
    #[serde(rename = "elapsed")]
    elapsed: u16,
    /// Sample times volume, latched when the sample began.
    #[serde(rename = "output")]
    output: i8,
}

impl Channel {
    fn latch(&mut self, wave: &Wave) {
        self.output = scale(wave[usize::from(self.position)], self.volume);
    }

    fn advance(&mut self, samples: u64, wave: &Wave) {
        const LENGTH: u64 = WAVE_LENGTH as u64;
        self.position = ((u64::from(self.position) + samples % LENGTH) % LENGTH) as u8;
        self.latch(wave);
    }

    /// T-states to the next sample. A period that deformation has cut short ends at once.
    #[inline]
    fn remaining(&self, period: u16) -> Time {
        Time::from(period.saturating_sub(self.elapsed)) + 1
    }

    fn skip(&mut self, duration: Time, period: u16, wave: &Wave) {
        let length = Time::from(period) + 1;
        match duration.checked_sub(self.remaining(period)) {
            Some(rest) => {
                self.elapsed = (rest % length) as u16;
                self.advance(1 + rest / length, wave);
            }
            None => self.elapsed += duration as u16,
        }
    }

    /// Whether the output will stay as it is until a register is written.
    fn is_steady(&self, wave: &Wave) -> bool {
        let mut next = *self;
        next.latch(wave);
        next.output == self.output && (self.volume == 0 || *wave == [wave[0]; WAVE_LENGTH])
    }
}

/// The chip. Reads and writes take effect at the time last run to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Scc {
    #[serde(rename = "time")]
    time: Time,
    #[serde(rename = "mode")]
    mode: Mode,
    /// Outside plus mode, a write to the fourth wave goes to the fifth too.
    #[serde(rename = "waves")]
    waves: [Wave; 5],
    #[serde(rename = "channels")]
    channels: [Channel; 5],
    #[serde(rename = "enabled")]
    enabled: u8,
    #[serde(rename = "deformation")]
    deformation: u8,
    #[serde(rename = "rotating_since")]
    rotating_since: Time,
}

impl Scc {
    pub fn new(mode: Mode) -> Self {
        Self {
            time: 0,
            mode,
            waves: [[-1; WAVE_LENGTH]; 5],
            channels: [Channel { volume: 15, ..Channel::default() }; 5],
            enabled: 0,
            deformation: 0,
            rotating_since: 0,
        }
    }

    /// Resets the chip. Waves, periods and volumes are kept.
    pub fn reset(&mut self) {
        self.enabled = 0;
        self.deformation = 0;
        if self.mode == Mode::Plus {
            self.mode = Mode::Compatible;
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
    }

    pub fn time(&self) -> Time {
        self.time
    }

    /// The output, without the DAC's constant offset.
    pub fn level(&self) -> i32 {
        let heard = (0..self.channels.len()).filter(|&index| self.is_enabled(index));
        heard.map(|index| i32::from(self.channels[index].output)).sum()
    }

    /// Runs to `time`, and reports what each channel that is switched on plays, if it may change.
    pub fn run_until(&mut self, time: Time, mut on_stretch: impl FnMut(Stretch)) {
        if time <= self.time {
            return;
        }
        for index in 0..self.channels.len() {
            let period = self.period(index);
            if period <= LONGEST_HALTED_PERIOD {
                continue;
            }
            let is_enabled = self.is_enabled(index);
            let (channel, wave) = (&mut self.channels[index], &self.waves[index]);
            let (start, end) = (self.time, time);
            if is_enabled && start + channel.remaining(period) <= end && !channel.is_steady(wave) {
                on_stretch(Stretch { channel: *channel, wave: *wave, period, start, end });
            }
            channel.skip(end - start, period, wave);
        }
        self.time = time;
    }

    /// What a write to one of the chip's 256 addresses reaches.
    pub fn register(&self, offset: u8) -> Option<SccRegister> {
        self.mode.register(offset)
    }

    pub fn peek(&self, offset: u8) -> u8 {
        let Some((wave, index)) = self.mode.readable_sample(offset).map(wave_position) else {
            return 0xFF;
        };
        let turned = self.rotation_clock(wave).map_or(0, |channel| {
            (self.time - self.rotating_since) / (Time::from(self.period(channel)) + 1)
        });
        self.waves[wave][(index + turned as usize % WAVE_LENGTH) % WAVE_LENGTH] as u8
    }

    pub fn write(&mut self, register: SccRegister, value: u8) {
        match register {
            SccRegister::Wave(sample) | SccRegister::PlusWave(sample) => {
                let (wave, index) = wave_position(sample);
                let locks = if wave == 3 { ROTATE_ALL | ROTATE_FOURTH } else { ROTATE_ALL };
                if self.rotation() & locks == 0 {
                    self.waves[wave][index] = value as i8;
                    if wave == 3 && self.mode != Mode::Plus {
                        self.waves[4][index] = value as i8;
                    }
                }
            }
            SccRegister::Period(byte) => {
                self.write_period(usize::from(byte / 2), usize::from(byte % 2), value);
            }
            SccRegister::Volume(index) => self.channels[usize::from(index)].volume = value & 0x0F,
            SccRegister::Enable => self.enabled = value & 0x1F,
            SccRegister::Deformation if value != self.deformation => {
                self.deformation = value;
                self.rotating_since = self.time;
            }
            SccRegister::Deformation => {}
        }
    }

    /// Writes that bring a chip in any state to this one's settings.
    pub fn settings(&self) -> Vec<(SccRegister, u8)> {
        let (wave, count): (fn(u8) -> SccRegister, u8) = match self.mode {
            Mode::Scc => (SccRegister::Wave, 0x80),
            Mode::Compatible | Mode::Plus => (SccRegister::PlusWave, 0xA0),
        };
        let samples = self.waves.as_flattened().iter().map(|&sample| sample as u8);
        let periods = self.channels.iter().flat_map(|channel| channel.period.to_le_bytes());
        let volumes = self.channels.iter().map(|channel| channel.volume);
        let mut writes = vec![(SccRegister::Deformation, 0)];
        writes.extend((0..count).map(wave).zip(samples));
        writes.extend((0..5).map(SccRegister::Volume).zip(volumes));
        writes.extend((0..10).map(SccRegister::Period).zip(periods));
        writes.push((SccRegister::Enable, self.enabled));
        writes.push((SccRegister::Deformation, self.deformation));
        writes
    }

    pub fn validate(&self) -> Result<(), InvalidState> {
        let in_range = |channel: &Channel| {
            channel.period.max(channel.elapsed) <= 0x0FFF
                && channel.volume <= 0x0F
                && usize::from(channel.position) < WAVE_LENGTH
        };
        let valid = self.channels.iter().all(in_range)
            && self.enabled <= 0x1F
            && self.rotating_since <= self.time;
        valid.then_some(()).ok_or(InvalidState("an SCC register or counter is out of range"))
    }

    fn write_period(&mut self, index: usize, byte: usize, value: u8) {
        let channel = &mut self.channels[index];
        let mut bytes = channel.period.to_le_bytes();
        bytes[byte] = value;
        channel.period = u16::from_le_bytes(bytes) & 0x0FFF;
        channel.elapsed = 0;
        if self.deformation & REWIND != 0 {
            channel.position = 0;
            self.rotating_since = self.time;
        }
        channel.latch(&self.waves[index]);
    }

    fn is_enabled(&self, channel: usize) -> bool {
        self.enabled >> channel & 1 != 0
    }

    /// A channel's period after deformation.
    fn period(&self, channel: usize) -> u16 {
        let period = self.channels[channel].period;
        if self.deformation & PERIOD_LOW_ONLY != 0 {
            period & 0xFF
        } else if self.deformation & PERIOD_HIGH_ONLY != 0 {
            period >> 8
        } else {
            period
        }
    }

    /// The deformation bits that rotate waves. The SCC+ lacks the one for the fourth.
    fn rotation(&self) -> u8 {
        self.deformation
            & if self.mode == Mode::Scc { ROTATE_ALL | ROTATE_FOURTH } else { ROTATE_ALL }
    }

    /// If a wave is rotating, as the CPU's reads see it, the channel whose period sets the rate.
    fn rotation_clock(&self, wave: usize) -> Option<usize> {
        match (wave, self.rotation()) {
            (3, ROTATE_ALL) if self.mode != Mode::Plus => Some(4),
            (3, ROTATE_FOURTH) | (_, ROTATE_ALL) => Some(wave),
            (0..=2, bits) if bits & ROTATE_ALL != 0 => Some(wave),
            _ => None,
        }
    }
}

#[inline]
fn scale(sample: i8, volume: u8) -> i8 {
    ((i32::from(sample) * i32::from(volume)) >> 4) as i8
}

fn wave_position(sample: u8) -> (usize, usize) {
    (usize::from(sample) / WAVE_LENGTH, usize::from(sample) % WAVE_LENGTH)
}
