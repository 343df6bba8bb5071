//! How much of a file is the ROM: dumps come with bytes appended, repeated or padded.

use crate::{BLOCK, PAGE};

/// The image without the few bytes that some dumping tools append.
pub(super) fn without_trailer(image: &[u8]) -> &[u8] {
    const MAX_TRAILER: usize = 64;
    match image.len() % BLOCK {
        trailer @ ..=MAX_TRAILER if image.len() > BLOCK => &image[..image.len() - trailer],
        _ => image,
    }
}

/// One copy of a ROM that was read as if it were two, four or more times its size.
pub(super) fn without_repeats(mut image: &[u8]) -> &[u8] {
    while image.len() > PAGE && image.len().is_power_of_two() {
        match image.split_at(image.len() / 2) {
            (first, second) if first == second => image = first,
            _ => break,
        }
    }
    image
}

/// The smallest ROM without banks of which the image is only copies.
pub(super) fn repeated_size(image: &[u8]) -> Option<usize> {
    plain_sizes(image).find(|&size| image[size..] == image[..image.len() - size])
}

/// The smallest ROM without banks after which the image has only 0xFF or only 0x00.
pub(super) fn padded_size(image: &[u8]) -> Option<usize> {
    let filler = image.last().filter(|byte| matches!(byte, 0x00 | 0xFF))?;
    let used = image.iter().rposition(|byte| byte != filler)? + 1;
    plain_sizes(image).find(|&size| used <= size)
}

fn plain_sizes(image: &[u8]) -> impl Iterator<Item = usize> {
    [BLOCK, PAGE, 2 * PAGE, 3 * PAGE, 4 * PAGE].into_iter().filter(|&size| size < image.len())
}
