//! Drawing a page's rows, with its scroll bar and its art.

use crate::menu::Row;
use crate::menu::layout::PageLayout;
use crate::menu::list::List;
use crate::menu::row::RowKind;
use crate::screen::colours::{
    BLUE, CYAN, DARK_BLUE, DIM, GOLD, GREEN, GREY, LIGHT_BLUE, NIGHT, WHITE,
};
use crate::screen::{Canvas, Rect};

const ICON_WIDTH: i32 = 14;
const GAP: i32 = 6;

/// Returns the note for the foot of the page, with whatever its row had no room for.
pub fn draw(canvas: &mut Canvas, layout: &PageLayout, list: &List) -> String {
    let (rows, visible) = (&list.page.rows, layout.row_count());
    let mut note = String::new();
    for (line, (index, row)) in rows.iter().enumerate().skip(list.top).take(visible).enumerate() {
        let is_selected = index == list.cursor && row.is_selectable();
        let whole_note = draw_row(canvas, layout, layout.row(line), row, is_selected);
        if is_selected {
            note = whole_note;
        }
    }
    if rows.len() > visible {
        let bar = layout.scroll_bar;
        let height = (bar.height * visible as i32 / rows.len() as i32).max(8);
        let down = (bar.height - height) as i64 * list.top as i64 / (rows.len() - visible) as i64;
        canvas.rounded(bar, DARK_BLUE);
        canvas.rounded(Rect { y: bar.y + down as i32, height, ..bar }, GOLD);
    }
    let art = list.row().and_then(|row| row.art.as_ref()).or(list.page.art.as_ref());
    if let Some((art, area)) = art.zip(layout.art) {
        art.draw(canvas, area.centred(art.size));
    }
    note
}

/// Returns its note, with the label, the value or the hotkey if that did not fit.
fn draw_row(
    canvas: &mut Canvas,
    layout: &PageLayout,
    area: Rect,
    row: &Row,
    is_selected: bool,
) -> String {
    let (mut left, y) = (area.x + 4, area.y + (area.height - 7) / 2);
    if is_selected {
        canvas.rounded(area, BLUE);
    }
    if let Some(icon) = row.icon {
        canvas.sprite((left, y - 1), &icon.rows());
        left += ICON_WIDTH;
    }
    let (ink, value_ink, keys_ink) = match (&row.kind, row.is_disabled, is_selected) {
        (RowKind::Heading, ..) => (CYAN, CYAN, DIM),
        (RowKind::Info, ..) | (_, true, false) => (DIM, DIM, DIM),
        (_, true, true) => (GREY, GREY, GREY),
        (_, false, true) => (WHITE, WHITE, GOLD),
        (_, false, false) => (WHITE, GOLD, DIM),
    };
    // The value gives way to the label down to half of the row.
    let room = area.right() - left - 3 * GAP;
    let value = canvas.fit(&row.value, (room - canvas.width(&row.label) - GAP).max(room / 2));
    let mut right = control(canvas, layout, area, row, &value, value_ink) - GAP;
    let label = canvas.fit(&row.label, right - left);
    left += canvas.text((left, y), &label, ink) + GAP;
    if let RowKind::Heading = row.kind {
        canvas.fill(Rect::new(left - 2, y + 3, right - left + 4, 1), DARK_BLUE);
    }
    right += if value.is_empty() { GAP } else { 0 };
    let keys_x = right - canvas.width(&row.keys);
    if keys_x >= left {
        canvas.text((keys_x, y), &row.keys, keys_ink);
    }
    let cut = [(label, &row.label), (value, &row.value)].into_iter().find(|it| it.0 != *it.1);
    match cut {
        Some((_, whole)) if row.note.is_empty() => whole.clone(),
        Some((_, whole)) => format!("{whole} - {}", row.note),
        None if keys_x < left && !row.keys.is_empty() => {
            format!("{} Hotkey: {}", row.note, row.keys)
        }
        None => row.note.clone(),
    }
}

/// Draws the right end of a row, and returns where that starts.
fn control(
    canvas: &mut Canvas,
    layout: &PageLayout,
    area: Rect,
    row: &Row,
    value: &str,
    ink: u32,
) -> i32 {
    let (right, y) = (area.right() - 4, area.y + (area.height - 7) / 2);
    let write = |canvas: &mut Canvas, right: i32| {
        let x = right - canvas.width(value);
        canvas.text((x, y), value, ink);
        x
    };
    match &row.kind {
        RowKind::Link => {
            arrow(canvas, right - 3, y, 1, ink);
            write(canvas, right - 8)
        }
        RowKind::Choice { .. } => {
            arrow(canvas, right - 3, y, 1, ink);
            let x = write(canvas, right - 6);
            arrow(canvas, x - 5, y, -1, ink);
            x - 8
        }
        &RowKind::Toggle(is_on) => {
            let switch = Rect::new(right - 16, y - 1, 16, 9);
            canvas.rounded(switch, if is_on { GREEN } else { DARK_BLUE });
            let knob = Rect::new(switch.x + if is_on { 8 } else { 1 }, y, 7, 7);
            canvas.rounded(knob, if is_on { WHITE } else { DIM });
            write(canvas, switch.x - 4)
        }
        RowKind::Slider { value, range, .. } => {
            let track = layout.track(area, row);
            let span = (range.end() - range.start()).max(1);
            let filled = track.width * (value - range.start()).clamp(0, span) / span;
            canvas.rounded(track.inset(-1, -1), NIGHT);
            canvas.fill(track, LIGHT_BLUE);
            canvas.fill(Rect { width: filled, ..track }, GOLD);
            canvas.rounded(Rect::new(track.x + filled - 2, y - 1, 4, 9), WHITE);
            write(canvas, right);
            track.x - 2
        }
        _ => write(canvas, right),
    }
}

/// A small triangle whose base is at `x`, pointing right if `direction` is 1 and left if it is -1.
fn arrow(canvas: &mut Canvas, x: i32, y: i32, direction: i32, colour: u32) {
    for step in 0..3 {
        canvas.fill(Rect::new(x + step * direction, y + 1 + step, 1, 5 - 2 * step), colour);
    }
}
