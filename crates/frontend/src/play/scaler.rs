//! Enlarges the picture by area: sharp at any size, with every MSX pixel equally wide.
//!
//! A host pixel that straddles two MSX pixels mixes them by how much of it each covers.

use super::television::{self, WHOLE, mix};
use crate::settings::Look;

/// A width and a height in pixels.
pub type Size = (usize, usize);

/// Colours by index, as `0x00RRGGBB`.
pub type Palette = [u32; 16];

/// All that the output depends on, but for the pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    pub source: Size,
    /// The width of a source pixel over its height.
    pub pixel_aspect: f64,
    pub window: Size,
    pub palette: Palette,
    pub look: Look,
    /// Whether a source pixel is a whole number of host pixels each way, if the window allows.
    pub integer: bool,
}

/// The size of `source` with `scale` host lines to each line.
pub fn enlarged(source: Size, pixel_aspect: f64, integer: bool, scale: usize) -> Size {
    let pixel_width = scale as f64 * pixel_aspect;
    let pixel_width = if integer { pixel_width.round() } else { pixel_width };
    ((source.0 as f64 * pixel_width).round() as usize, source.1 * scale)
}

impl Layout {
    fn picture_size(&self) -> Size {
        let Self { source, pixel_aspect, window, integer, .. } = *self;
        let scales = (1..=window.1 / source.1).rev().filter(|_| integer);
        let mut whole_sizes = scales.map(|scale| enlarged(source, pixel_aspect, true, scale));
        whole_sizes.find(|size| size.0 <= window.0).unwrap_or_else(|| {
            let shape = source.0 as f64 * pixel_aspect / source.1 as f64;
            let fit = |length: f64, limit: usize| (length.round() as usize).clamp(1, limit);
            (fit(window.1 as f64 * shape, window.0), fit(window.0 as f64 / shape, window.1))
        })
    }
}

/// The one or two source pixels under a host pixel, along one axis.
#[derive(Clone, Copy)]
struct Tap {
    first: usize,
    second: usize,
    second_weight: u32,
}

fn sharp_taps(source: usize, target: usize) -> Vec<Tap> {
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

/// These shade evenly from the centre of each source pixel to the next.
fn soft_taps(source: usize, target: usize) -> Vec<Tap> {
    let tap = |position: usize| {
        let centre = ((position as f64 + 0.5) * source as f64 / target as f64 - 0.5).max(0.0);
        let first = centre as usize;
        let second_weight = (centre.fract() * f64::from(WHOLE)) as u32;
        Tap { first, second: (first + 1).min(source - 1), second_weight }
    };
    (0..target).map(tap).collect()
}

/// Fits pictures of one size into a window of one size, centred on black.
pub struct Scaler {
    layout: Layout,
    columns: Vec<Tap>,
    /// Each with its brightness.
    rows: Vec<(Tap, u32)>,
    /// The last picture, so that only the lines that changed are scaled again.
    previous: Vec<u8>,
    /// Each line of the last picture at its final width.
    wide_lines: Vec<u32>,
    output: Vec<u32>,
}

impl Scaler {
    pub fn new(layout: Layout) -> Self {
        let Layout { source, window, look, .. } = layout;
        let (width, height) = layout.picture_size();
        let column_taps = if look == Look::Composite { soft_taps } else { sharp_taps };
        let brightness = (0..height).map(|row| television::brightness(look, row, height, source.1));
        Self {
            layout,
            columns: column_taps(source.0, width),
            rows: sharp_taps(source.1, height).into_iter().zip(brightness).collect(),
            previous: vec![u8::MAX; source.0 * source.1],
            wide_lines: vec![0; width * source.1],
            output: vec![0; window.0 * window.1],
        }
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// Scales lines of colour indices, and says whether the output changed.
    pub fn draw<'a>(&mut self, lines: impl Iterator<Item = &'a [u8]>) -> bool {
        let Layout { source, window, palette, look, .. } = self.layout;
        let width = self.columns.len();
        let mut changed = vec![false; source.1];
        let mut colours = Vec::new();
        for (y, (line, old)) in lines.zip(self.previous.chunks_mut(source.0)).enumerate() {
            if line == old {
                continue;
            }
            changed[y] = true;
            old.copy_from_slice(line);
            colours.clear();
            colours.extend(line.iter().map(|&index| palette[usize::from(index & 15)]));
            if look == Look::Composite {
                colours = television::composite(&colours);
            }
            for (pixel, tap) in self.wide_lines[y * width..].iter_mut().zip(&self.columns) {
                *pixel = match tap.second_weight {
                    0 => colours[tap.first],
                    weight => mix(colours[tap.first], colours[tap.second], weight),
                };
            }
        }

        let left = (window.0 - width) / 2;
        let top = (window.1 - self.rows.len()) / 2;
        let wide_line = |y: usize| &self.wide_lines[y * width..][..width];
        let lines = self.output.chunks_mut(window.0).skip(top);
        for (line, &(tap, brightness)) in lines.zip(&self.rows) {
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
            if brightness < WHOLE {
                line.iter_mut().for_each(|pixel| *pixel = mix(0, *pixel, brightness));
            }
        }
        changed.contains(&true)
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

    fn layout(source: Size, pixel_aspect: f64, window: Size) -> Layout {
        let palette = std::array::from_fn(|index| index as u32 * 0x11_1111);
        Layout { source, pixel_aspect, window, palette, look: Look::default(), integer: false }
    }

    fn drawn(layout: Layout, pixels: &[u8]) -> Vec<u32> {
        let mut scaler = Scaler::new(layout);
        scaler.draw(pixels.chunks(layout.source.0));
        scaler.output
    }

    #[test]
    fn every_pixel_gives_the_same_light_wherever_it_is() {
        for x in 0..7 {
            let mut line = [0; 7];
            line[x] = 15;
            let output = drawn(layout((7, 1), 8.0 / 7.0, (24, 3)), &line);
            let light: u32 = output[..24].iter().map(|rgb| rgb & 0xFF).sum();
            assert!(light.abs_diff(255 * 24 / 7) <= 2, "pixel {x}: {light}");
        }
    }

    #[test]
    fn the_picture_keeps_its_shape_and_is_centred() {
        assert_eq!(drawn(layout((1, 1), 2.0, (4, 1)), &[15]), [0, WHITE, WHITE, 0]);
        assert_eq!(drawn(layout((1, 1), 2.0, (2, 3)), &[15]), [0, 0, WHITE, WHITE, 0, 0]);
    }

    #[test]
    fn integer_scaling_takes_the_largest_whole_pixel_that_fits() {
        let cases = [
            (8.0 / 7.0, (1920, 1080), (256 * 6, 192 * 5)),
            (8.0 / 7.0, (800, 1080), (256 * 3, 192 * 3)),
            (1.374, (1100, 600), (256 * 4, 192 * 3)),
            (1.0, (128, 96), (128, 96)),
        ];
        for (aspect, window, expected) in cases {
            let layout = Layout { integer: true, ..layout((256, 192), aspect, window) };
            assert_eq!(layout.picture_size(), expected, "{window:?}");
        }
    }

    #[test]
    fn redrawing_changed_lines_equals_drawing_afresh_at_any_size() {
        for window in [(1, 1), (1, 50), (50, 1), (5, 4), (37, 29), (64, 64)] {
            for look in [Look::default(), Look::Scanlines, Look::Composite] {
                let layout = Layout { look, ..layout((10, 8), 1.374, window) };
                let mut picture: Vec<u8> = (0..80).map(|n| n * 3 % 16).collect();
                let mut kept = Scaler::new(layout);
                for changed in (0..80).step_by(7) {
                    picture[changed] ^= 9;
                    assert!(kept.draw(picture.chunks(10)));
                    assert!(!kept.draw(picture.chunks(10)));
                    assert_eq!(kept.output(), drawn(layout, &picture), "{window:?}");
                }
            }
        }
    }
}
