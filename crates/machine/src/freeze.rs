//! Frozen bytes of RAM: cheats, which are put back as each frame starts.
//!
//! Refusing the CPU's writes instead would break what relies on reading back its own: the BIOS's
//! test of the RAM, and the `LDIR` with which games clear it, which would copy the frozen value over
//! all that follows.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::text::quote;
use crate::{Machine, Time};

/// A byte of RAM and the value at which it is held. It is written as `0xE000=3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FrozenByte {
    /// Its address in the RAM's slot, whichever slot the CPU sees there.
    pub address: u16,
    /// What it holds.
    pub value: u8,
}

/// Text that names no [`FrozenByte`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InvalidFrozenByte(String);

impl FrozenByte {
    /// How many a machine can have. It ignores further ones.
    pub const LIMIT: usize = 64;

    /// Reads its two numbers: decimal, or hexadecimal as `0xE0`, `$E0`, `&HE0`, `E0h` or `E0`.
    pub fn from_words(address: &str, value: &str) -> Result<Self, InvalidFrozenByte> {
        Ok(Self {
            address: parse_address(address)?,
            value: number(value, "a value from 0 to 255, or 0x00 to 0xFF")?,
        })
    }
}

pub(crate) fn parse_address(word: &str) -> Result<u16, InvalidFrozenByte> {
    number(word, "an address from 0x0000 to 0xFFFF")
}

fn number<T: TryFrom<u32>>(word: &str, expected: &str) -> Result<T, InvalidFrozenByte> {
    let text = word.trim().to_ascii_lowercase();
    let marked = ["0x", "$", "&h"].iter().find_map(|mark| text.strip_prefix(mark));
    let number = match marked.or(text.strip_suffix('h')) {
        Some(digits) => u32::from_str_radix(digits, 16),
        None => text.parse().or_else(|_| u32::from_str_radix(&text, 16)),
    };
    (number.ok().and_then(|number| number.try_into().ok()))
        .ok_or_else(|| InvalidFrozenByte(format!("expected {expected}, found {}", quote(word))))
}

impl FromStr for FrozenByte {
    type Err = InvalidFrozenByte;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let misshapen = || InvalidFrozenByte("expected ADDR=VALUE, as in 0xE000=3".into());
        let (address, value) = text.split_once('=').ok_or_else(misshapen)?;
        Self::from_words(address, value)
    }
}

impl fmt::Display for FrozenByte {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "0x{:04X}={}", self.address, self.value)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    #[serde(rename = "address")]
    address: u16,
    #[serde(rename = "value")]
    value: u8,
    /// It was left alone at the start of this frame, and so will not be at the next.
    #[serde(rename = "overdue")]
    is_overdue: bool,
}

/// The most that the entries take in a state.
pub(crate) const LARGEST_STATE: usize = 32 * (FrozenByte::LIMIT + 1);

#[derive(Clone, Default)]
pub(crate) struct Frozen {
    /// In order of address.
    pub entries: Vec<Entry>,
    /// When they are next put back, if there are any.
    pub due: Option<Time>,
}

pub(crate) fn are_valid(entries: &[Entry]) -> bool {
    entries.len() <= FrozenByte::LIMIT && entries.is_sorted_by(|a, b| a.address < b.address)
}

impl Machine {
    /// The bytes that are [frozen](crate::Action::Freeze), in order of address.
    pub fn frozen(&self) -> impl Iterator<Item = FrozenByte> {
        self.frozen.entries.iter().map(|it| FrozenByte { address: it.address, value: it.value })
    }

    pub(crate) fn freeze(&mut self, FrozenByte { address, value }: FrozenByte) {
        self.unfreeze(address);
        let entries = &mut self.frozen.entries;
        if entries.len() < FrozenByte::LIMIT {
            let place = entries.partition_point(|entry| entry.address < address);
            entries.insert(place, Entry { address, value, is_overdue: false });
            self.set_ram_byte(address, value);
            self.plan_refreeze();
        }
    }

    pub(crate) fn unfreeze(&mut self, address: u16) {
        self.frozen.entries.retain(|entry| entry.address != address);
        self.plan_refreeze();
    }

    pub(crate) fn plan_refreeze(&mut self) {
        let next_frame = (self.frame() + 1).saturating_mul(self.config.standard.frame_length());
        self.frozen.due = (!self.frozen.entries.is_empty()).then_some(next_frame);
    }

    /// A byte that HL points at may be in the middle of being tested or copied, so it waits a frame.
    #[cold]
    pub(crate) fn refreeze(&mut self) {
        for index in 0..self.frozen.entries.len() {
            let entry = &mut self.frozen.entries[index];
            entry.is_overdue = !entry.is_overdue && entry.address == self.cpu.hl();
            if let Entry { address, value, is_overdue: false } = *entry {
                self.set_ram_byte(address, value);
            }
        }
        self.plan_refreeze();
    }
}
