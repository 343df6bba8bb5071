//! The menu's pictures.

mod icons;
pub mod thumbnail;

use std::sync::Arc;

use crate::screen::colours::{
    BLUE, GOLD, GREEN, GREY, LIGHT_BLUE, LIGHT_GREEN, LIGHT_RED, MAGENTA, RED,
};
use crate::screen::{Canvas, Point, Rect};
pub use icons::Icon;

/// The heights of the sea at the foot of a page.
pub const WAVE: [i32; 24] =
    [0, 0, 0, 1, 1, 2, 3, 2, 1, 1, 0, 0, 0, 0, 1, 1, 2, 1, 0, 0, 0, 1, 1, 0];

pub const CUBES: [Cube; 4] = [
    Cube([LIGHT_RED, GOLD, BLUE]),
    Cube([LIGHT_GREEN, GOLD, RED]),
    Cube([MAGENTA, GREEN, GREY]),
    Cube([LIGHT_BLUE, GREY, RED]),
];

/// The colours of its top, its left side and its right.
#[derive(Clone, Copy)]
pub struct Cube([u32; 3]);

impl Cube {
    /// It is 16 dots wide and 17 high.
    pub fn draw(self, canvas: &mut Canvas, (left, top): Point) {
        let [lid, sides @ ..] = self.0;
        for x in 0..16 {
            let rise = x.min(15 - x) / 2 + 1;
            canvas.fill(Rect::new(left + x, top + 4 - rise, 1, 2 * rise), lid);
            canvas.fill(Rect::new(left + x, top + 4 + rise, 1, 9), sides[x as usize / 8]);
        }
    }
}

/// A picture or a diagram beside a page's rows.
#[derive(Clone)]
pub struct Art {
    pub(super) size: Point,
    draw: Arc<dyn Fn(&mut Canvas) + Send + Sync>,
}

impl Art {
    /// `draw` counts from its top left corner, and stays within `size`.
    pub fn new(size: Point, draw: impl Fn(&mut Canvas) + Send + Sync + 'static) -> Self {
        Self { size, draw: Arc::new(draw) }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, place: Rect) {
        canvas.at((place.x, place.y), |canvas| (self.draw)(canvas));
    }
}
