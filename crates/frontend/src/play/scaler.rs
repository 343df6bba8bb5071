//! Enlarges the picture by area: sharp at any size, with every MSX pixel equally wide.
//!
//! A host pixel that straddles two MSX pixels mixes them by how much of it each covers.

/// The weight of a whole pixel.
const WHOLE: u32 = 256;

/// A width and a height in pixels.
pub type Size = (usize, usize);

/// Colours by index, as `0x00RRGGBB`.
pub type Palette = [u32; 16];

/// The one or two source pixels under a host pixel, along one axis.
#[derive(Clone, Copy)]
struct Tap {
    first: usize,
    second: usize,
    second_weight: u32,
}

fn taps(source: usize, target: usize) -> Vec<Tap> {
    let tap = |position: usize| {
        let first = position * source / target;
        let overhang = ((position + 1) * source).saturating_sub((first + 1) * target);
        Tap {
            first,
            second: first + usize::from(overhang > 0),
            second_weight: (overhang * WHOLE as usize / source) as u32,
        }
    };
    (0..target).map(tap).collect()
}

fn mix(first: u32, second: u32, second_weight: u32) -> u32 {
    let channels = |mask: u32| {
        let sum = (first & mask) * (WHOLE - second_weight) + (second & mask) * second_weight;
        (sum / WHOLE) & mask
    };
    channels(0xFF_00FF) | channels(0x00_FF00)
}

/// Fits pictures of one size into a window of one size, centred on black.
pub struct Scaler {
    source: Size,
    window: Size,
    palette: Palette,
    columns: Vec<Tap>,
    rows: Vec<Tap>,
    /// The last picture, so that only the lines that changed are scaled again.
    previous: Vec<u8>,
    /// Each line of the last picture at its final width.
    wide_lines: Vec<u32>,
    output: Vec<u32>,
}

impl Scaler {
    /// `pixel_aspect` is the width of a source pixel over its height.
    pub fn new(source: Size, pixel_aspect: f64, window: Size, palette: Palette) -> Self {
        let shape = source.0 as f64 * pixel_aspect / source.1 as f64;
        let fit = |length: f64, limit: usize| (length.round() as usize).clamp(1, limit);
        let width = fit(window.1 as f64 * shape, window.0);
        let height = fit(window.0 as f64 / shape, window.1);
        Self {
            source,
            window,
            palette,
            columns: taps(source.0, width),
            rows: taps(source.1, height),
            previous: vec![u8::MAX; source.0 * source.1],
            wide_lines: vec![0; width * source.1],
            output: vec![0; window.0 * window.1],
        }
    }

    /// Whether this scaler was made for these sizes and colours.
    pub fn suits(&self, source: Size, window: Size, palette: &Palette) -> bool {
        (self.source, self.window, &self.palette) == (source, window, palette)
    }

    /// Scales a picture of colour indices, and says whether the output changed.
    pub fn draw(&mut self, pixels: &[u8]) -> bool {
        if pixels == self.previous {
            return false;
        }
        let width = self.columns.len();
        let changed: Vec<bool> = (pixels.chunks(self.source.0))
            .zip(self.previous.chunks(self.source.0))
            .map(|(line, old)| line != old)
            .collect();
        self.previous.copy_from_slice(pixels);

        for (y, line) in pixels.chunks(self.source.0).enumerate() {
            if changed[y] {
                let colour = |x: usize| self.palette[usize::from(line[x] & 15)];
                for (pixel, tap) in self.wide_lines[y * width..].iter_mut().zip(&self.columns) {
                    *pixel = match tap.second_weight {
                        0 => colour(tap.first),
                        weight => mix(colour(tap.first), colour(tap.second), weight),
                    };
                }
            }
        }

        let left = (self.window.0 - width) / 2;
        let top = (self.window.1 - self.rows.len()) / 2;
        let wide_line = |y: usize| &self.wide_lines[y * width..][..width];
        let lines = self.output.chunks_mut(self.window.0).skip(top);
        for (line, tap) in lines.zip(&self.rows) {
            if !changed[tap.first] && !changed[tap.second] {
                continue;
            }
            let line = &mut line[left..left + width];
            line.copy_from_slice(wide_line(tap.first));
            if tap.second_weight > 0 {
                for (pixel, &below) in line.iter_mut().zip(wide_line(tap.second)) {
                    *pixel = mix(*pixel, below, tap.second_weight);
                }
            }
        }
        true
    }

    /// The window's pixels, row by row.
    pub fn output(&self) -> &[u32] {
        &self.output
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHITE: u32 = 0xFF_FFFF;

    fn scaler(source: Size, pixel_aspect: f64, window: Size) -> Scaler {
        let palette = std::array::from_fn(|index| index as u32 * 0x11_1111);
        Scaler::new(source, pixel_aspect, window, palette)
    }

    #[test]
    fn every_pixel_gives_the_same_light_wherever_it_is() {
        for x in 0..7 {
            let mut line = [0; 7];
            line[x] = 15;
            let mut scaler = scaler((7, 1), 8.0 / 7.0, (24, 3));
            scaler.draw(&line);
            let light: u32 = scaler.output()[..24].iter().map(|rgb| rgb & 0xFF).sum();
            assert!(light.abs_diff(255 * 24 / 7) <= 2, "pixel {x}: {light}");
        }
    }

    #[test]
    fn the_picture_keeps_its_shape_and_is_centred() {
        let mut wide = scaler((1, 1), 2.0, (4, 1));
        wide.draw(&[15]);
        assert_eq!(wide.output(), [0, WHITE, WHITE, 0]);
        let mut tall = scaler((1, 1), 2.0, (2, 3));
        tall.draw(&[15]);
        assert_eq!(tall.output(), [0, 0, WHITE, WHITE, 0, 0]);
    }

    #[test]
    fn redrawing_changed_lines_equals_drawing_afresh_at_any_size() {
        for window in [(1, 1), (1, 50), (50, 1), (5, 4), (37, 29), (64, 64)] {
            let mut picture: Vec<u8> = (0..80).map(|n| n * 3 % 16).collect();
            let mut kept = scaler((10, 8), 1.374, window);
            for changed in (0..80).step_by(7) {
                picture[changed] ^= 9;
                assert!(kept.draw(&picture));
                assert!(!kept.draw(&picture));
                let mut fresh = scaler((10, 8), 1.374, window);
                fresh.draw(&picture);
                assert_eq!(kept.output(), fresh.output(), "{window:?}");
            }
        }
    }
}
