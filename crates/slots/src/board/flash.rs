//! The commands of an AMD-style flash chip. They finish at once, so polling sees them done.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::BLOCK;

/// How far a command has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Flash {
    #[default]
    Reading,
    HalfUnlocked,
    Unlocked,
    Programming,
    Erasing,
    ErasingHalfUnlocked,
    ErasingUnlocked,
}

pub(super) enum Command {
    /// Clears the bits that are 0 in the byte written.
    Program,
    /// Sets every bit of these 8 KB blocks.
    Erase(Range<usize>),
}

impl Flash {
    /// A write to `offset` in a chip of `blocks` times 8 KB.
    pub fn write(&mut self, offset: usize, value: u8, blocks: usize) -> Option<Command> {
        *self = match (std::mem::take(self), offset & 0x0FFF, value) {
            (Self::Programming, ..) => return Some(Command::Program),
            (Self::Reading, 0xAAA, 0xAA) => Self::HalfUnlocked,
            (Self::HalfUnlocked, 0x555, 0x55) => Self::Unlocked,
            (Self::Unlocked, 0xAAA, 0xA0) => Self::Programming,
            (Self::Unlocked, 0xAAA, 0x80) => Self::Erasing,
            (Self::Erasing, 0xAAA, 0xAA) => Self::ErasingHalfUnlocked,
            (Self::ErasingHalfUnlocked, 0x555, 0x55) => Self::ErasingUnlocked,
            (Self::ErasingUnlocked, 0xAAA, 0x10) => return Some(Command::Erase(0..blocks)),
            (Self::ErasingUnlocked, _, 0x30) => return Some(Command::Erase(sector_of(offset))),
            _ => Self::Reading,
        };
        None
    }
}

/// The chip has eight sectors of 8 KB, then sectors of 64 KB.
fn sector_of(offset: usize) -> Range<usize> {
    match offset / BLOCK {
        block @ ..8 => block..block + 1,
        block => block & !7..(block | 7) + 1,
    }
}
