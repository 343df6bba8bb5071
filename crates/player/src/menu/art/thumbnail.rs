//! A small picture of a game's screen.

use msx1_machine::Machine;
use msx1_machine::vdp::{Chip, Picture};

use super::Art;
use crate::screen::colours::{self, BLACK, DARK_BLUE, DIM, GOLD, LIGHT_BLUE};
use crate::screen::{Point, Rect};

/// In dots, with the shape that a television gives it.
pub const SMALL: Point = (102, 68);
pub const LARGE: Point = (138, 92);

const CAPTION_HEIGHT: i32 = 14;

/// `indices` are the colours of the picture's active area. Anything else gives an empty screen.
pub fn thumbnail(indices: Vec<u8>, chip: Chip, (width, height): Point, caption: String) -> Art {
    let palette = colours::palette(chip);
    Art::new((width + 4, height + 4 + CAPTION_HEIGHT), move |canvas| {
        let (frame, (columns, lines)) =
            (Rect::new(0, 0, width + 4, height + 4), Picture::ACTIVE_SIZE);
        if indices.len() == columns * lines {
            let pixels = Vec::from_iter(indices.iter().map(|&it| palette[usize::from(it & 15)]));
            canvas.framed(frame, LIGHT_BLUE, BLACK);
            canvas.picture(frame.inset(2, 2), &pixels, columns);
        } else {
            canvas.framed(frame, DARK_BLUE, BLACK);
            canvas.centred_text(frame, "no picture", DIM);
        }
        let below = Rect { y: frame.bottom(), height: CAPTION_HEIGHT, ..frame };
        canvas.centred_text(below, &canvas.fit(&caption, frame.width), GOLD);
    })
}

/// What the machine shows, with the time since it was switched on.
pub fn thumbnail_of(machine: &Machine, size: Point) -> Art {
    let caption = format!("{} played", crate::duration_text(machine.time()));
    thumbnail(machine.picture().active_area(), machine.vdp().chip(), size, caption)
}
