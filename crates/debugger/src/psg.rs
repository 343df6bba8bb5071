//! What the PSG's registers mean, for the text view and the live view of them.

use msx1_machine::CLOCK_HZ;

pub const CHANNELS: [&str; 3] = ["A", "B", "C"];

// The registers' numbers. A period of two bytes has its low one first.
pub const NOISE_PERIOD: usize = 6;
pub const MIXER: usize = 7;
/// Channel A's. Those of B and C follow.
pub const VOLUME: usize = 8;
pub const ENVELOPE_PERIOD: usize = 11;
pub const ENVELOPE_SHAPE: usize = 13;

/// The rate of a tone or of the noise. A period of 0 counts as 1.
pub fn hertz(period: u16) -> f64 {
    // The PSG's clock is half the CPU's, and it divides that by 16.
    CLOCK_HZ as f64 / 32.0 / f64::from(period.max(1))
}

#[derive(Clone, Copy)]
pub struct Registers(pub [u8; 16]);

/// The settings of one of the three channels.
pub struct Channel {
    pub period: u16,
    pub has_tone: bool,
    pub has_noise: bool,
    /// From 0 to 15, or `None` if it follows the envelope.
    pub volume: Option<u8>,
}

impl Registers {
    fn word(self, low: usize) -> u16 {
        u16::from_le_bytes([self.0[low], self.0[low + 1]])
    }

    pub fn channel(self, index: usize) -> Channel {
        let [has_tone, has_noise] = [index, 3 + index].map(|bit| self.0[MIXER] >> bit & 1 == 0);
        let volume = Some(self.0[VOLUME + index] & 0x1F).filter(|&level| level < 16);
        Channel { period: self.word(2 * index) & 0x0FFF, has_tone, has_noise, volume }
    }

    pub fn noise_period(self) -> u16 {
        (self.0[NOISE_PERIOD] & 0x1F).into()
    }

    pub fn envelope_period(self) -> u16 {
        self.word(ENVELOPE_PERIOD)
    }

    /// How long the envelope takes to rise or to fall once.
    pub fn ramp_milliseconds(self) -> f64 {
        16_000.0 / hertz(self.envelope_period())
    }

    pub fn envelope_shape(self) -> u8 {
        self.0[ENVELOPE_SHAPE] & 0x0F
    }

    pub fn envelope_in_words(self) -> &'static str {
        match self.envelope_shape() {
            0..=3 | 9 => "falls, then silent",
            4..=7 | 15 => "rises, then silent",
            8 => "falls again and again",
            10 => "falls and rises in turn",
            11 => "falls, then full",
            12 => "rises again and again",
            13 => "rises, then full",
            _ => "rises and falls in turn",
        }
    }
}
