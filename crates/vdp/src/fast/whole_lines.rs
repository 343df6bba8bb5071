//! Sweeps runs of whole lines, during which no register or byte of VRAM changes.
//!
//! `the_shortcuts_give_what_the_plain_raster_does` in `tests.rs` holds it to the plain raster.

use std::ops::Range;

use super::FastRaster;
use super::line_painter::LinePainter;
use crate::beam::{ACTIVE_LINES, Dot, LINE_DOTS, LINE_SPAN};
use crate::raster::{DisplayInputs, LINE_BEFORE_THE_FIRST};
use crate::sprites::{Sprites, cloning};
use crate::{Mode, Position, State};

impl FastRaster {
    /// Sweeps to `end`. Parts of lines go to the plain raster.
    pub(super) fn sweep_in_whole_lines(&mut self, state: &mut State, end: Dot) {
        let lines = state.standard.lines();
        let Position { mut line, mut x } = state.standard.locate(self.plain.beam, LINE_SPAN.start);
        while self.plain.beam + (LINE_SPAN.end - x) as Dot <= end {
            let mut count = 0;
            if x == LINE_SPAN.start && self.plain.beam >= state.next_latch {
                let most = ((end - self.plain.beam) / LINE_DOTS as Dot).min(lines as Dot) as usize;
                count = self.sweep_lines(state, line..line + most);
                self.plain.beam += (count * LINE_DOTS) as Dot;
            }
            if count == 0 {
                self.plain.sweep(state, line, x..LINE_SPAN.end);
                count = 1;
            }
            (line, x) = (if line + count == lines { 0 } else { line + count }, LINE_SPAN.start);
        }
        if self.plain.beam < end {
            let start = x;
            x += (end - self.plain.beam) as usize;
            self.plain.sweep(state, line, start..x);
        }
        if line > ACTIVE_LINES && line + 1 < lines {
            self.vblank_until =
                self.plain.beam + ((lines - 1 - line) * LINE_DOTS + LINE_SPAN.start - x) as Dot;
        }
    }

    /// Sweeps as many of `lines` as one shortcut covers, and returns how many. It may be none.
    #[inline]
    fn sweep_lines(&mut self, state: &mut State, lines: Range<usize>) -> usize {
        let (first, last_of_frame) = (lines.start, state.standard.lines() - 1);
        let up_to = |end: usize| first..lines.end.min(end);
        match state.registers.display() {
            Some(mode) if first < ACTIVE_LINES && (self.plain.drawing || !mode.is_text()) => {
                self.sweep_active(state, mode, up_to(ACTIVE_LINES))
            }
            Some(mode) if mode.is_text() => self.sweep_empty(state, up_to(last_of_frame + 1)),
            Some(_) if first == ACTIVE_LINES => 0,
            Some(mode) if first == last_of_frame => self.sweep_last_line(state, mode),
            Some(_) => self.sweep_empty(state, up_to(last_of_frame)),
            None => self.sweep_empty(state, up_to(last_of_frame + 1)),
        }
    }

    /// Sweeps active `lines`, and returns how many.
    #[inline(never)]
    fn sweep_active(&mut self, state: &mut State, mode: Mode, lines: Range<usize>) -> usize {
        let State { chip, registers, ref vram, .. } = *state;
        let inputs = DisplayInputs { chip, mode, registers, vram };
        let frame_flag = state.frame_flag_at(self.plain.beam);
        let Self { plain, backgrounds, sprite_index, .. } = self;
        let mut painter = LinePainter {
            backgrounds,
            tiles: &mut plain.tiles,
            rows: plain.picture.active_rows_mut(),
        };
        let numbers = lines.start as u8..=lines.end as u8 - 1;
        if mode.is_text() {
            numbers.for_each(|line| painter.paint(&inputs, line, &[]));
            pass_lines_without_sprites(&mut state.sprites, lines.len());
        } else {
            let painter = plain.drawing.then_some(painter);
            state.sprites.run_whole_lines(&inputs, sprite_index, numbers, frame_flag, painter);
        }
        lines.len()
    }

    /// Sweeps the line that finds the sprites of line 0 and returns 1, or returns 0 if some may be
    /// clones, which the index cannot find on that line.
    #[inline(never)]
    fn sweep_last_line(&mut self, state: &mut State, mode: Mode) -> usize {
        let State { chip, registers, ref vram, .. } = *state;
        let inputs = DisplayInputs { chip, mode, registers, vram };
        if cloning::applies(&inputs) {
            return 0;
        }
        let (line, frame_flag) = (LINE_BEFORE_THE_FIRST, state.frame_flag_at(self.plain.beam));
        state.sprites.run_whole_lines(&inputs, &self.sprite_index, line..=line, frame_flag, None);
        self.paint_backdrop(state, state.standard.lines() - 1..state.standard.lines());
        1
    }

    /// Sweeps `lines` that have neither tiles to draw nor sprites, and returns how many.
    #[inline]
    fn sweep_empty(&mut self, state: &mut State, lines: Range<usize>) -> usize {
        pass_lines_without_sprites(&mut state.sprites, lines.len());
        self.paint_backdrop(state, lines.clone());
        lines.len()
    }

    #[inline]
    fn paint_backdrop(&mut self, state: &State, lines: Range<usize>) {
        if self.plain.drawing {
            for line in lines {
                if let Some(row) = self.plain.picture.row_mut(line) {
                    row.fill(state.registers.backdrop());
                }
            }
        }
    }
}

/// After two such lines the sprite unit is empty, and stays as it is.
#[inline]
fn pass_lines_without_sprites(sprites: &mut Sprites, count: usize) {
    for _ in 0..count.min(2) {
        sprites.start_line(false);
    }
}
