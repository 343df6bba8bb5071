//! Measuring, fitting and drawing text.

use super::{Canvas, Point, Rect};
use crate::screen::colours::{BLACK, BLUE, DARK_GOLD, DARK_RED, GOLD, LIGHT_RED, RED, WHITE};
use crate::screen::font::{self, Glyph};

const CUT: &str = "...";

/// The colour of each row of a heading, as in Tumble's title.
const HEADING_COLOURS: [u32; 14] = [
    WHITE, WHITE, GOLD, GOLD, GOLD, DARK_GOLD, DARK_GOLD, LIGHT_RED, LIGHT_RED, LIGHT_RED, RED,
    RED, RED, DARK_RED,
];

impl Canvas<'_> {
    /// Pixels to a dot of this glyph.
    fn dot_size(&self, glyph: &Glyph) -> i32 {
        if glyph.is_fine { (self.zoom * 3 / 4).max(1) } else { self.zoom }
    }

    /// In dots.
    pub fn width(&self, text: &str) -> i32 {
        let glyphs = font::glyphs(text);
        let spacing = glyphs.iter().filter(|glyph| !glyph.is_mark);
        let pixels: i32 = spacing.map(|glyph| glyph.width * self.dot_size(glyph)).sum();
        (pixels + self.zoom - 1) / self.zoom
    }

    /// Draws a line that is 8 dots high, and returns its width. Letters of other scripts take
    /// [more](Self::line_height).
    pub fn text(&mut self, (x, y): Point, text: &str, colour: u32) -> i32 {
        let line = self.in_pixels(Rect::new(x, y, 0, 8));
        let (mut left, mut next) = (line.x, line.x);
        for glyph in font::glyphs(text) {
            let (size, rows) = (self.dot_size(&glyph), if glyph.is_fine { 16 } else { 8 });
            if !glyph.is_mark {
                (left, next) = (next, next + glyph.width * size);
            }
            // Both fonts stand on one baseline, which has an eighth of the rows below it.
            let top = line.y + 7 * self.zoom - rows * 7 / 8 * size;
            let top = top + if glyph.is_fine && self.zoom == 1 { 2 } else { 0 };
            for (x, y) in (0..rows).flat_map(|y| (0..glyph.width).map(move |x| (x, y))) {
                if glyph.has_dot(x, y) {
                    self.change(Rect::new(left + x * size, top + y * size, size, size), |_| colour);
                }
            }
        }
        (next - line.x + self.zoom - 1) / self.zoom
    }

    /// Draws a line in the middle of `rect`.
    pub fn centred_text(&mut self, rect: Rect, text: &str, colour: u32) {
        let place = rect.centred((self.width(text) - 1, 7));
        self.text((place.x, place.y), text, colour);
    }

    /// Draws a key with its name, 11 dots high, and returns its width.
    pub fn key_cap(&mut self, (x, y): Point, name: &str) -> i32 {
        let cap = Rect::new(x, y, self.width(name) + 5, 11);
        self.rounded(cap, BLACK);
        self.rounded(Rect { height: 10, ..cap }, BLUE);
        self.text((x + 3, y + 2), name, WHITE);
        cap.width
    }

    /// Draws large capitals with a shadow, 16 dots high, and returns their width.
    pub fn heading(&mut self, (left, top): Point, text: &str) -> i32 {
        let (mut dots, mut width) = (Vec::new(), 0);
        for glyph in font::glyphs(&text.to_uppercase()).iter().filter(|glyph| !glyph.is_fine) {
            let places = (0..14).flat_map(|y| (0..2 * glyph.width).map(move |x| (x, y)));
            dots.extend(places.filter(|&at| is_in_doubled(glyph, at)).map(|(x, y)| (width + x, y)));
            width += 2 * glyph.width + 1;
        }
        for &(x, y) in &dots {
            self.fill(Rect::new(left + x + 1, top + y + 1, 2, 2), BLUE);
        }
        for &(x, y) in &dots {
            self.fill(Rect::new(left + x, top + y, 2, 1), HEADING_COLOURS[y as usize]);
        }
        width
    }

    /// The text, without its middle if it is wider than `width`. Names of one game's files differ at
    /// the end.
    pub fn fit(&self, text: &str, width: i32) -> String {
        if self.width(text) <= width {
            return text.into();
        }
        let characters: Vec<char> = text.chars().collect();
        let cut = |kept: usize| {
            let (start, end) = (&characters[..kept.div_ceil(2)], characters.len() - kept / 2);
            String::from_iter(start) + CUT + &String::from_iter(&characters[end..])
        };
        let counts = Vec::from_iter(0..characters.len());
        let fitting = counts.partition_point(|&kept| self.width(&cut(kept)) <= width);
        fitting.checked_sub(1).map(cut).unwrap_or_default()
    }

    /// Breaks text into lines, between words where it can. The last of `most` lines is cut to fit.
    pub fn wrap(&self, text: &str, width: i32, most: usize) -> Vec<String> {
        let (mut lines, mut rest) = (Vec::new(), text.trim());
        while lines.len() + 1 < most && self.width(rest) > width {
            let ends = Vec::from_iter(rest.char_indices().skip(1).map(|(end, _)| end));
            let fitting = ends.partition_point(|&end| self.width(&rest[..end]) <= width);
            let Some(&longest) = ends.get(fitting.saturating_sub(1)) else { break };
            let space = rest[..rest.ceil_char_boundary(longest + 1)].rfind(' ');
            let end = space.filter(|&end| end > longest / 2).unwrap_or(longest);
            lines.push(rest[..end].into());
            rest = rest[end..].trim_start();
        }
        lines.extend((!rest.is_empty()).then(|| self.fit(rest, width)));
        lines
    }

    /// From one line of this text to the next.
    pub fn line_height(&self, text: &str) -> i32 {
        match (text.is_ascii(), self.zoom) {
            (true, _) => 10,
            (false, 1) => 16,
            (false, _) => 12,
        }
    }
}

/// Whether the glyph has this dot at twice its size, with its steps smoothed by the Scale2x rule.
fn is_in_doubled(glyph: &Glyph, (x, y): Point) -> bool {
    let (across, down) = (x % 2 * 2 - 1, y % 2 * 2 - 1);
    let dot = |right: i32, below: i32| glyph.has_dot(x / 2 + right, y / 2 + below);
    let is_between = dot(across, 0) && dot(0, down) && !dot(-across, 0) && !dot(0, -down);
    dot(0, 0) || is_between && !dot(across, down)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_cut_in_the_middle_and_broken_between_words() {
        let canvas = Canvas::new(&mut [], (0, 0));
        let width = canvas.width("0000...1111");
        assert_eq!(canvas.fit("00000000 11111111", width), "0000...1111");
        assert_eq!(canvas.wrap("0000 111 22222222222", width, 3), ["0000 111", "222222222", "22"]);
        assert_eq!(canvas.wrap("ゲーム", 0, 2), ["ゲ", ""]);
    }
}
