//! What RAM holds at power-on.

use std::fmt;
use std::str::FromStr;

use sha1::{Digest, Sha1};

/// What RAM holds at power-on. Real machines differ, and some programs only work on one kind.
/// It is written as `ff`, `00` or `random:SEED`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RamFill {
    /// Every byte is 0xFF. As the default, it is a choice.
    #[default]
    Ones,
    /// Every byte is 0.
    Zeros,
    /// Noise, which this seed decides.
    Random(u64),
}

/// Text that names no [`RamFill`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("RAM is filled with ff, 00 or random:SEED, where SEED is a whole number")]
#[non_exhaustive]
pub struct UnknownRamFill;

impl RamFill {
    pub(crate) fn apply(self, ram: &mut [u8]) {
        match self {
            Self::Ones => ram.fill(0xFF),
            Self::Zeros => ram.fill(0),
            // A hash is noisy enough, and unlike a library's generator it can never change.
            Self::Random(seed) => (0_u64..).zip(ram.chunks_mut(20)).for_each(|(index, bytes)| {
                let hash = Sha1::digest([seed, index].map(u64::to_le_bytes).as_flattened());
                bytes.copy_from_slice(&hash[..bytes.len()]);
            }),
        }
    }
}

impl FromStr for RamFill {
    type Err = UnknownRamFill;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().to_ascii_lowercase().trim_start_matches("0x") {
            "ff" => Ok(Self::Ones),
            "00" | "0" => Ok(Self::Zeros),
            other => {
                let seed = other.strip_prefix("random:").and_then(|seed| seed.parse().ok());
                seed.map(Self::Random).ok_or(UnknownRamFill)
            }
        }
    }
}

impl fmt::Display for RamFill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ones => f.write_str("ff"),
            Self::Zeros => f.write_str("00"),
            Self::Random(seed) => write!(f, "random:{seed}"),
        }
    }
}
