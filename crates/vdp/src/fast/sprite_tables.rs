//! The sprite tables, found once for a run of active lines.

use std::ops::Range;

use super::sprite_index::{SpriteIndex, sprite_numbers};
use crate::Registers;
use crate::raster::DisplayInputs;
use crate::sprites::{COUNT, LineSprites, PER_LINE, SpriteRow, cloning};

/// How many lines below its own place a cloned sprite can show, on an active line.
const CLONE_SHIFTS: [u8; 3] = [0, 64, 128];

pub(super) struct SpriteTables<'a> {
    attributes: &'a [[u8; 4]; COUNT],
    patterns: &'a [u8; 0x800],
    sprite_index: &'a SpriteIndex,
    registers: Registers,
    is_cloning: bool,
}

impl<'a> SpriteTables<'a> {
    #[inline]
    pub fn new(inputs: &DisplayInputs<'a>, sprite_index: &'a SpriteIndex) -> Self {
        let DisplayInputs { registers, vram, .. } = *inputs;
        let attributes = vram.0[registers.sprite_attribute_table()..].as_chunks().0.first_chunk();
        let patterns = vram.0[registers.sprite_pattern_table()..].first_chunk();
        let (attributes, patterns) = attributes.zip(patterns).expect("the tables are within VRAM");
        Self { attributes, patterns, sprite_index, registers, is_cloning: cloning::applies(inputs) }
    }

    /// The sprites on the line after `line`, clones included. There may be over four.
    #[inline(always)]
    pub fn on_line(&self, line: u8) -> u32 {
        if !self.is_cloning {
            return self.sprite_index.on_line(line);
        }
        let shifted = CLONE_SHIFTS.map(|shift| self.sprite_index.on_line(line.wrapping_sub(shift)));
        sprite_numbers(shifted.into_iter().fold(0, |all, set| all | set))
            .filter(|&number| {
                self.scanned_row(number, line).y_offset < self.registers.sprite_height()
            })
            .fold(0, |found, number| found | 1 << number)
    }

    /// Advances `lines` past the first whose scan finds any of `sprites`, and returns that line.
    #[inline(always)]
    pub fn next_line_with(&self, lines: &mut Range<u8>, sprites: u32) -> Option<u8> {
        if self.is_cloning {
            lines.find(|&line| self.on_line(line) & sprites != 0)
        } else {
            lines.find(|&line| self.sprite_index.on_line(line) & sprites != 0)
        }
    }

    /// A sprite as the scan during `line` finds it, with no pixels yet.
    #[inline(always)]
    fn scanned_row(&self, number: u8, line: u8) -> SpriteRow {
        let [y, x, name, attribute] = self.attributes[usize::from(number) % COUNT];
        let y_offset = cloning::y_offset(self.is_cloning, self.registers, number, line, y);
        SpriteRow { number, y_offset, x, name, attribute, pattern: [0; 2] }
    }

    /// Fetches the first four of the sprites that the scan during `line` has `found`.
    #[inline(always)]
    pub fn fetch(&self, found: u32, line: u8, sprites: &mut LineSprites) {
        *sprites = LineSprites::default();
        for (place, number) in sprites.rows.iter_mut().zip(sprite_numbers(found)) {
            let mut row = self.scanned_row(number, line);
            let read = |offset| self.patterns[offset % self.patterns.len()];
            row.fetch_pattern(self.registers, [true; 2], read);
            *place = row;
            sprites.count += 1;
        }
    }

    /// Whether any two of the first four of `sprites` share a column.
    #[inline(always)]
    pub fn share_a_column(&self, sprites: u32) -> bool {
        let width = usize::from(self.registers.sprite_height());
        let mut lefts = [0; PER_LINE];
        sprite_numbers(sprites).take(PER_LINE).enumerate().any(|(count, number)| {
            lefts[count] = self.scanned_row(number, 0).left();
            lefts[..count].iter().any(|left| left.abs_diff(lefts[count]) < width)
        })
    }
}
