//! The shape of lines and frames, from TI's data manual.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::Time;

/// Pixel clocks since power-on.
pub(crate) type Dot = u64;

/// T-states in a line.
pub const LINE_LENGTH: Time = 228;
pub(crate) const LINE_DOTS: usize = 342;
pub(crate) const ACTIVE_LINES: usize = 192;

/// Pixel clocks from the start of horizontal sync: the picture with its borders, and without.
pub(crate) const VISIBLE: Range<usize> = 50..334;
pub(crate) const ACTIVE: Range<usize> = 63..319;

/// The pixel clocks that belong to one line: from latching the mode and blanking, once a line, to
/// fetching the next line's last sprite, after sync. Nobody has measured the latch on a TMS part;
/// this is the V9938's.
pub(crate) const LINE_SPAN: Range<usize> = 36..36 + LINE_DOTS;

/// The first pixel clock after `time`. As a choice, the CPU and the VDP have one crystal and one phase.
#[inline]
pub(crate) fn dot_after(time: Time) -> Dot {
    time * 3 / 2 + 1
}

/// Which of `count` events, one every `pitch` pixel clocks from `first`, fall within `span`.
#[inline]
pub(crate) fn events_in(
    span: &Range<usize>,
    first: usize,
    pitch: usize,
    count: usize,
) -> Range<usize> {
    let before = |x: usize| x.saturating_sub(first).div_ceil(pitch).min(count);
    before(span.start)..before(span.end)
}

/// The part of `span` that lies within `bounds`.
#[inline]
pub(crate) fn clip(span: &Range<usize>, bounds: Range<usize>) -> Range<usize> {
    span.start.clamp(bounds.start, bounds.end)..span.end.clamp(bounds.start, bounds.end)
}

/// Where the beam is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// Lines 0 to 191 are active. The last ones of the frame are the top border.
    pub line: usize,
    /// Pixel clocks since horizontal sync began, below 342. Pixel 0 is drawn at 63.
    pub x: usize,
}

/// A television standard, which fixes the number of lines.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Standard {
    /// 262 lines, 59.92 frames a second: the TMS9918A and TMS9928A.
    #[default]
    #[serde(rename = "Ntsc")]
    Ntsc,
    /// 313 lines, 50.16 frames a second: the TMS9929A.
    #[serde(rename = "Pal")]
    Pal,
}

impl Standard {
    /// Lines in a frame.
    #[inline]
    pub const fn lines(self) -> usize {
        match self {
            Self::Ntsc => 262,
            Self::Pal => 313,
        }
    }

    /// T-states in a frame.
    #[inline]
    pub const fn frame_length(self) -> Time {
        self.lines() as Time * LINE_LENGTH
    }

    /// The width of a pixel on a television, over its height.
    pub const fn pixel_aspect(self) -> f64 {
        match self {
            Self::Ntsc => 8.0 / 7.0,
            Self::Pal => 7.375 / 5.369_317_5,
        }
    }

    /// Where the beam is at `time`. Every multiple of the frame length falls in vertical sync.
    pub fn position(self, time: Time) -> Position {
        self.locate(dot_after(time) - 1, 0)
    }

    /// The first time after `time` at which `line` begins.
    pub fn next_start_of(self, line: usize, time: Time) -> Time {
        let offset =
            ((line + self.lines() - self.first_line()) % self.lines()) as Time * LINE_LENGTH;
        let in_this_frame = time - time % self.frame_length() + offset;
        if in_this_frame > time { in_this_frame } else { in_this_frame + self.frame_length() }
    }

    /// The line at power-on. Real machines were seen to start at the end of 219 and at 242.
    /// Starting in vertical sync is a choice.
    #[inline]
    const fn first_line(self) -> usize {
        match self {
            Self::Ntsc => 220,
            Self::Pal => 244,
        }
    }

    /// Lines of border above and below the active area.
    #[inline]
    pub(crate) const fn borders(self) -> (usize, usize) {
        match self {
            Self::Ntsc => (27, 24),
            Self::Pal => (51, 51),
        }
    }

    /// The position of `dot`, for lines that are taken to run from `left` to `left + 341`.
    #[inline]
    pub(crate) fn locate(self, dot: Dot, left: usize) -> Position {
        let dots = dot + (self.first_line() * LINE_DOTS - left) as Dot;
        let lines = dots / LINE_DOTS as Dot;
        // Two constant divisors are much quicker than one variable one.
        let line = match self {
            Self::Ntsc => lines % Self::Ntsc.lines() as Dot,
            Self::Pal => lines % Self::Pal.lines() as Dot,
        };
        Position { line: line as usize, x: (dots % LINE_DOTS as Dot) as usize + left }
    }
}
