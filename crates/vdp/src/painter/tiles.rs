//! Fetches and paints the tiles.
//!
//! A name, its colours and its pattern are each read in their own slot, ahead of the beam, so a
//! change in mid-line shows where it would on the chip.

use std::ops::Range;

use super::Background;
use super::pixels::Palette;
use crate::Mode;
use crate::beam::{ACTIVE, events_in};
use crate::memory::TileTable;
use crate::raster::DisplayInputs;

/// How a line divides into cells, with the pixel clocks of the first one's fetches and pixels.
pub(crate) struct Grid {
    pub columns: usize,
    pitch: usize,
    name_slot: usize,
    pattern_slot: usize,
    left: usize,
}

pub(crate) const TILES: Grid =
    Grid { columns: 32, pitch: 8, name_slot: 53, pattern_slot: 59, left: ACTIVE.start };
pub(crate) const TEXT: Grid =
    Grid { columns: 40, pitch: 6, name_slot: 59, pattern_slot: 63, left: ACTIVE.start + 6 };
const COLOUR_SLOT: usize = 57;

/// Four pixels of foreground and then background: a multicolour block, or a bar.
const HALF_AND_HALF: u8 = 0xF0;

impl Grid {
    #[inline(always)]
    fn fetched(&self, span: &Range<usize>, slot: usize) -> Range<usize> {
        events_in(span, slot, self.pitch, self.columns)
    }

    /// The columns that have a pixel in `span`.
    #[inline(always)]
    fn shown(&self, span: &Range<usize>) -> Range<usize> {
        self.fetched(&(span.start + 1 - self.pitch..span.end), self.left)
    }

    #[inline(always)]
    pub fn cell<'a>(&self, column: usize, background: &'a mut Background) -> &'a mut [u8; 8] {
        let x = self.left - ACTIVE.start + column * self.pitch;
        background[x..].first_chunk_mut().expect("the cells are within the active area")
    }
}

/// What has been fetched for the line.
#[derive(Clone, Debug)]
pub(crate) struct Tiles {
    names: [u8; TEXT.columns],
    colours: [u8; TILES.columns],
    patterns: [u8; TEXT.columns],
    pub palette: Palette,
}

impl Tiles {
    pub fn new() -> Self {
        Self { palette: Palette::new(), names: [0; _], colours: [0; _], patterns: [0; _] }
    }

    /// Paints at least the pixels within `span`.
    #[inline(always)]
    pub fn paint(
        &mut self,
        inputs: &DisplayInputs,
        line: usize,
        span: &Range<usize>,
        background: &mut Background,
    ) {
        self.palette.set_backdrop(inputs.registers.backdrop());
        if inputs.mode.is_text() {
            self.fetch(inputs, line, span, &TEXT);
            self.paint_text(inputs, span, background);
        } else {
            self.fetch(inputs, line, span, &TILES);
            self.paint_tiles(inputs, span, background);
        }
    }

    #[inline(always)]
    fn fetch(&mut self, inputs: &DisplayInputs, line: usize, span: &Range<usize>, grid: &Grid) {
        let DisplayInputs { chip, registers, mode, vram, .. } = *inputs;
        let names = registers.name_table() + line / 8 * grid.columns;
        for column in grid.fetched(span, grid.name_slot) {
            self.names[column] = vram.get(names + column);
        }
        let coloured = TILES.fetched(span, COLOUR_SLOT);
        if mode == Mode::Graphics1 {
            for column in coloured {
                self.colours[column] = vram.get(registers.colour_group(self.names[column]));
            }
        } else if mode == Mode::Graphics2 {
            let colours = TileTable::colours(chip, registers, line);
            for column in coloured {
                self.colours[column] = vram.get(colours.address(self.names[column]));
            }
        }
        let patterns = TileTable::patterns(chip, registers, mode, line);
        for column in grid.fetched(span, grid.pattern_slot) {
            self.patterns[column] = vram.get(patterns.address(self.names[column]));
        }
    }

    #[inline(always)]
    fn paint_tiles(
        &self,
        inputs: &DisplayInputs,
        span: &Range<usize>,
        background: &mut Background,
    ) {
        for column in TILES.shown(span) {
            let (pattern, colours) = if inputs.mode.is_multicolour() {
                (HALF_AND_HALF, self.patterns[column])
            } else {
                (self.patterns[column], self.colours[column])
            };
            *TILES.cell(column, background) = self.palette.tile(pattern, colours);
        }
    }

    /// Paints eight pixels for each cell of six. The next cell, or the border, covers the extra two.
    #[inline(always)]
    fn paint_text(&self, inputs: &DisplayInputs, span: &Range<usize>, background: &mut Background) {
        let colours = inputs.registers.0[7];
        for column in TEXT.shown(span) {
            let pattern =
                if inputs.mode == Mode::Bars { HALF_AND_HALF } else { self.patterns[column] };
            *TEXT.cell(column, background) = self.palette.tile(pattern, colours);
        }
        paint_text_margins(inputs, background);
    }
}

/// Fills the part of the active area that forty columns of text leave free.
#[inline(always)]
pub(crate) fn paint_text_margins(inputs: &DisplayInputs, background: &mut Background) {
    let left = TEXT.left - ACTIVE.start;
    background[..left].fill(inputs.registers.backdrop());
    background[left + TEXT.columns * TEXT.pitch..].fill(inputs.registers.backdrop());
}
