//! The cartridge header, and what it tells about where an image belongs.

use std::cmp::Reverse;

use crate::PAGE;

/// The pointers after the letters `AB`, which the BIOS seeks at 0x4000 and 0x8000. 0 means unused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Header {
    /// Where the header is in the image.
    pub offset: usize,
    /// The routine called at start-up.
    pub init: u16,
    /// The handler of BASIC's `CALL` statement.
    pub statement: u16,
    /// The handler of BASIC's device names.
    pub device: u16,
    /// A tokenised BASIC program.
    pub text: u16,
}

impl Header {
    pub(super) fn parse(image: &[u8], offset: usize) -> Option<Self> {
        let pointers = image.get(offset..)?.strip_prefix(b"AB")?;
        let byte = |index: usize| pointers.get(index).copied().unwrap_or(0xFF);
        let [init, statement, device, text] =
            [0, 2, 4, 6].map(|index| u16::from_le_bytes([byte(index), byte(index + 1)]));
        Some(Self { offset, init, statement, device, text })
    }

    /// The pages at which the image could start, one for each pointer in use.
    fn first_pages(self) -> impl Iterator<Item = usize> {
        [self.init, self.statement, self.device, self.text]
            .into_iter()
            .filter(|&pointer| pointer != 0)
            .filter_map(move |pointer| {
                (usize::from(pointer) / PAGE).checked_sub(self.offset / PAGE)
            })
    }
}

/// The page at which an image without banks starts. Files store no address, so the pointers vote.
pub(super) fn first_page(image: &[u8]) -> usize {
    let headers = [0, PAGE].map(|offset| Header::parse(image, offset));
    // Some programs put code straight after INIT, and that must not outvote it.
    if let [Some(Header { init: 0x4000..=0x7FFF, .. }), None] = headers {
        return 1;
    }
    let votes = |page: usize| {
        let pages = headers.into_iter().flatten().flat_map(Header::first_pages);
        pages.filter(|&voted| voted == page).count()
    };
    // Listed in the order that settles a tie.
    [1, 0, 2]
        .into_iter()
        .filter(|&page| votes(page) > 0)
        .min_by_key(|&page| Reverse(votes(page)))
        .unwrap_or(0)
}
