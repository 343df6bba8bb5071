//! A shortcut for whole active lines during which no register or VRAM byte changes. The time of
//! each read then makes no difference, so a line's scan and fetches are done at once.
//!
//! `the_shortcuts_give_what_the_plain_raster_does` in `tests.rs` holds it to the plain raster.

use std::ops::{Range, RangeInclusive};

use super::line_painter::LinePainter;
use super::sprite_index::{SpriteIndex, sprite_numbers};
use super::sprite_tables::SpriteTables;
use crate::beam::LINE_SPAN;
use crate::raster::DisplayInputs;
use crate::sprites::{COUNT, PER_LINE, Sprites};

impl Sprites {
    /// Does the sprite work of `lines`, and has `painter` draw each. With none, it skips the lines
    /// that can raise no status flag.
    #[inline(always)]
    pub(super) fn run_whole_lines(
        &mut self,
        inputs: &DisplayInputs,
        index: &SpriteIndex,
        lines: RangeInclusive<u8>,
        frame_flag: bool,
        mut painter: Option<LinePainter>,
    ) {
        let tables = SpriteTables::new(inputs, index);
        let (mut line, last) = lines.into_inner();
        self.start_line(true);
        // Which sprites are shown, and whether they are near enough to collide.
        let (mut shown, mut share_a_column) = (None, true);
        loop {
            if share_a_column {
                self.look_for_collision(inputs, &LINE_SPAN);
            }
            if let Some(painter) = &mut painter {
                painter.paint(inputs, line, self.shown());
            } else if last - line > 1 {
                // The last two lines are never skipped, since the state holds their sprites.
                line = self.first_line_with_flags(&tables, line..last - 1, frame_flag);
            }
            self.start_scan(true);
            let found = tables.on_line(line);
            let fifth = sprite_numbers(found).nth(PER_LINE);
            self.scanned_to(COUNT as u8 - 1, fifth, index.first_end(), frame_flag);
            if line == last {
                return tables.fetch(found, line, &mut self.next);
            }
            tables.fetch(found, line, &mut self.shown);
            if shown.replace(found) != Some(found) {
                share_a_column = !self.collision && tables.share_a_column(found);
            }
            line += 1;
        }
    }

    /// The first of `lines` whose scan finds sprites that may raise a flag, or else their end.
    #[inline(always)]
    fn first_line_with_flags(
        &self,
        tables: &SpriteTables,
        mut lines: Range<u8>,
        frame_flag: bool,
    ) -> u8 {
        let may_overflow = !self.fifth && !frame_flag;
        // If a set of sprites raises no flag, neither does any part of it.
        let mut without_flags = 0;
        while (may_overflow || !self.collision)
            && let Some(line) = tables.next_line_with(&mut lines, !without_flags)
        {
            let found = tables.on_line(line);
            let overflows = sprite_numbers(found).nth(PER_LINE).is_some();
            if may_overflow && overflows || !self.collision && tables.share_a_column(found) {
                return line;
            }
            without_flags = if overflows { 0 } else { found };
        }
        lines.end
    }
}
