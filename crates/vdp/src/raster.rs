//! The beam. To *sweep* pixel clocks is to do their sprite work and draw their pixels.

use std::ops::Range;

use crate::beam::{ACTIVE_LINES, Dot, LINE_SPAN, dot_after};
use crate::memory::Vram;
use crate::painter::{self, Tiles};
use crate::schedule::Schedule;
use crate::{Chip, Mode, Picture, Position, Registers, State};

/// The sprite unit's number for the line before line 0.
pub(crate) const LINE_BEFORE_THE_FIRST: u8 = 255;

/// What the ports need of the half of the chip that makes the picture.
pub(crate) trait Raster {
    /// Does the work of every pixel clock before `end`.
    fn sweep_to(&mut self, state: &mut State, end: Dot);

    /// Changes a byte of VRAM at `dot`. The pixel clocks before it see the old byte.
    fn write_vram(&mut self, state: &mut State, dot: Dot, address: usize, value: u8);

    /// The slot that will serve a request for VRAM that is made now.
    fn next_cpu_slot(&mut self, state: &State) -> Dot;

    /// Hears that the registers, which were `old`, have changed.
    fn registers_changed(&mut self, _state: &State, _old: Registers) {}
}

/// What drawing and the sprite unit read. It holds until a register or a byte of VRAM changes.
pub(crate) struct DisplayInputs<'a> {
    pub chip: Chip,
    pub mode: Mode,
    pub registers: Registers,
    pub vram: &'a Vram,
}

/// The raster as the hardware has it.
#[derive(Clone, Debug)]
pub(crate) struct PlainRaster {
    /// The first pixel clock that has not been swept yet.
    pub beam: Dot,
    pub drawing: bool,
    pub tiles: Tiles,
    pub picture: Picture,
}

impl Raster for PlainRaster {
    fn sweep_to(&mut self, state: &mut State, end: Dot) {
        while self.beam < end {
            let Position { line, x } = state.standard.locate(self.beam, LINE_SPAN.start);
            let length = (end - self.beam).min((LINE_SPAN.end - x) as Dot);
            self.sweep(state, line, x..x + length as usize);
        }
    }

    fn write_vram(&mut self, state: &mut State, dot: Dot, address: usize, value: u8) {
        self.sweep_to(state, dot);
        state.vram.set(address, value);
    }

    fn next_cpu_slot(&mut self, state: &State) -> Dot {
        Schedule::in_force(state).slot_for(state.time)
    }
}

impl PlainRaster {
    pub fn new(state: &State) -> Self {
        let (beam, picture) = (dot_after(state.time), Picture::new(state.standard));
        Self { beam, drawing: true, tiles: Tiles::new(), picture }
    }

    /// Sweeps `span` of `line`, at whose start the beam is.
    #[inline(never)]
    pub fn sweep(&mut self, state: &mut State, line: usize, span: Range<usize>) {
        let State { chip, registers, ref vram, .. } = *state;
        let inputs =
            state.display_at(self.beam).map(|mode| DisplayInputs { chip, mode, registers, vram });

        // Like openMSX, we let the last active line scan for line 192, which nobody sees. That can
        // set 5S and C, and is a choice.
        let sprite_line = match line {
            ..=ACTIVE_LINES => Some(line as u8),
            _ => (line + 1 == state.standard.lines()).then_some(LINE_BEFORE_THE_FIRST),
        };
        let sprite_work = inputs.as_ref().filter(|inputs| !inputs.mode.is_text()).zip(sprite_line);
        if span.start == LINE_SPAN.start {
            state.sprites.start_line(sprite_work.is_some() && line != ACTIVE_LINES);
        }
        if let Some((inputs, sprite_line)) = sprite_work {
            let frame_flag = state.frame_flag_at(self.beam);
            state.sprites.run(inputs, sprite_line, &span, frame_flag);
        }

        if self.drawing
            && let Some(row) = self.picture.row_mut(line)
        {
            match &inputs {
                Some(inputs) if line < ACTIVE_LINES => {
                    let sprites = state.sprites.shown();
                    painter::paint(&mut self.tiles, inputs, line, &span, sprites, row);
                }
                _ => row[painter::columns(&span)].fill(registers.backdrop()),
            }
        }
        self.beam += (span.end - span.start) as Dot;
    }
}
