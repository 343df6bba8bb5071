//! Messages, signs and help, drawn over the game.

use std::ops::Range;

use super::colours::{BLUE, DIM, GOLD, NIGHT, RED, WHITE};
use super::{Canvas, Diagram, Rect};
use crate::Size;

/// In dots, as are all sizes here.
const LINE: i32 = 10;
const MARGIN: i32 = 5;
const BAR_WIDTH: i32 = 120;

/// A message is cut off after this many lines. The terminal has all of it.
const MOST_MESSAGE_LINES: usize = 4;

/// What is written over the picture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Overlay {
    /// At the top right, after a red dot: the recordings that are running.
    pub recordings: String,
    /// Before that: what lasts, such as a pause.
    pub status: String,
    /// Under that, as a bar: how far a load has come, in percent.
    pub progress: Option<u8>,
    /// At the top left: what has just happened.
    pub message: String,
    /// At the bottom right: which key hops which way.
    pub diagram: Option<Diagram>,
    /// In the middle: keys and their meanings.
    pub help: Vec<(String, String)>,
}

impl Overlay {
    /// Returns the rows that it has drawn in.
    pub fn draw(&self, pixels: &mut [u32], size: Size) -> Range<usize> {
        if *self == Self::default() {
            return 0..0;
        }
        let mut canvas = Canvas::new(pixels, size);
        if !self.help.is_empty() {
            let zoom = canvas.zoom;
            help(&mut canvas, size, &self.help);
            canvas.zoom = zoom;
        }
        let edge = canvas.bounds().right();
        let mut right = edge;
        if !self.recordings.is_empty() {
            right = sign(&mut canvas, right, &format!("  {}", self.recordings));
            canvas.rounded(Rect::new(right + MARGIN - 1, 3, 6, 6), RED);
        }
        if !self.status.is_empty() {
            right = sign(&mut canvas, right, &self.status);
        }
        if let Some(percent) = self.progress {
            let back = Rect::new(edge - BAR_WIDTH, LINE + 2, BAR_WIDTH, LINE);
            let bar = back.inset(MARGIN, 3);
            canvas.shade(back);
            canvas.fill(bar, DIM);
            canvas.fill(Rect { width: bar.width * i32::from(percent) / 100, ..bar }, GOLD);
            right = right.min(back.x);
        }
        if let Some(diagram) = &self.diagram {
            let (width, height) = Diagram::SIZE;
            let bottom = canvas.bounds().bottom();
            let place = Rect::new(edge - width - 3, bottom - height - 6, width, height);
            canvas.framed(place.inset(-1, -4), BLUE, NIGHT);
            canvas.at((place.x, place.y), |canvas| diagram.draw(canvas));
        }
        let height = canvas.line_height(&self.message) + 2;
        let lines = canvas.wrap(&self.message, right - 3 * MARGIN, MOST_MESSAGE_LINES);
        for (row, line) in (0..).zip(lines) {
            let back = Rect::new(0, row * height, canvas.width(&line) + 2 * MARGIN, height);
            canvas.shade(back);
            canvas.centred_text(back, &line, WHITE);
        }
        canvas.rows_used()
    }
}

/// Writes at the top so as to end at `right`, and returns where it starts.
fn sign(canvas: &mut Canvas, right: i32, text: &str) -> i32 {
    let width = canvas.width(text) + 2 * MARGIN;
    let back = Rect::new(right - width, 0, width, LINE + 2);
    canvas.shade(back);
    canvas.centred_text(back, text, WHITE);
    back.x
}

/// Lays the list out in the largest type that fits, in as few columns as that allows.
fn help(canvas: &mut Canvas, size: Size, entries: &[(String, String)]) {
    let widths = entries.iter().map(|(keys, meaning)| (canvas.width(keys), canvas.width(meaning)));
    let (keys_width, meanings_width) =
        widths.fold((0, 0), |most, it| (most.0.max(it.0), most.1.max(it.1)));
    let width = keys_width + meanings_width + 4 * MARGIN;
    let rows = |columns: usize| entries.len().div_ceil(columns) as i32;
    let extent = |columns: usize| (columns as i32 * width, (rows(columns) + 2) * LINE);
    let zoom = |&columns: &usize| {
        let (across, down) = extent(columns);
        let share = |length: usize, needed: i32| length as f32 / needed as f32;
        share(size.0, across).min(share(size.1, down)) as i32
    };
    let columns = [3, 2, 1].into_iter().max_by_key(zoom).unwrap_or(1);
    canvas.zoom = zoom(&columns).max(1);

    let list = canvas.bounds().centred(extent(columns));
    let (left, top) = (list.x.max(0), list.y.max(0));
    canvas.shade(Rect { x: left, y: top, ..list });
    for (index, (keys, meaning)) in (0..).zip(entries) {
        let x = left + MARGIN + index / rows(columns) * width;
        let y = top + (1 + index % rows(columns)) * LINE;
        canvas.text((x, y), keys, GOLD);
        canvas.text((x + keys_width + 2 * MARGIN, y), meaning, WHITE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_can_be_drawn_in_any_window() {
        let overlay = Overlay {
            recordings: "GIF".into(),
            status: "paused".into(),
            progress: Some(40),
            diagram: Some(Diagram::default()),
            message: "saved ゲーム\u{7}.png ".repeat(40),
            help: vec![("F1".into(), "help".into()); 40],
        };
        for size in [(1, 1), (5, 300), (300, 5), (324, 243), (1920, 1080)] {
            let mut pixels = vec![0x80_8080; size.0 * size.1];
            overlay.draw(&mut pixels, size);
            let has_room = size.0.min(size.1) > 5;
            assert!(
                !has_room || [WHITE, GOLD, RED].iter().all(|it| pixels.contains(it)),
                "{size:?}"
            );
        }
    }
}
