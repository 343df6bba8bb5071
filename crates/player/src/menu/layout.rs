//! Where the parts of a page are in a window, in dots.

use super::input::Command;
use super::view::Hint;
use super::{Page, Row};
use crate::Size;
use crate::screen::{Canvas, Point, Rect};

const LARGEST_PANEL: Point = (380, 272);
const HEADER_HEIGHT: i32 = 25;
const COMPACT_HEADER_HEIGHT: i32 = 15;
const NOTE_HEIGHT: i32 = 24;
const HINTS_HEIGHT: i32 = 14;
const ROW_HEIGHT: i32 = 12;
/// Other scripts need this much where a dot is one pixel.
const TALL_ROW_HEIGHT: i32 = 16;
const MOST_COMPACT_ROWS: usize = 6;
/// Art is left out unless the rows keep this width.
const LEAST_ROWS_WIDTH: i32 = 150;
/// What a slider leaves at its right for its value.
const SLIDER_VALUE_WIDTH: i32 = 44;

pub struct PageLayout {
    window: Size,
    pub panel: Rect,
    pub header: Rect,
    /// All between the header and the note.
    pub body: Rect,
    rows: Rect,
    row_height: i32,
    pub scroll_bar: Rect,
    pub art: Option<Rect>,
    pub note: Rect,
    hints: Rect,
    pub is_compact: bool,
}

impl PageLayout {
    /// A question over a compact page takes the whole panel.
    pub fn new(window: Size, page: &Page, has_prompt: bool) -> Self {
        let canvas = Canvas::new(&mut [], window);
        let (bounds, is_compact) = (canvas.bounds().inset(2, 2), page.is_compact && !has_prompt);
        let is_tall = page.has_other_scripts && canvas.zoom == 1;
        let mut row_height = if is_tall { TALL_ROW_HEIGHT } else { ROW_HEIGHT };
        let header_height = if is_compact { COMPACT_HEADER_HEIGHT } else { HEADER_HEIGHT };
        let note_height = if is_compact { NOTE_HEIGHT - 9 } else { NOTE_HEIGHT };
        let around = header_height + note_height + HINTS_HEIGHT + 4;
        let mut panel =
            bounds.centred((bounds.width.min(LARGEST_PANEL.0), bounds.height.min(LARGEST_PANEL.1)));
        if is_compact {
            panel.height = around + row_height * page.rows.len().min(MOST_COMPACT_ROWS) as i32;
            panel.y = bounds.bottom() - panel.height;
        }
        let band = |y, height| Rect::new(panel.x + 4, y, panel.width - 8, height);
        let header = band(panel.y + 1, header_height);
        let body = band(header.bottom(), panel.height - around);
        let note = band(body.bottom() + 1, note_height);

        // A page that is a row too long is drawn closer, rather than scrolled.
        let count = page.rows.len() as i32;
        if !is_tall && (count * (row_height - 1)..count * row_height).contains(&body.height) {
            row_height -= 1;
        }
        let arts = page.rows.iter().filter_map(|row| row.art.as_ref()).chain(&page.art);
        let art_width = arts.map(|art| art.size.0 + 8).max();
        let art_width = art_width.filter(|width| body.width - width >= LEAST_ROWS_WIDTH);
        let scrolls = count * row_height > body.height;
        let width = body.width - art_width.unwrap_or(0) - if scrolls { 7 } else { 0 };
        let rows = Rect { width, ..body };
        Self {
            window,
            panel,
            header,
            body,
            rows,
            row_height,
            scroll_bar: Rect { x: rows.right() + 3, width: 3, ..body },
            art: art_width.map(|width| Rect { x: body.right() - width, width, ..body }),
            note,
            hints: band(note.bottom(), HINTS_HEIGHT),
            is_compact,
        }
    }

    /// How many rows are in view.
    pub fn row_count(&self) -> usize {
        (self.rows.height / self.row_height).max(1) as usize
    }

    /// The place of a row, counted from the first in view.
    pub fn row(&self, line: usize) -> Rect {
        let y = self.rows.y + line as i32 * self.row_height;
        Rect { y, height: self.row_height, ..self.rows }
    }

    /// The line along which a slider moves. One with no label takes the whole row.
    pub fn track(&self, area: Rect, row: &Row) -> Rect {
        let end = area.right() - SLIDER_VALUE_WIDTH;
        let start = if row.label.is_empty() { area.x + 8 } else { area.x + area.width / 2 };
        Rect::new(start, area.y + area.height / 2 - 1, end - start, 2)
    }

    /// The place of each hint.
    pub fn hints(&self, hints: &[Hint]) -> Vec<Rect> {
        let (canvas, mut x) = (Canvas::new(&mut [], self.window), self.hints.x + 3);
        let place = |hint: &Hint| {
            let width = canvas.width(hint.key) + canvas.width(hint.meaning) + 16;
            x += width;
            Rect { x: x - width, width, ..self.hints }
        };
        hints.iter().map(place).collect()
    }

    /// What a click means, if it is on a hint or outside the panel.
    pub fn command_at(&self, point: Point, hints: &[Hint]) -> Option<Command> {
        if !self.panel.contains(point) {
            return Some(Command::Back);
        }
        let mut places = self.hints(hints).into_iter().zip(hints);
        places.find(|(place, _)| place.contains(point)).map(|(_, hint)| hint.command)
    }
}
