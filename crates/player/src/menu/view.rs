//! Drawing the menu.

mod rows;

use super::art::{CUBES, WAVE};
use super::input::{Command, Device};
use super::layout::PageLayout;
use super::list::List;
use super::page::Prompt;
use super::routing::PRESS_TIME;
use crate::screen::colours::{BLUE, CYAN, DARK_BLUE, DIM, GOLD, GREY, LIGHT_BLUE, NIGHT, WHITE};
use crate::screen::{Canvas, Rect};

const MOST_MESSAGE_LINES: usize = 6;

/// A key or a button at the foot of the page, with what it does. It can be clicked.
pub struct Hint {
    pub key: &'static str,
    pub meaning: &'static str,
    pub command: Command,
}

pub fn hints(list: &List, prompt: Option<&Prompt>, device: Device) -> Vec<Hint> {
    let hint = |command, meaning| {
        let names = match command {
            Command::Accept => ["Enter", "A"],
            Command::Back => ["Esc", "B"],
            Command::Remove => ["Del", "X"],
            _ => ["< >"; 2],
        };
        Hint { key: names[usize::from(device == Device::Pad)], meaning, command }
    };
    match prompt {
        Some(Prompt::Press { .. }) => vec![Hint { key: "Esc", ..hint(Command::Back, "cancel") }],
        Some(Prompt::Text(..)) => vec![
            hint(Command::Back, "cancel"),
            hint(Command::Accept, "choose"),
            hint(Command::Remove, "erase"),
        ],
        None => {
            let mut hints = vec![hint(Command::Back, "back")];
            if let Some(row) = list.row().filter(|row| !row.is_disabled) {
                hints.extend(row.accept.as_ref().map(|_| hint(Command::Accept, "choose")));
                hints.extend(row.is_adjustable().then(|| hint(Command::Right, "change")));
                hints.extend(row.remove.as_ref().map(|(verb, _)| hint(Command::Remove, verb)));
            }
            hints
        }
    }
}

pub fn draw(
    canvas: &mut Canvas,
    layout: &PageLayout,
    list: &List,
    prompt: Option<&Prompt>,
    device: Device,
) {
    if !layout.is_compact {
        canvas.dim();
    }
    canvas.framed(layout.panel, BLUE, NIGHT);
    let subtitle =
        if let Some(Prompt::Text(entry, _)) = prompt { &entry.title } else { &list.page.subtitle };
    header(canvas, layout, &list.page.title, subtitle);
    let note = match prompt {
        Some(Prompt::Text(entry, _)) => {
            entry.draw(canvas, layout.body);
            String::new()
        }
        Some(Prompt::Press { question, .. }) => {
            let area = layout.body.centred((layout.body.width - 40, 44));
            canvas.framed(area, GOLD, DARK_BLUE);
            lines(canvas, area.inset(6, 2), question, WHITE, true);
            format!("Nothing changes if you wait for {} seconds.", PRESS_TIME.as_secs())
        }
        None => rows::draw(canvas, layout, list),
    };
    footer(canvas, layout, &note, &hints(list, prompt, device));
}

fn header(canvas: &mut Canvas, layout: &PageLayout, title: &str, subtitle: &str) {
    let area = layout.header;
    let left = if layout.is_compact {
        area.x + 4 + canvas.text((area.x + 4, area.y + 4), &title.to_uppercase(), GOLD)
    } else {
        // A page keeps its colours, and its neighbours mostly have others.
        let cube = CUBES[title.bytes().map(usize::from).sum::<usize>() % CUBES.len()];
        cube.draw(canvas, (area.x + 2, area.y + 4));
        area.x + 22 + canvas.heading((area.x + 22, area.y + 5), title)
    };
    let subtitle = canvas.fit(subtitle, area.right() - left - 14);
    let right = area.right() - 3 - canvas.width(&subtitle);
    canvas.text((right, area.y + (area.height - 7) / 2), &subtitle, CYAN);
    if !layout.is_compact {
        stars(canvas, Rect::new(left + 6, area.y + 3, right - left - 14, area.height - 7));
    }
}

fn stars(canvas: &mut Canvas, sky: Rect) {
    const HEIGHTS: [i32; 7] = [3, 13, 7, 16, 1, 10, 14];
    for (index, x) in (sky.x..sky.right()).step_by(17).enumerate() {
        let y = sky.y + HEIGHTS[index % HEIGHTS.len()];
        let (x, is_large) = (x + y % 5, index % 5 == 2);
        let star: &[&str] = if is_large { &["..B", "..B", "BBWBB", "..B", "..B"] } else { &["B"] };
        canvas.sprite((x, y), star);
    }
}

fn footer(canvas: &mut Canvas, layout: &PageLayout, note: &str, hints: &[Hint]) {
    let (panel, top) = (layout.panel, layout.note.y + 3);
    canvas.fill(Rect::new(panel.x + 1, top, panel.width - 2, panel.bottom() - top - 2), DARK_BLUE);
    canvas.fill(Rect::new(panel.x + 2, panel.bottom() - 2, panel.width - 4, 1), DARK_BLUE);
    for x in 1..panel.width - 1 {
        let height = WAVE[x as usize % WAVE.len()];
        canvas.fill(Rect::new(panel.x + x, top - height, 1, height), DARK_BLUE);
        canvas.fill(
            Rect::new(panel.x + x, top - height, 1, 1),
            if height > 1 { LIGHT_BLUE } else { BLUE },
        );
    }
    let area = Rect::new(layout.note.x + 3, top + 1, layout.note.width - 6, layout.note.height - 4);
    lines(canvas, area, note, GREY, false);
    for (place, hint) in layout.hints(hints).into_iter().zip(hints) {
        let width = canvas.key_cap((place.x, place.y + 1), hint.key);
        canvas.text((place.x + width + 3, place.y + 3), hint.meaning, DIM);
    }
}

/// Writes as many lines as `area` has room for, halfway down it.
fn lines(canvas: &mut Canvas, area: Rect, text: &str, colour: u32, is_centred: bool) {
    let height = canvas.line_height(text);
    let lines = canvas.wrap(text, area.width, (area.height / height).max(1) as usize);
    let top = area.y + (area.height - height * lines.len() as i32) / 2;
    for (row, line) in (0..).zip(lines) {
        let width = if is_centred { area.width } else { canvas.width(&line) - 1 };
        canvas.centred_text(Rect::new(area.x, top + row * height, width, height), &line, colour);
    }
}

/// Draws a message in place of the note, and over the last rows if it needs the room.
pub fn message(canvas: &mut Canvas, layout: &PageLayout, text: &str) {
    let count = canvas.wrap(text, layout.note.width - 10, MOST_MESSAGE_LINES).len() as i32;
    if count > 0 {
        let height = (count * canvas.line_height(text) + 6).max(layout.note.height);
        let area = Rect { y: layout.note.bottom() - height, height, ..layout.note };
        canvas.rounded(area, GOLD);
        lines(canvas, area.inset(5, 3), text, NIGHT, true);
    }
}
