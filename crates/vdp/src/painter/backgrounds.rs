//! Most lines have the same tiles as in the frame before, so their pixels are kept.

use std::array;

use super::{TEXT, TILES};
use crate::beam::{ACTIVE, ACTIVE_LINES};
use crate::memory::Table;
use crate::{Chip, Mode, Registers};

/// A set of active lines: a word for each third of the screen, and in it a byte for each tile row.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Lines([u64; 3]);

impl Lines {
    const ALL: Self = Self([!0; 3]);

    /// The lines whose tiles may depend on the byte at `address`.
    #[inline]
    pub fn reading(chip: Chip, registers: Registers, mode: Mode, address: usize) -> Self {
        if mode == Mode::Graphics1 && address & !0x1F == registers.colour_table() {
            return Self::ALL;
        }
        let in_each_tile =
            if mode.is_multicolour() { !0 } else { u64::from_le_bytes([1 << (address % 8); 8]) };
        let mut lines = Self(array::from_fn(|third| {
            let is_read = Table::patterns(chip, registers, mode, 64 * third).is_near(address)
                || mode == Mode::Graphics2
                    && Table::colours(chip, registers, 64 * third).is_near(address);
            if is_read { in_each_tile } else { 0 }
        }));
        let name = address.wrapping_sub(registers.name_table());
        let row = if mode.is_text() { name / TEXT.columns } else { name / TILES.columns };
        if let Some(third) = lines.0.get_mut(row / 8) {
            *third |= 0xFF << (row % 8 * 8);
        }
        lines
    }

    #[inline]
    pub fn contains(self, line: usize) -> bool {
        self.0.get(line / 64).is_some_and(|third| third >> (line % 64) & 1 != 0)
    }
}

type Row = [u8; ACTIVE.end - ACTIVE.start];

/// The active part of each line, without sprites, under the present registers.
#[derive(Clone, Debug)]
pub(crate) struct Backgrounds {
    rows: Box<[Row; ACTIVE_LINES]>,
    fresh: Lines,
}

impl Backgrounds {
    pub fn new() -> Self {
        Self { rows: Box::new([[0; _]; _]), fresh: Lines::default() }
    }

    #[inline]
    pub fn get(&self, line: usize) -> Option<&Row> {
        self.fresh.contains(line).then(|| &self.rows[line])
    }

    #[inline]
    pub fn keep(&mut self, line: usize, pixels: &[u8]) {
        self.rows[line].copy_from_slice(pixels);
        self.fresh.0[line / 64] |= 1 << (line % 64);
    }

    #[inline]
    pub fn forget(&mut self, lines: Lines) {
        self.fresh = Lines(array::from_fn(|third| self.fresh.0[third] & !lines.0[third]));
    }

    pub fn forget_all(&mut self) {
        self.forget(Lines::ALL);
    }
}
