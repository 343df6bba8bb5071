//! What the views draw on, and what the pointer has been found on.

use super::{Drawing, LiveView};
use crate::font::{self, CELL};

pub const WHITE: u32 = 0xF0_F0F0;
pub const GREY: u32 = 0x90_98A8;
pub const GOLD: u32 = 0xFF_D040;
pub const GREEN: u32 = 0x50_D878;
pub const SHADE: u32 = 0x30_3440;
const BACKGROUND: u32 = 0x18_1A22;

/// The corner of the room between the heading and the two lines at the foot.
pub const ORIGIN: (usize, usize) = (8, 16);
const FOOT: usize = LiveView::SIZE.1 - 22;

/// The left, the top, the width and the height.
pub type Rect = (usize, usize, usize, usize);

/// Something that can be pointed at.
pub struct Target {
    /// Up to two lines.
    pub description: String,
    /// What follows `who`, for the left button and perhaps the right.
    pub bytes: Vec<String>,
}

pub struct Canvas {
    pixels: Vec<u32>,
    pointer: Option<(usize, usize)>,
    target: Option<(Rect, Target)>,
}

impl Canvas {
    pub fn new(pointer: Option<(usize, usize)>) -> Self {
        Self {
            pixels: vec![BACKGROUND; LiveView::SIZE.0 * LiveView::SIZE.1],
            pointer,
            target: None,
        }
    }

    /// Gives each pixel of `rect` the colour for its place there, if there is one.
    pub fn paint(
        &mut self,
        (left, top, width, height): Rect,
        colour: impl Fn(usize, usize) -> Option<u32>,
    ) {
        let rows = self.pixels.chunks_mut(LiveView::SIZE.0).skip(top).take(height);
        for (y, row) in rows.enumerate() {
            for (x, pixel) in row.iter_mut().skip(left).take(width).enumerate() {
                *pixel = colour(x, y).unwrap_or(*pixel);
            }
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: u32) {
        self.paint(rect, |_, _| Some(colour));
    }

    /// Writes in the built-in BIOS's font, and returns the room that the text takes.
    pub fn text(&mut self, (left, top): (usize, usize), text: &str, colour: u32) -> Rect {
        let codes: Vec<_> =
            text.chars().map(|it| if it.is_ascii() { it as u8 } else { b'?' }).collect();
        let rect = (left, top, CELL.0 * codes.len(), CELL.1);
        self.paint(rect, |x, y| font::is_set(codes[x / CELL.0], x % CELL.0, y).then_some(colour));
        rect
    }

    /// Where the pointer is in `rect`, if it is there.
    pub fn pointer_in(&self, (left, top, width, height): Rect) -> Option<(usize, usize)> {
        let (x, y) = self.pointer?;
        Some((x.checked_sub(left)?, y.checked_sub(top)?)).filter(|&(x, y)| x < width && y < height)
    }

    /// Makes `rect` something that can be pointed at. `target` is told where in it the pointer is.
    pub fn offer(&mut self, rect: Rect, target: impl FnOnce(usize, usize) -> Target) {
        if let Some((x, y)) = self.pointer_in(rect) {
            self.target = Some((rect, target(x, y)));
        }
    }

    pub fn finish(mut self, title: &str, clock: &str) -> Drawing {
        self.text((ORIGIN.0, 4), title, WHITE);
        self.text(
            (LiveView::SIZE.0.saturating_sub(ORIGIN.0 + CELL.0 * clock.len()), 4),
            clock,
            GREY,
        );
        let Some(((left, top, width, height), target)) = self.target.take() else {
            self.text((ORIGIN.0, FOOT), "Point at something, and click to ask who wrote it.", GREY);
            return Drawing { pixels: self.pixels, ..Drawing::default() };
        };
        let is_edge = |x, y| x == 0 || y == 0 || x == width + 1 || y == height + 1;
        self.paint((left - 1, top - 1, width + 2, height + 2), |x, y| {
            is_edge(x, y).then_some(GOLD)
        });
        for (row, line) in target.description.lines().enumerate() {
            self.text((ORIGIN.0, FOOT + 10 * row), line, GOLD);
        }
        let commands =
            [0, 1].map(|button| target.bytes.get(button).map(|byte| format!("who {byte}")));
        Drawing { pixels: self.pixels, description: Some(target.description), commands }
    }
}
