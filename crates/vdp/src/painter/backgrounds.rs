//! Most lines have the same tiles as in the frame before, so their pixels are kept.

use std::array;

use super::tiles::{TEXT, TILES};
use crate::beam::{ACTIVE, ACTIVE_LINES};
use crate::memory::Table;
use crate::{Chip, Mode, Registers, VRAM_SIZE};

/// A set of active lines: a word for each third of the screen, and in it a byte for each tile row.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Lines([u64; 3]);

impl Lines {
    const ALL: Self = Self([!0; 3]);

    #[inline]
    pub fn contains(&self, line: usize) -> bool {
        self.0.get(line / 64).is_some_and(|third| third >> (line % 64) & 1 != 0)
    }
}

pub(super) type Background = [u8; ACTIVE.end - ACTIVE.start];

/// The active part of each line, without sprites, under the present registers.
#[derive(Clone, Debug)]
pub(crate) struct Backgrounds {
    rows: Box<[Background; ACTIVE_LINES]>,
    fresh: Lines,
    registers: Registers,
    mode: Mode,
    /// For each 2 KB of VRAM, the top lines of the tiles whose patterns or colours may be there.
    readers: [Lines; VRAM_SIZE / Table::SIZE],
}

impl Backgrounds {
    pub fn new(chip: Chip, registers: Registers) -> Self {
        let rows = Box::new([[0; _]; _]);
        let mut backgrounds = Self {
            rows,
            fresh: Lines::default(),
            registers,
            mode: registers.mode(),
            readers: Default::default(),
        };
        backgrounds.follow(chip, registers);
        backgrounds
    }

    /// Starts afresh under other registers.
    pub fn follow(&mut self, chip: Chip, registers: Registers) {
        (self.fresh, self.registers, self.readers) =
            (Lines::default(), registers, Default::default());
        let mode = registers.mode();
        self.mode = mode;
        for third in 0..3 {
            let colours = Table::colours(chip, registers, 64 * third);
            let patterns = Table::patterns(chip, registers, mode, 64 * third);
            for table in [if mode == Mode::Graphics2 { colours } else { patterns }, patterns] {
                self.readers[table.address(0) / Table::SIZE].0[third] = u64::from_le_bytes([1; 8]);
            }
        }
    }

    /// The lines whose tiles may depend on the byte at `address`.
    #[inline]
    pub fn lines_reading(&self, address: usize) -> Lines {
        let mode = self.mode;
        if mode == Mode::Graphics1 && address & !0x1F == self.registers.colour_table() {
            return Lines::ALL;
        }
        let in_each_tile = if mode.is_multicolour() { 0xFF } else { 1 << (address % 8) };
        let tops = self.readers[address % VRAM_SIZE / Table::SIZE];
        let mut lines = Lines(tops.0.map(|tops| tops * in_each_tile));
        let name = address.wrapping_sub(self.registers.name_table());
        let row = if mode.is_text() { name / TEXT.columns } else { name / TILES.columns };
        if let Some(third) = lines.0.get_mut(row / 8) {
            *third |= 0xFF << (row % 8 * 8);
        }
        lines
    }

    /// The background of `line`, which `paint` makes if none is kept.
    #[inline(always)]
    pub(super) fn get(&mut self, line: usize, paint: impl FnOnce(&mut Background)) -> &Background {
        if !self.fresh.contains(line) {
            paint(&mut self.rows[line]);
            self.fresh.0[line / 64] |= 1 << (line % 64);
        }
        &self.rows[line]
    }

    /// Forgets the lines that may depend on the byte at `address`.
    #[inline]
    pub fn forget(&mut self, address: usize) {
        let lines = self.lines_reading(address);
        self.fresh = Lines(array::from_fn(|third| self.fresh.0[third] & !lines.0[third]));
    }
}
