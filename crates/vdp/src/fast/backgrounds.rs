//! A cache of each line's tile pixels, since most lines are as they were in the frame before.
//!
//! `the_shortcuts_give_what_the_plain_raster_does` in `tests.rs` holds it to the plain raster.

use std::array;

use crate::beam::ACTIVE_LINES;
use crate::memory::TileTable;
use crate::painter::Background;
use crate::painter::tiles::{TEXT, TILES};
use crate::{Chip, Mode, Registers, VRAM_SIZE};

/// A set of active lines: a word for each third of the screen, and in it a byte for each tile row.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lines([u64; 3]);

impl Lines {
    const ALL: Self = Self([!0; 3]);

    #[inline]
    pub fn contains(&self, line: usize) -> bool {
        self.0.get(line / 64).is_some_and(|third| third >> (line % 64) & 1 != 0)
    }
}

/// The active part of each line, without sprites, under the present registers.
#[derive(Clone, Debug)]
pub(super) struct BackgroundCache {
    rows: Box<[Background; ACTIVE_LINES]>,
    /// The rows that are up to date.
    valid: Lines,
    tables: TableUse,
}

/// Which lines read which parts of VRAM, under one setting of the registers.
#[derive(Clone, Debug)]
struct TableUse {
    registers: Registers,
    mode: Mode,
    /// For each 2 KB of VRAM, the top lines of the tiles whose patterns or colours may be there.
    readers: [Lines; VRAM_SIZE / TileTable::SIZE],
}

impl TableUse {
    fn new(chip: Chip, registers: Registers) -> Self {
        let (mode, mut readers) = (registers.mode(), [Lines::default(); _]);
        for third in 0..3 {
            let colours = TileTable::colours(chip, registers, 64 * third);
            let patterns = TileTable::patterns(chip, registers, mode, 64 * third);
            for table in [if mode == Mode::Graphics2 { colours } else { patterns }, patterns] {
                readers[table.address(0) / TileTable::SIZE].0[third] = u64::from_le_bytes([1; 8]);
            }
        }
        Self { registers, mode, readers }
    }
}

impl BackgroundCache {
    pub fn new(chip: Chip, registers: Registers) -> Self {
        let (rows, tables) = (Box::new([[0; _]; _]), TableUse::new(chip, registers));
        Self { rows, valid: Lines::default(), tables }
    }

    /// Empties the cache, which from now on is for these registers.
    pub fn reset(&mut self, chip: Chip, registers: Registers) {
        (self.valid, self.tables) = (Lines::default(), TableUse::new(chip, registers));
    }

    /// The lines whose tiles may depend on the byte at `address`.
    #[inline]
    pub fn lines_reading(&self, address: usize) -> Lines {
        let TableUse { registers, mode, ref readers } = self.tables;
        if mode == Mode::Graphics1 && address & !0x1F == registers.colour_table() {
            return Lines::ALL;
        }
        let in_each_tile = if mode.is_multicolour() { 0xFF } else { 1 << (address % 8) };
        let tops = readers[address % VRAM_SIZE / TileTable::SIZE];
        let name = address.wrapping_sub(registers.name_table());
        let row = if mode.is_text() { name / TEXT.columns } else { name / TILES.columns };
        let named = |third| if row / 8 == third { 0xFF << (row % 8 * 8) } else { 0 };
        Lines(array::from_fn(|third| (tops.0[third] * in_each_tile) | named(third)))
    }

    /// The background of `line`, which `paint` makes if the cache has none.
    #[inline(always)]
    pub fn get(&mut self, line: usize, paint: impl FnOnce(&mut Background)) -> &Background {
        if !self.valid.contains(line) {
            paint(&mut self.rows[line]);
            self.valid.0[line / 64] |= 1 << (line % 64);
        }
        &self.rows[line]
    }

    /// Marks `lines` as out of date.
    #[inline]
    pub fn invalidate(&mut self, lines: Lines) {
        self.valid = Lines(array::from_fn(|third| self.valid.0[third] & !lines.0[third]));
    }
}
