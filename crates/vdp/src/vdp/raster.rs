//! Moves the beam, line by line or through part of a line.

use std::ops::Range;

use super::{Scene, State, Vdp};
use crate::beam::{ACTIVE_LINES, Dot, LINE_DOTS, VISIBLE, WORK, clip};
use crate::painter::Lines;
use crate::{Position, Time};

/// What the sprite unit calls the line before line 0.
const LINE_BEFORE_THE_FIRST: u8 = 255;

/// Builds the [`Scene`] from single fields, so that the sprite unit can be changed beside it.
macro_rules! scene {
    ($vdp:ident, $mode:expr) => {
        Scene {
            chip: $vdp.state.chip,
            mode: $mode,
            registers: $vdp.state.registers,
            vram: &$vdp.state.vram,
            roster: &$vdp.roster,
        }
    };
}

impl State {
    #[inline]
    fn frame_flag_at(&self, dot: Dot) -> bool {
        let time: Time = dot * 2 / 3;
        self.frame_flag.is_set(time)
    }
}

impl Vdp {
    /// Brings the beam as far as it must come before the byte at `address` changes at `dot`.
    #[inline(never)]
    pub(super) fn sweep_for_write(&mut self, dot: Dot, address: usize) {
        if self.state.registers.is_sprite_data(address) {
            self.sweep_to(dot);
        } else if self.drawing {
            let Position { line, x } = self.state.standard.locate(dot, WORK.start);
            let reads_it = |mode| {
                Lines::reading(self.state.chip, self.state.registers, mode, address).contains(line)
            };
            let end = if self.state.display_at(dot).is_some_and(reads_it) {
                dot
            } else {
                dot.saturating_sub((x - WORK.start) as Dot)
            };
            if end > self.beam {
                self.sweep_to(end);
            }
        }
    }

    /// Does the work of every pixel clock before `end`.
    pub(super) fn sweep_to(&mut self, end: Dot) {
        let lines = self.state.standard.lines();
        let Position { mut line, mut x } = self.state.standard.locate(self.beam, WORK.start);
        while self.beam + (WORK.end - x) as Dot <= end {
            let count = if x == WORK.start {
                self.sweep_lines(line, ((end - self.beam) / LINE_DOTS as Dot) as usize)
            } else {
                self.sweep_part(line, x..WORK.end);
                1
            };
            self.beam += (WORK.start + count * LINE_DOTS - x) as Dot;
            (line, x) = (if line + count == lines { 0 } else { line + count }, WORK.start);
        }
        if self.beam < end {
            let length = (end - self.beam) as usize;
            self.sweep_part(line, x..x + length);
            (self.beam, x) = (end, x + length);
        }
        if line > ACTIVE_LINES && line + 1 < lines {
            self.resting_until =
                self.beam + ((lines - 1 - line) * LINE_DOTS + WORK.start - x) as Dot;
        }
    }

    /// Sweeps `line`, or skips up to `most` lines of this frame from it. Returns how many.
    #[inline]
    fn sweep_lines(&mut self, line: usize, most: usize) -> usize {
        let skipped = if self.drawing || self.beam < self.state.next_latch {
            0
        } else {
            self.skip_lines(line, most)
        };
        if skipped == 0 {
            self.sweep(line, WORK);
        }
        skipped.max(1)
    }

    #[inline]
    fn skip_lines(&mut self, line: usize, most: usize) -> usize {
        let last = self.state.standard.lines() - 1;
        match self.state.registers.display().filter(|mode| !mode.is_text()) {
            Some(mode) if line <= ACTIVE_LINES => {
                let end = (line + most.min(ACTIVE_LINES)).min(ACTIVE_LINES).saturating_sub(2);
                let frame_flag = self.state.frame_flag_at(self.beam);
                self.state.sprites.skip_uneventful(
                    &scene!(self, mode),
                    line as u8..end as u8,
                    frame_flag,
                )
            }
            _ => {
                let count = most.min(last - line);
                (0..count.min(2)).for_each(|_| self.state.sprites.start_line(false));
                count
            }
        }
    }

    #[inline(never)]
    fn sweep_part(&mut self, line: usize, span: Range<usize>) {
        self.sweep(line, span);
    }

    /// Inlined for a whole line, all the tests of `span` fold away.
    #[inline(always)]
    fn sweep(&mut self, line: usize, span: Range<usize>) {
        let scene = self.state.display_at(self.beam).map(|mode| scene!(self, mode));

        // Like openMSX, we let the last active line scan for line 192, which nobody sees.
        let sprite_line = match line {
            ..=ACTIVE_LINES => Some(line as u8),
            _ => (line + 1 == self.state.standard.lines()).then_some(LINE_BEFORE_THE_FIRST),
        };
        let sprite_work = scene.as_ref().filter(|scene| !scene.mode.is_text()).zip(sprite_line);
        if span.start == WORK.start {
            self.state.sprites.start_line(sprite_work.is_some() && line != ACTIVE_LINES);
        }
        if let Some((scene, sprite_line)) = sprite_work {
            let frame_flag = self.state.frame_flag_at(self.beam);
            self.state.sprites.run(scene, sprite_line, &span, frame_flag);
        }

        if self.drawing
            && let Some(row) = self.picture.row_mut(line)
        {
            match &scene {
                Some(scene) if line < ACTIVE_LINES => {
                    self.painter.paint(scene, line, &span, self.state.sprites.shown(), row);
                }
                _ => {
                    let Range { start, end } = clip(&span, VISIBLE);
                    row[start - VISIBLE.start..end - VISIBLE.start]
                        .fill(self.state.registers.backdrop());
                }
            }
        }
    }
}
