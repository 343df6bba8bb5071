//! The kinds of cartridge board, and how each decodes addresses.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::BLOCK;

/// How a cartridge presents its ROM to the CPU.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Mapper {
    /// Up to 64 KB at one place, with 0xFF around it.
    Plain,
    /// Up to 64 KB that repeat through the slot, as on most boards without banks.
    Mirrored,
    /// Konami's 8 KB banks, the first of them fixed.
    Konami,
    /// Konami's 8 KB banks with the SCC sound chip.
    KonamiScc,
    /// ASCII's 8 KB banks.
    Ascii8,
    /// ASCII's 16 KB banks.
    Ascii16,
}

impl Mapper {
    /// Every mapper.
    pub const ALL: &'static [Self] =
        &[Self::Plain, Self::Mirrored, Self::Konami, Self::KonamiScc, Self::Ascii8, Self::Ascii16];

    /// The name that [`Display`](fmt::Display) prints.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Mirrored => "mirrored",
            Self::Konami => "konami",
            Self::KonamiScc => "konami-scc",
            Self::Ascii8 => "ascii8",
            Self::Ascii16 => "ascii16",
        }
    }

    /// What other emulators call it.
    fn aliases(self) -> &'static [&'static str] {
        match self {
            Self::Plain => &["normal"],
            Self::Mirrored => &[],
            Self::Konami => &["konami4"],
            Self::KonamiScc => &["konami5", "scc"],
            Self::Ascii8 => &["asc8"],
            Self::Ascii16 => &["asc16"],
        }
    }

    /// Bytes in a bank, or `None` for a board without banks.
    pub(crate) fn bank_size(self) -> Option<usize> {
        match self {
            Self::Plain | Self::Mirrored => None,
            Self::Konami | Self::KonamiScc | Self::Ascii8 => Some(BLOCK),
            Self::Ascii16 => Some(2 * BLOCK),
        }
    }

    /// The largest image it reaches. Homebrew boards wire all eight bits of a bank register.
    pub(crate) fn capacity(self) -> usize {
        self.bank_size().map_or(0x10000, |size| 256 * size)
    }

    pub(crate) fn banks_at_reset(self) -> [u8; 4] {
        match self {
            Self::Konami | Self::KonamiScc => [0, 1, 2, 3],
            _ => [0; 4],
        }
    }

    /// The bank register that a write to `address` loads.
    pub(crate) fn register_at(self, address: u16) -> Option<usize> {
        let address = usize::from(address);
        let first_2k = address & 0x0800 == 0;
        match (self, address) {
            (Self::Konami, 0x6000..=0xBFFF) => Some(address / BLOCK - 2),
            (Self::KonamiScc, 0x5000..=0xBFFF) if first_2k && address & 0x1000 != 0 => {
                Some(address / BLOCK - 2)
            }
            (Self::Ascii8, 0x6000..=0x7FFF) => Some(address >> 11 & 3),
            (Self::Ascii16, 0x6000..=0x7FFF) if first_2k => Some(address >> 12 & 1),
            _ => None,
        }
    }

    /// The bank register that governs an 8 KB block of the address space.
    pub(crate) fn window_of(self, block: usize) -> Option<usize> {
        match (self, block) {
            // Pages 0 and 3 repeat their neighbours.
            (Self::Konami, _) => Some([0, 1, 0, 1, 2, 3, 2, 3][block]),
            // A15 is not decoded on reads.
            (Self::KonamiScc, _) => Some((block + 2) % 4),
            (Self::Ascii8, 2..=5) => Some(block - 2),
            (Self::Ascii16, 2..=5) => Some(block / 2 - 1),
            _ => None,
        }
    }
}

impl fmt::Display for Mapper {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Takes a name or an alias in any case, ignoring spaces, hyphens and underscores.
impl FromStr for Mapper {
    type Err = UnknownMapper;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let squeeze = |name: &str| name.trim().replace(['-', '_', ' '], "").to_lowercase();
        let wanted = squeeze(text);
        Self::ALL
            .iter()
            .copied()
            .find(|mapper| squeeze(mapper.name()) == wanted || mapper.aliases().contains(&&*wanted))
            .ok_or_else(|| UnknownMapper(text.to_owned()))
    }
}

/// A name that is no [`Mapper`]'s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown mapper {:?}; choose one of {}", .0, all_names())]
pub struct UnknownMapper(String);

fn all_names() -> String {
    let names: Vec<_> = Mapper::ALL.iter().map(|mapper| mapper.name()).collect();
    names.join(", ")
}
