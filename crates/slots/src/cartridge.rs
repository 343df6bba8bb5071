//! A ROM image together with the board that carries it.

mod detect;
mod error;
mod header;

use std::{fmt, ops::RangeInclusive, sync::Arc};

use detect::Choice;
pub use detect::Reason;
pub use error::CartridgeError;
pub use header::Header;

use crate::{BLOCK, BLOCKS, Mapper, PAGE};

/// No image above this many bytes is accepted, so a reader can stop one byte after it.
pub const MAX_IMAGE_SIZE: usize = 64 << 20;

/// A cartridge, ready to insert. Clones share the image.
#[derive(Clone, PartialEq, Eq)]
pub struct Cartridge {
    image: Arc<[u8]>,
    mapper: Mapper,
    reason: Reason,
    /// Where an image without banks starts, in 8 KB blocks.
    first_block: usize,
}

impl Cartridge {
    /// Puts `image` on a board of the given kind, or detects the kind.
    ///
    /// # Errors
    ///
    /// The image is empty, too large, or a file of another kind. Without a `mapper`, it must also
    /// have a header that the BIOS would find.
    pub fn new(image: Vec<u8>, mapper: Option<Mapper>) -> Result<Self, CartridgeError> {
        check_format(&image)?;
        let choice = match mapper {
            Some(mapper) => Choice::new(mapper, Reason::Requested),
            None => detect::detect(&image)?,
        };
        let size = nominal_size(&image);
        if size > choice.mapper.capacity() {
            let (mapper, size) = (choice.mapper, image.len());
            return Err(CartridgeError::TooLargeForMapper { mapper, size });
        }
        let wanted_page = choice.first_page.unwrap_or_else(|| header::first_page(&image));
        let last_that_fits = 4_usize.saturating_sub(size.div_ceil(PAGE));
        let mut cartridge = Self {
            image: image.into(),
            mapper: choice.mapper,
            reason: choice.reason,
            first_block: wanted_page.min(last_that_fits) * (PAGE / BLOCK),
        };
        if mapper.is_none() {
            cartridge.check_header()?;
            if cartridge.reason == Reason::Small && cartridge.is_basic_program() {
                (cartridge.mapper, cartridge.reason) = (Mapper::Plain, Reason::BasicProgram);
            }
        }
        Ok(cartridge)
    }

    /// The bytes as given.
    pub fn image(&self) -> &[u8] {
        &self.image
    }

    /// The kind of board.
    pub fn mapper(&self) -> Mapper {
        self.mapper
    }

    /// Why it has that mapper.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// Whether the mapper was inferred from the code, which can go wrong.
    pub fn is_guess(&self) -> bool {
        matches!(self.reason, Reason::Stores { .. } | Reason::NoEvidence)
    }

    /// The first header that the BIOS finds after a reset.
    pub fn header(&self) -> Option<Header> {
        [0x4000, 0x8000]
            .into_iter()
            .find_map(|address| Header::parse(&self.image, self.offset_at_reset(address)?))
    }

    /// The addresses that an image without banks fills, mirrors aside.
    pub fn address_range(&self) -> Option<RangeInclusive<u16>> {
        let start = self.first_block * BLOCK;
        let end = (start + self.image.len() - 1).min(0xFFFF);
        self.mapper.bank_size().is_none().then_some(start as u16..=end as u16)
    }

    /// Whether it only holds a BASIC program or extends BASIC, and so does nothing without it.
    pub fn needs_basic(&self) -> bool {
        const RET: u8 = 0xC9;
        self.header().is_some_and(|header| {
            let starts = header.init != 0 && self.byte_at_reset(header.init) != Some(RET);
            !starts && [header.statement, header.device, header.text] != [0; 3]
        })
    }

    fn is_basic_program(&self) -> bool {
        let has_text = |header: Header| usize::from(header.text) / PAGE == 2;
        self.needs_basic() && self.header().is_some_and(has_text)
    }

    fn check_header(&self) -> Result<(), CartridgeError> {
        let init = self.header().ok_or(CartridgeError::NoHeader)?.init;
        if init != 0 && self.mapper.bank_size().is_none() && self.byte_at_reset(init).is_none() {
            return Err(CartridgeError::Truncated(init));
        }
        Ok(())
    }

    fn offset_at_reset(&self, address: u16) -> Option<usize> {
        let address = usize::from(address);
        let start = self.block_offset(address / BLOCK, &self.mapper.banks_at_reset())?;
        Some(start + address % BLOCK)
    }

    fn byte_at_reset(&self, address: u16) -> Option<u8> {
        self.image.get(self.offset_at_reset(address)?).copied()
    }

    /// Where in the image an 8 KB block of the address space starts, if it shows ROM.
    pub(crate) fn block_offset(&self, block: usize, banks: &[u8; 4]) -> Option<usize> {
        let offset = match self.mapper.bank_size() {
            Some(size) => usize::from(self.bank(block, banks)?) * size + block * BLOCK % size,
            None => self.unbanked_block(block)? * BLOCK,
        };
        (offset < self.image.len()).then_some(offset)
    }

    /// The bank that a block shows, less the register bits that reach no address line.
    pub(crate) fn bank(&self, block: usize, banks: &[u8; 4]) -> Option<u16> {
        let bank = usize::from(banks[self.mapper.window_of(block)?]);
        let size = self.mapper.bank_size()?;
        if bank * size < self.image.len() {
            return Some(bank as u16);
        }
        let wired = nominal_size(&self.image).div_ceil(size).next_power_of_two();
        // Konami's chip decodes 32 banks even when fewer are fitted.
        let decoded = if self.mapper == Mapper::Konami { wired.max(32) } else { wired };
        Some((bank & (decoded - 1)) as u16)
    }

    fn unbanked_block(&self, block: usize) -> Option<usize> {
        let count = self.image.len().div_ceil(BLOCK).min(BLOCKS - self.first_block);
        let index = block.wrapping_sub(self.first_block);
        if index < count {
            return Some(index);
        }
        // Undecoded address lines. For sizes between powers of two, where boards differ, the same
        // mask gives what openMSX shows.
        (self.mapper == Mapper::Mirrored).then_some(index & (count - 1))
    }
}

impl fmt::Debug for Cartridge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cartridge")
            .field("size", &self.image.len())
            .field("mapper", &self.mapper)
            .field("reason", &self.reason)
            .finish_non_exhaustive()
    }
}

/// Refuses what no mapper would make a cartridge of.
fn check_format(image: &[u8]) -> Result<(), CartridgeError> {
    if image.is_empty() {
        return Err(CartridgeError::Empty);
    }
    if image.len() > MAX_IMAGE_SIZE {
        return Err(CartridgeError::TooLarge);
    }
    if error::is_text(image) {
        return Err(CartridgeError::OtherFormat("text"));
    }
    // Page 0 of a large cartridge may well begin with packed data.
    match error::other_format(image) {
        Some(name) if Header::parse(image, PAGE).is_none() => {
            Err(CartridgeError::OtherFormat(name))
        }
        _ => Ok(()),
    }
}

/// The size without the few bytes that some dumping tools append.
fn nominal_size(image: &[u8]) -> usize {
    const MAX_TRAILER: usize = 64;
    match image.len() % BLOCK {
        trailer @ ..=MAX_TRAILER if image.len() > BLOCK => image.len() - trailer,
        _ => image.len(),
    }
}
