//! Moves the beam, line by line or through part of a line.

use std::ops::Range;

use super::{Scene, State, Vdp};
use crate::beam::{ACTIVE_LINES, Dot, LINE_DOTS, VISIBLE, WORK, clip};
use crate::sprites::Sprites;
use crate::{Mode, Position, Time};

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
            let is_read = match self.state.display_at(dot) {
                Some(mode) if mode == self.state.registers.mode() => {
                    self.painter.backgrounds.lines_reading(address).contains(line)
                }
                display => display.is_some(),
            };
            let end = if is_read { dot } else { dot.saturating_sub((x - WORK.start) as Dot) };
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
                self.sweep(line, x..WORK.end);
                1
            };
            self.beam += (WORK.start + count * LINE_DOTS - x) as Dot;
            (line, x) = (if line + count == lines { 0 } else { line + count }, WORK.start);
        }
        if self.beam < end {
            let length = (end - self.beam) as usize;
            self.sweep(line, x..x + length);
            (self.beam, x) = (end, x + length);
        }
        if line > ACTIVE_LINES && line + 1 < lines {
            self.resting_until =
                self.beam + ((lines - 1 - line) * LINE_DOTS + WORK.start - x) as Dot;
        }
    }

    /// Sweeps from one to `most` whole lines of this frame, from `line`. Returns how many.
    #[inline]
    fn sweep_lines(&mut self, line: usize, most: usize) -> usize {
        let count = if self.beam < self.state.next_latch {
            0
        } else {
            match self.state.registers.display() {
                Some(mode) if line < ACTIVE_LINES && !mode.is_text() => {
                    self.sweep_active(mode, line..ACTIVE_LINES.min(line + most))
                }
                Some(_) if line == ACTIVE_LINES || line < ACTIVE_LINES && self.drawing => 0,
                _ => self.sweep_empty(line..(line + most).min(self.state.standard.lines() - 1)),
            }
        };
        if count == 0 {
            self.sweep(line, WORK);
        }
        count.max(1)
    }

    /// Sweeps active `lines` of a mode with sprites, and says how many.
    #[inline(never)]
    fn sweep_active(&mut self, mode: Mode, lines: Range<usize>) -> usize {
        let (scene, frame_flag) = (scene!(self, mode), self.state.frame_flag_at(self.beam));
        let rows = self.picture.active_rows_mut();
        let paint = |line: u8, sprites: &Sprites| {
            let line = usize::from(line);
            self.painter.paint_line(&scene, line, sprites.shown(), &mut rows[line]);
        };
        let numbers = lines.start as u8..lines.end as u8;
        self.state.sprites.run_whole_lines(
            &scene,
            numbers,
            frame_flag,
            self.drawing.then_some(paint),
        );
        lines.len()
    }

    /// Sweeps `lines` that have neither tiles to draw nor sprites, and says how many.
    #[inline]
    fn sweep_empty(&mut self, lines: Range<usize>) -> usize {
        lines.clone().take(2).for_each(|_| self.state.sprites.start_line(false));
        if self.drawing {
            for line in lines.clone() {
                if let Some(row) = self.picture.row_mut(line) {
                    row.fill(self.state.registers.backdrop());
                }
            }
        }
        lines.len()
    }

    /// The plain path, for any part of any line.
    #[inline(never)]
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
