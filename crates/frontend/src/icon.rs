//! The program's icon: a home computer at BASIC's prompt.

use std::fmt::Write;

/// Its width and height in pixels.
pub const SIZE: usize = 32;

/// A letter for each pixel, and a dot where there is none.
const ART: &str = include_str!("icon.txt");

/// As `0xAARRGGBB`.
fn colour(letter: char) -> u32 {
    match letter {
        '#' => 0xFF16_161E,
        'l' => 0xFFE8_E4DA,
        'm' => 0xFFB4_B0A8,
        'd' => 0xFF48_4854,
        'b' => 0xFF54_55ED,
        'c' => 0xFF7D_76FC,
        'W' => 0xFFFF_FFFF,
        'r' => 0xFFFC_5554,
        'y' => 0xFFE6_CE80,
        'g' => 0xFF21_C842,
        _ => 0,
    }
}

/// Row by row as `0xAARRGGBB`, enlarged `zoom` times.
pub fn pixels(zoom: usize) -> impl Iterator<Item = u32> {
    let rows = ART.lines().flat_map(move |row| std::iter::repeat_n(row, zoom));
    rows.flat_map(str::chars).flat_map(move |letter| std::iter::repeat_n(colour(letter), zoom))
}

/// The text of an SVG file.
pub fn svg() -> String {
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {SIZE} {SIZE}" shape-rendering="crispEdges">"#
    );
    for (y, row) in pixels(1).collect::<Vec<_>>().chunks(SIZE).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(|left, right| left == right) {
            if run[0] != 0 {
                let (width, fill) = (run.len(), run[0] & 0xFF_FFFF);
                _ = write!(svg, "\n<path d=\"M{x} {y}h{width}v1H{x}z\" fill=\"#{fill:06x}\"/>");
            }
            x += run.len();
        }
    }
    svg + "\n</svg>\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_square_and_every_letter_has_a_colour() {
        assert!(ART.lines().map(str::len).eq([SIZE; SIZE]));
        assert!(ART.lines().flat_map(str::chars).all(|it| it == '.' || colour(it) != 0));
    }
}
