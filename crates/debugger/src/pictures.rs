//! Screenshots as PNG files, and comparing the screen with one.

use std::io::Cursor;

use msx1_machine::Machine;
pub(crate) use msx1_machine::media::picture::png as encode;
use msx1_machine::vdp::Picture;
use png::{Decoder, DecodingError, Transformations};

type Rgb = [u8; 3];
type Size = (usize, usize);

const MAX_FILE_SIZE: usize = 8 << 20;

/// The size of a screenshot at 60 and at 50 Hz, and the height of its top border.
const SCREENS: [(Size, usize); 2] = [((284, 243), 27), ((284, 294), 51)];

/// How the screen differs from a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Difference {
    /// How many pixels differ.
    pub pixels: usize,
    /// The column and row of the first, in the expected picture.
    pub first: (usize, usize),
    /// A PNG of three panels: expected, actual, and the differing pixels in red.
    pub png: Vec<u8>,
}

/// Why a file cannot be compared with the screen.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// It has more bytes than any screenshot.
    #[error("it is over {} MB, far more than any screenshot", MAX_FILE_SIZE >> 20)]
    TooLarge,
    /// It is wider or higher than this.
    #[error("it is over {0} pixels wide or high")]
    TooManyPixels(usize),
    /// It is a file of another kind.
    #[error("it is not a PNG file; save the picture as PNG")]
    NotPng,
    /// It cannot be decoded, for this reason.
    #[error("the PNG file is damaged: {0}")]
    Damaged(String),
    /// It has the size of neither the screen nor its active area.
    #[error(
        "it is {}x{} pixels, but this machine's screen is {}x{}, or 256x192 without the border",
        found.0, found.1, screen.0, screen.1
    )]
    WrongSize {
        /// The file's width and height.
        found: (usize, usize),
        /// The screen's, with the border.
        screen: (usize, usize),
    },
}

/// The last frame with its border, one pixel for each of the VDP's.
pub fn screenshot(machine: &Machine) -> Vec<u8> {
    machine.screenshot()
}

/// Compares the screen with a PNG of it or of its 256 x 192 active area, in any encoding. With a
/// picture from the other frame rate, whose borders differ in height, it compares the rows of both.
///
/// Colours must be equal to 8 bits a channel. Transparency is ignored.
pub(crate) fn compare(
    machine: &Machine,
    expected_png: &[u8],
) -> Result<Option<Difference>, PictureError> {
    let picture = machine.picture();
    let ((width, height), mut expected) =
        decode(expected_png, (picture.width(), picture.height()))?;
    let mut actual = colours(machine, picture.pixels());
    let mut first_row = 0;
    match SCREENS.iter().find(|(size, _)| *size == (width, height)) {
        None => actual = colours(machine, &picture.active_area()),
        Some(&(_, their_top)) => {
            let our_top = picture.active_origin().1;
            first_row = their_top.saturating_sub(our_top);
            expected.drain(..first_row * width);
            actual.drain(..our_top.saturating_sub(their_top) * width);
            actual.truncate(expected.len());
            expected.truncate(actual.len());
        }
    }
    let size = (width, actual.len() / width);
    let mut differing = (0..actual.len()).filter(|&at| expected[at] != actual[at]);
    Ok(differing.next().map(|first| Difference {
        pixels: 1 + differing.count(),
        first: (first % size.0, first_row + first / size.0),
        png: side_by_side(size, &expected, &actual),
    }))
}

fn colours(machine: &Machine, indices: &[u8]) -> Vec<Rgb> {
    let palette = machine.vdp().chip().palette();
    indices.iter().map(|&colour| palette[usize::from(colour)]).collect()
}

fn side_by_side((width, height): Size, expected: &[Rgb], actual: &[Rgb]) -> Vec<u8> {
    const GUTTER: [Rgb; 4] = [[128; 3]; 4];
    const RED: Rgb = [255, 0, 0];
    let dimmed = |pixel: &Rgb| [pixel.iter().map(|channel| channel / 10).sum(); 3];
    let mut pixels = Vec::new();
    for (expected, actual) in expected.chunks(width).zip(actual.chunks(width)) {
        pixels.extend([expected, &GUTTER, actual, &GUTTER].concat());
        let pairs = expected.iter().zip(actual);
        pixels.extend(pairs.map(|(old, new)| if old == new { dimmed(new) } else { RED }));
    }
    encode((pixels.len() / height, height), pixels.as_flattened(), None)
}

/// The size of a PNG of up to 2048 pixels each way, and the red, green and blue of each pixel.
pub fn read(file: &[u8]) -> Result<(Size, Vec<Rgb>), PictureError> {
    const LARGEST: usize = 2048;
    decode_if(file, |size| {
        (size.0.max(size.1) <= LARGEST).then_some(()).ok_or(PictureError::TooManyPixels(LARGEST))
    })
}

fn decode(file: &[u8], screen: Size) -> Result<(Size, Vec<Rgb>), PictureError> {
    decode_if(file, |found| {
        let fits = found == screen
            || found == Picture::ACTIVE_SIZE
            || SCREENS.iter().any(|it| it.0 == found);
        fits.then_some(()).ok_or(PictureError::WrongSize { found, screen })
    })
}

/// The size and pixels of a PNG. It checks the size before it unpacks any pixel.
fn decode_if(
    file: &[u8],
    check_size: impl FnOnce(Size) -> Result<(), PictureError>,
) -> Result<(Size, Vec<Rgb>), PictureError> {
    if file.len() > MAX_FILE_SIZE {
        return Err(PictureError::TooLarge);
    }
    if !file.starts_with(b"\x89PNG") {
        return Err(PictureError::NotPng);
    }
    let damaged = |error: DecodingError| match error {
        DecodingError::IoError(_) => PictureError::Damaged("it ends too soon".into()),
        error => PictureError::Damaged(error.to_string()),
    };
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let header = decoder.read_header_info().map_err(damaged)?;
    let found = (header.width as usize, header.height as usize);
    check_size(found)?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let samples = reader.output_color_type().0.samples();
    let mut bytes = vec![0; found.0 * found.1 * samples];
    reader.next_frame(&mut bytes).map_err(damaged)?;
    let rgb = |pixel: &[u8]| pixel.first_chunk().copied().unwrap_or([pixel[0]; 3]);
    Ok((found, bytes.chunks(samples).map(rgb).collect()))
}

#[cfg(test)]
mod tests {
    use png::{BitDepth, ColorType, Encoder};

    use super::*;
    use crate::views::tests::video;

    fn blank(backdrop: u8) -> Machine {
        let mut machine = video([0, 0x80, 0, 0, 0, 0, 0, backdrop], []);
        machine.run_frame();
        machine
    }

    #[test]
    fn every_encoding_of_the_screen_matches() {
        let (white, black) = (blank(15), blank(1));
        assert_eq!(compare(&white, &screenshot(&white)), Ok(None));
        let encodings = [
            (ColorType::Grayscale, BitDepth::One, 1),
            (ColorType::Indexed, BitDepth::Two, 2),
            (ColorType::GrayscaleAlpha, BitDepth::Eight, 16),
            (ColorType::Rgba, BitDepth::Eight, 32),
            (ColorType::Rgb, BitDepth::Sixteen, 48),
        ];
        for (colour, depth, bits) in encodings {
            let mut file = Vec::new();
            let mut encoder = Encoder::new(&mut file, 256, 192);
            encoder.set_color(colour);
            encoder.set_depth(depth);
            if colour == ColorType::Indexed {
                encoder.set_palette([[0; 9].as_slice(), &[255; 3]].concat());
            }
            encoder.write_header().unwrap().write_image_data(&vec![255; 32 * 192 * bits]).unwrap();
            assert_eq!(compare(&white, &file), Ok(None), "{colour:?}");
            assert_eq!(compare(&black, &file).unwrap().unwrap().pixels, 256 * 192);
        }
    }

    #[test]
    fn a_difference_is_counted_placed_and_drawn() {
        let mut pixels = vec![[0; 3]; 256 * 192];
        (pixels[2 * 256 + 5], pixels[999]) = ([0, 0, 1], [9; 3]);
        let file = encode((256, 192), pixels.as_flattened(), None);
        let difference = compare(&blank(1), &file).unwrap().unwrap();
        assert_eq!((difference.pixels, difference.first), (2, (5, 2)));
        let (_, panels) = decode(&difference.png, (776, 192)).unwrap();
        let seen = [0, 260, 520, 521].map(|panel| panels[2 * 776 + 5 + panel]);
        assert_eq!(seen, [[0, 0, 1], [0; 3], [255, 0, 0], [0; 3]]);
    }

    #[test]
    fn other_files_are_refused_with_the_cause() {
        let machine = blank(4);
        let wrong_size = PictureError::WrongSize { found: (2, 1), screen: (284, 243) };
        assert_eq!(compare(&machine, &encode((2, 1), &[0; 6], None)), Err(wrong_size));
        assert_eq!(compare(&machine, b"GIF89a"), Err(PictureError::NotPng));
        assert_eq!(compare(&machine, &vec![0; MAX_FILE_SIZE + 1]), Err(PictureError::TooLarge));
        let whole = screenshot(&machine);
        for length in [4, 20, whole.len() / 2] {
            assert!(matches!(compare(&machine, &whole[..length]), Err(PictureError::Damaged(_))));
        }
    }
}
