//! Moves the beam, line by line or through part of a line.

use std::ops::Range;

use super::{Scene, Vdp};
use crate::beam::{ACTIVE_LINES, Dot, VISIBLE, WORK, clip};
use crate::{Position, Time};

/// What the sprite unit calls the line before line 0.
const LINE_BEFORE_THE_FIRST: u8 = 255;

impl Vdp {
    /// Does the work of every pixel clock before `end`.
    pub(super) fn sweep_to(&mut self, end: Dot) {
        let standard = self.state.standard;
        let Position { mut line, mut x } = standard.locate(self.beam, WORK.start);
        while self.beam < end {
            let length = (end - self.beam).min((WORK.end - x) as Dot);
            self.sweep(line, x..x + length as usize);
            self.beam += length;
            (line, x) = (if line + 1 == standard.lines() { 0 } else { line + 1 }, WORK.start);
        }
    }

    #[inline]
    fn sweep(&mut self, line: usize, span: Range<usize>) {
        let display = self.state.display_at(self.beam);
        let state = &mut self.state;
        let (chip, registers) = (state.chip, state.registers);
        let scene = display.map(|mode| Scene { chip, mode, registers, vram: &state.vram });

        // Like openMSX, we let the last active line scan for line 192, which nobody sees.
        let sprite_line = match line {
            ..=ACTIVE_LINES => Some(line as u8),
            _ => (line + 1 == state.standard.lines()).then_some(LINE_BEFORE_THE_FIRST),
        };
        let sprite_work = scene.as_ref().filter(|scene| !scene.mode.is_text()).zip(sprite_line);
        if span.start == WORK.start {
            state.sprites.start_line(sprite_work.is_some() && line != ACTIVE_LINES);
        }
        if let Some((scene, sprite_line)) = sprite_work {
            let now: Time = self.beam * 2 / 3;
            state.sprites.run(scene, sprite_line, &span, state.frame_flag.is_set(now));
        }

        if self.drawing
            && let Some(row) = self.picture.row_mut(line)
        {
            match &scene {
                Some(scene) if line < ACTIVE_LINES => {
                    self.painter.paint(scene, line, &span, state.sprites.shown(), row);
                }
                _ => {
                    let Range { start, end } = clip(&span, VISIBLE);
                    row[start - VISIBLE.start..end - VISIBLE.start].fill(registers.backdrop());
                }
            }
        }
    }
}
