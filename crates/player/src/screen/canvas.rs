//! Drawing on the window's pixels in dots, each of which is a square of whole pixels.

mod text;

use std::ops::Range;

use super::{Size, colours};

/// Right and down, in dots.
pub type Point = (i32, i32);

/// A window of this size has one pixel to a dot, and one of twice that two.
const LEAST_SIZE: Size = (300, 230);

/// A rectangle, in dots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub fn right(self) -> i32 {
        self.x + self.width
    }

    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub fn contains(self, (x, y): Point) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// With so much taken off each side, and off the top and the bottom.
    pub fn inset(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)
    }

    /// One of this size in its middle.
    pub fn centred(self, (width, height): Point) -> Self {
        let (x, y) = (self.x + (self.width - width) / 2, self.y + (self.height - height) / 2);
        Self::new(x, y, width, height)
    }
}

/// The pixels to a dot in a window of this size.
pub fn zoom_for((width, height): Size) -> i32 {
    (width / LEAST_SIZE.0).min(height / LEAST_SIZE.1).max(1) as i32
}

/// What falls outside the window is dropped.
pub struct Canvas<'a> {
    pixels: &'a mut [u32],
    size: Size,
    /// Pixels to a dot.
    pub zoom: i32,
    /// The dot of the window from which places are counted.
    origin: Point,
    /// The rows of pixels that hold all that has been drawn.
    rows_used: Option<Range<usize>>,
}

impl<'a> Canvas<'a> {
    pub fn new(pixels: &'a mut [u32], size: Size) -> Self {
        Self { pixels, size, zoom: zoom_for(size), origin: (0, 0), rows_used: None }
    }

    /// The whole window.
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.size.0 as i32 / self.zoom, self.size.1 as i32 / self.zoom)
    }

    /// The rows of pixels that hold all that has been drawn.
    pub fn rows_used(&self) -> Range<usize> {
        self.rows_used.clone().unwrap_or_default()
    }

    /// Has `draw` count its places from `corner`.
    pub fn at(&mut self, corner: Point, draw: impl FnOnce(&mut Self)) {
        let origin = self.origin;
        self.origin = (origin.0 + corner.0, origin.1 + corner.1);
        draw(self);
        self.origin = origin;
    }

    pub fn fill(&mut self, rect: Rect, colour: u32) {
        self.change(self.in_pixels(rect), |_| colour);
    }

    /// Fills all but the corners.
    pub fn rounded(&mut self, rect: Rect, colour: u32) {
        self.fill(rect.inset(1, 0), colour);
        self.fill(Rect::new(rect.x, rect.y + 1, 1, rect.height - 2), colour);
        self.fill(Rect::new(rect.right() - 1, rect.y + 1, 1, rect.height - 2), colour);
    }

    /// A rounded box with an edge of another colour.
    pub fn framed(&mut self, rect: Rect, edge: u32, inside: u32) {
        self.rounded(rect, edge);
        self.rounded(rect.inset(1, 1), inside);
    }

    /// Leaves an eighth of the light, so that text can be read over any picture.
    pub fn shade(&mut self, rect: Rect) {
        self.change(self.in_pixels(rect), |pixel| pixel >> 3 & 0x1F_1F1F);
    }

    /// Leaves a quarter of the light in the whole window.
    pub fn dim(&mut self) {
        self.pixels.iter_mut().for_each(|pixel| *pixel = *pixel >> 2 & 0x3F_3F3F);
    }

    /// Draws rows of [letters for colours](colours::of_letter). Any other is left clear.
    pub fn sprite(&mut self, (left, top): Point, rows: &[&str]) {
        for (y, row) in (top..).zip(rows) {
            for (x, letter) in (left..).zip(row.bytes()) {
                if let Some(colour) = colours::of_letter(letter) {
                    self.fill(Rect::new(x, y, 1, 1), colour);
                }
            }
        }
    }

    /// Stretches a picture, `width` pixels wide, over `rect`. Each of the window's pixels is the
    /// mean of those that it covers.
    pub fn picture(&mut self, rect: Rect, source: &[u32], width: usize) {
        let (target, height) = (self.in_pixels(rect), source.len() / width);
        let covered = |at: i32, length: i32, source_length: usize| {
            let [first, next] =
                [at, at + 1].map(|it| it as usize * source_length / length as usize);
            first..next.max(first + 1)
        };
        for (y, x) in (0..target.height).flat_map(|y| (0..target.width).map(move |x| (y, x))) {
            let (columns, rows) =
                (covered(x, target.width, width), covered(y, target.height, height));
            let (count, mut sums) = (columns.len() * rows.len(), [0; 4]);
            for pixel in rows.flat_map(|row| &source[row * width..][columns.clone()]) {
                sums.iter_mut().zip(pixel.to_be_bytes()).for_each(|(sum, it)| *sum += it as usize);
            }
            let mean = u32::from_be_bytes(sums.map(|sum| (sum / count) as u8));
            self.change(Rect::new(target.x + x, target.y + y, 1, 1), |_| mean);
        }
    }

    fn in_pixels(&self, rect: Rect) -> Rect {
        let (zoom, (left, top)) = (self.zoom, self.origin);
        let (x, y) = (left + rect.x, top + rect.y);
        Rect::new(x * zoom, y * zoom, rect.width * zoom, rect.height * zoom)
    }

    /// `area` is in pixels.
    fn change(&mut self, area: Rect, change: impl Fn(u32) -> u32) {
        let (width, height) = self.size;
        let within = |from: i32, to: i32, limit: usize| {
            (from.max(0) as usize).min(limit)..(to.max(from).max(0) as usize).min(limit)
        };
        let columns = within(area.x, area.right(), width);
        for row in within(area.y, area.bottom(), height) {
            let used = self.rows_used.get_or_insert(row..row);
            *used = used.start.min(row)..used.end.max(row + 1);
            let line = &mut self.pixels[row * width..][columns.clone()];
            line.iter_mut().for_each(|pixel| *pixel = change(*pixel));
        }
    }
}
