//! A line of text that is being typed, with keys on the screen for a pad or a mouse.

use super::input::Command;
use crate::screen::colours::{BLACK, BLUE, DARK_BLUE, GOLD, NIGHT, WHITE};
use crate::screen::{Canvas, Rect};

const COLUMNS: usize = 10;
const KEY_SIZE: (i32, i32) = (26, 16);
const FIELD_HEIGHT: i32 = 20;
/// In characters.
const LONGEST: usize = 200;

/// The bottom row of keys.
const SPECIAL_KEYS: [&str; 4] = ["Shift", "Space", "Erase", "Done"];

/// A key's row and column.
type Place = (usize, usize);

/// Which keys are on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alphabet {
    Text,
    /// For decimal and hexadecimal numbers.
    Number,
}

#[derive(Clone)]
pub struct TextEntry {
    pub title: String,
    pub text: String,
    /// The key that the cursor is on.
    pub key: Place,
    alphabet: Alphabet,
    is_shifted: bool,
    /// Whether the text is still the one that was offered, which typing replaces.
    is_untouched: bool,
}

pub enum Outcome {
    Editing,
    Done,
    Cancelled,
}

impl TextEntry {
    pub fn new(title: &str, text: &str, alphabet: Alphabet) -> Self {
        let (title, text) = (title.into(), text.into());
        let mut entry =
            Self { title, text, key: (0, 0), alphabet, is_shifted: false, is_untouched: true };
        // The cursor starts on Done, so that Enter ends what is typed on a keyboard.
        entry.key = entry.done_key();
        entry
    }

    fn rows(&self) -> Vec<Vec<String>> {
        let characters = match (self.alphabet, self.is_shifted) {
            (Alphabet::Number, _) => "0123456789ABCDEFx=-,",
            (Alphabet::Text, false) => "1234567890abcdefghijklmnopqrstuvwxyz.-_'",
            (Alphabet::Text, true) => "!?#&+=()/:ABCDEFGHIJKLMNOPQRSTUVWXYZ.-_,",
        };
        let keys = Vec::from_iter(characters.chars().map(String::from));
        let special = &SPECIAL_KEYS[if self.alphabet == Alphabet::Text { 0 } else { 2 }..];
        let special = special.iter().map(|&name| name.into()).collect();
        keys.chunks(COLUMNS).map(<[_]>::to_vec).chain([special]).collect()
    }

    fn done_key(&self) -> Place {
        let rows = self.rows();
        (rows.len() - 1, rows[rows.len() - 1].len() - 1)
    }

    /// The field, and each key with its place and its name.
    fn arrange(&self, area: Rect) -> (Rect, Vec<(Place, Rect, String)>) {
        let rows = self.rows();
        let width = (KEY_SIZE.0 * COLUMNS as i32).min(area.width);
        let whole = area.centred((width, FIELD_HEIGHT + 8 + KEY_SIZE.1 * rows.len() as i32));
        let mut keys = Vec::new();
        for (row, names) in rows.into_iter().enumerate() {
            let (count, y) =
                (names.len() as i32, whole.y + FIELD_HEIGHT + 8 + row as i32 * KEY_SIZE.1);
            for (column, name) in names.into_iter().enumerate() {
                let x = whole.x + column as i32 * width / count;
                keys.push(((row, column), Rect::new(x, y, width / count, KEY_SIZE.1), name));
            }
        }
        (Rect { height: FIELD_HEIGHT, ..whole }, keys)
    }

    /// `area` is where it is drawn.
    pub fn obey(&mut self, command: Command, area: Rect, is_from_pad: bool) -> Outcome {
        let (rows, (row, column)) = (self.rows(), self.key);
        let (height, width) = (rows.len(), rows[row].len());
        let in_row = |row: usize| (row, (2 * column + 1) * rows[row].len() / (2 * width));
        match command {
            Command::Up => self.key = in_row((row + height - 1) % height),
            Command::Down => self.key = in_row((row + 1) % height),
            Command::Left => self.key.1 = (column + width - 1) % width,
            Command::Right => self.key.1 = (column + 1) % width,
            Command::Back => return Outcome::Cancelled,
            Command::Accept => return self.press(&rows[row][column]),
            Command::Remove if !is_from_pad => self.text.clear(),
            Command::Erase | Command::Remove => return self.press("Erase"),
            Command::Type(character) => {
                self.key = self.done_key();
                self.add(&character.to_string());
            }
            Command::Hover(point) | Command::Click(point) => {
                let mut keys = self.arrange(area).1.into_iter();
                let Some((key, _, name)) = keys.find(|(_, rect, _)| rect.contains(point)) else {
                    return Outcome::Editing;
                };
                self.key = key;
                if command == Command::Click(point) {
                    return self.press(&name);
                }
            }
            _ => {}
        }
        Outcome::Editing
    }

    fn press(&mut self, key: &str) -> Outcome {
        match key {
            "Done" => return Outcome::Done,
            "Shift" => self.is_shifted = !self.is_shifted,
            "Erase" => (_, self.is_untouched) = (self.text.pop(), false),
            "Space" => self.add(" "),
            _ => self.add(key),
        }
        Outcome::Editing
    }

    fn add(&mut self, text: &str) {
        if std::mem::take(&mut self.is_untouched) {
            self.text.clear();
        }
        if self.text.chars().count() < LONGEST {
            self.text += text;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let (field, keys) = self.arrange(area);
        canvas.framed(field.inset(1, 0), BLUE, BLACK);
        let (text, x, y) = (canvas.fit(&self.text, field.width - 16), field.x + 6, field.y + 6);
        let width = canvas.width(&text);
        if self.is_untouched && width > 0 {
            canvas.fill(Rect::new(x - 1, y - 2, width + 1, 12), BLUE);
        }
        canvas.text((x, y), &text, WHITE);
        canvas.fill(Rect::new(x + width, y - 2, 2, 12), GOLD);
        for (key, rect, name) in keys {
            let (back, ink) = if key == self.key { (GOLD, NIGHT) } else { (DARK_BLUE, WHITE) };
            canvas.rounded(rect.inset(1, 1), back);
            canvas.centred_text(rect, &name, ink);
        }
    }
}
