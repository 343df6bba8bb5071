//! Pictures of colour indices, and how they are compared.

use std::io::Cursor;

use msx1_machine::vdp::Picture;

/// The active area, its side borders, and 24 lines above and below: what both standards show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Image(Vec<u8>);

pub(super) const LEFT: usize = 13;
pub(super) const TOP: usize = 24;

impl Image {
    /// Pixels in a row.
    pub const WIDTH: usize = 284;
    /// Rows.
    pub const HEIGHT: usize = 240;
    /// In an expected picture, a pixel that nobody has measured. It matches any colour.
    pub const ANY: u8 = 16;

    /// Colour indices, row by row from the top left. Black is always 1.
    pub fn pixels(&self) -> &[u8] {
        &self.0
    }

    pub(super) fn from_pixels(pixels: Vec<u8>) -> Self {
        Self(pixels)
    }

    pub(super) fn crop(picture: &Picture) -> Self {
        let (left, top) = picture.active_origin();
        let rows = picture.pixels().chunks(picture.width()).skip(top - TOP).take(Self::HEIGHT);
        Self(rows.flat_map(|row| &row[left - LEFT..][..Self::WIDTH]).map(|&c| c.max(1)).collect())
    }

    pub(super) fn decode(file: &[u8]) -> Self {
        let mut pixels = vec![0; Self::WIDTH * Self::HEIGHT];
        png::Decoder::new(Cursor::new(file))
            .read_info()
            .and_then(|mut reader| reader.next_frame(&mut pixels))
            .expect("expect.py writes indexed PNGs of this size");
        Self(pixels)
    }

    /// For each pixel, whether `actual` departs from this expected picture.
    pub(crate) fn wrong_pixels(&self, actual: &Self) -> impl Iterator<Item = bool> {
        self.0.iter().zip(&actual.0).map(|(&wanted, &found)| wanted != found && wanted != Self::ANY)
    }

    pub(super) fn mismatch(&self, actual: &Self) -> Option<String> {
        let first = self.wrong_pixels(actual).position(|wrong| wrong)?;
        Some(format!(
            "wrong pixels: {}; the first, at x {} of line {}, is {} and should be {}",
            self.wrong_pixels(actual).filter(|&wrong| wrong).count(),
            (first % Self::WIDTH).cast_signed() - LEFT.cast_signed(),
            (first / Self::WIDTH).cast_signed() - TOP.cast_signed(),
            match actual.0[first] {
                Self::ANY => "an unknown colour".into(),
                colour => format!("colour {colour}"),
            },
            self.0[first],
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_wrong_border_pixel_fails_unless_it_is_unmeasured() {
        let mut expected = Image(vec![4; Image::WIDTH * Image::HEIGHT]);
        let mut actual = expected.clone();
        actual.0[Image::WIDTH + 2] = 5;
        assert_eq!(
            expected.mismatch(&actual).as_deref(),
            Some("wrong pixels: 1; the first, at x -11 of line -23, is colour 5 and should be 4")
        );
        expected.0[Image::WIDTH + 2] = Image::ANY;
        assert_eq!(expected.mismatch(&actual), None);
    }
}
