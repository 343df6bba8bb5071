//! The player's pixels as a canvas takes them.

use msx1_player::{Player, Size};

#[derive(Default)]
pub struct Picture {
    size: Size,
    pixels: Vec<u32>,
    /// Red, green, blue and alpha.
    pub bytes: Vec<[u8; 4]>,
}

impl Picture {
    /// Brings it up to date, and returns the first row that has changed and the one after the last.
    pub fn draw(&mut self, player: &mut Player, size: Size) -> Option<[usize; 2]> {
        if self.size != size {
            let count = size.0 * size.1;
            *self = Self { size, pixels: vec![0; count], bytes: vec![[0, 0, 0, 0xFF]; count] };
        }
        let areas = player.draw(&mut self.pixels, size);
        for area in &areas {
            for row in area.rows.clone() {
                let span = row * size.0 + area.columns.start..row * size.0 + area.columns.end;
                for (bytes, pixel) in self.bytes[span.clone()].iter_mut().zip(&self.pixels[span]) {
                    *bytes = (pixel << 8 | 0xFF).to_be_bytes();
                }
            }
        }
        let rows = || areas.iter().map(|area| &area.rows);
        Some([rows().map(|it| it.start).min()?, rows().map(|it| it.end).max()?])
    }
}
