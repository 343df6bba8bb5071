//! A ROM image together with the board that carries it.

mod battery;
mod detect;
mod error;
mod header;
mod size;

use std::{fmt, ops::RangeInclusive, sync::Arc};

pub use battery::BatteryError;
use detect::Choice;
pub use detect::Reason;
pub use error::CartridgeError;
pub use header::Header;

use crate::{
    BLOCK, BLOCKS, Mapper, PAGE,
    mapper::{Banks, Extra, Wiring},
    sectors::Sectors,
};

/// No image above this many bytes is accepted, so a reader can stop one byte after it.
pub const MAX_IMAGE_SIZE: usize = 64 << 20;

/// An image that several cartridges can hold. It keeps its `Vec`, as making an `Arc<[u8]>` would copy it.
pub type SharedImage = Arc<Vec<u8>>;

/// A cartridge, ready to insert. Clones share the image.
#[derive(Clone, PartialEq, Eq)]
pub struct Cartridge {
    image: SharedImage,
    mapper: Mapper,
    reason: Reason,
    /// Bytes of the image that are the ROM, without a trailer or an overdump's surplus.
    size: usize,
    /// The 8 KB blocks that a board with windows has address lines for: a power of two. As a choice,
    /// the image is padded with 0xFF to that size, and higher banks repeat it.
    blocks: usize,
    /// Where an image without windows starts, in 8 KB blocks.
    first_block: usize,
    /// What SRAM or flash holds at power-on.
    saved: Sectors,
}

/// What an 8 KB block of the address space shows.
#[derive(Clone, Copy)]
pub(crate) enum Source {
    Nothing,
    /// The 8 KB of the image with this index, which may lie past its end.
    Rom(usize),
    /// This part of the SRAM, repeated.
    Sram {
        start: usize,
        length: usize,
    },
}

impl Cartridge {
    /// Puts `image` on a board of the given kind, or detects the kind.
    ///
    /// # Errors
    ///
    /// The image is empty, too large, or a file of another kind. Without a `mapper`, it must also
    /// have a header that the BIOS would find.
    pub fn new(image: Vec<u8>, mapper: Option<Mapper>) -> Result<Self, CartridgeError> {
        match mapper {
            Some(mapper) => Self::with_reason(image, mapper, Reason::Requested),
            None => Self::detect_shared(image.into()),
        }
    }

    /// Does what [`Self::new`] does with no mapper, to an image that others may hold too.
    pub fn detect_shared(image: SharedImage) -> Result<Self, CartridgeError> {
        check_format(&image)?;
        let choice = detect::detect(&image)?;
        let mut cartridge = Self::build(image, choice);
        cartridge.check_size()?;
        cartridge.check_header()?;
        if cartridge.reason.is_by_size() && cartridge.is_basic_program() {
            (cartridge.mapper, cartridge.reason) = (Mapper::Plain, Reason::BasicProgram);
        }
        Ok(cartridge)
    }

    /// Puts `image` on a board that the caller chose for a `reason`, such as [`Reason::FileName`].
    ///
    /// # Errors
    ///
    /// As [`Self::new`]. A file's name can be wrong, so if the mapper that it gives is too small
    /// for the image, the kind is detected instead.
    pub fn with_reason(
        image: Vec<u8>,
        mapper: Mapper,
        reason: Reason,
    ) -> Result<Self, CartridgeError> {
        Self::with_shared(image.into(), mapper, reason)
    }

    /// Does what [`Self::with_reason`] does, to an image that others may hold too.
    pub fn with_shared(
        image: SharedImage,
        mapper: Mapper,
        reason: Reason,
    ) -> Result<Self, CartridgeError> {
        check_format(&image)?;
        let cartridge = Self::build(image, Choice::new(mapper, reason));
        match cartridge.check_size() {
            Err(_) if reason == Reason::FileName => Self::detect_shared(cartridge.image),
            checked => checked.map(|()| cartridge),
        }
    }

    /// A board with no ROM, which some games look for in the other slot: a sound cartridge with
    /// [`Mapper::KonamiScc`] or [`Mapper::SccPlus`], or an SRAM cartridge.
    pub fn without_rom(mapper: Mapper) -> Self {
        Self::build(Arc::default(), Choice::new(mapper, Reason::Requested))
    }

    /// An older name of [`Self::without_rom`].
    pub fn sound_only(mapper: Mapper) -> Self {
        Self::without_rom(mapper)
    }

    fn build(image: SharedImage, Choice { mapper, reason, first_page }: Choice) -> Self {
        let wiring = mapper.wiring();
        let mut rom = size::without_trailer(&image);
        let page_of = |rom| first_page.unwrap_or_else(|| header::first_page(rom));
        let room =
            wiring.capacity - if wiring.windows.is_empty() { page_of(rom) * PAGE } else { 0 };
        if rom.len() > room {
            let size = size::repeated_size(rom).or_else(|| size::padded_size(rom));
            rom = &rom[..size.unwrap_or(rom.len())];
        }
        if mapper.has_banks() && !wiring.has_writable_image() {
            rom = size::without_repeats(rom);
        }
        let size = rom.len();
        let blocks = size.max(wiring.decoded).max(wiring.bank_size).next_power_of_two() / BLOCK;
        let last_that_fits = 4_usize.saturating_sub(size.div_ceil(PAGE));
        let first_block = page_of(rom).min(last_that_fits) * (PAGE / BLOCK);
        Self { image, mapper, reason, size, blocks, first_block, saved: Sectors::default() }
    }

    /// The bytes as given.
    pub fn image(&self) -> &[u8] {
        &self.image
    }

    /// The same bytes, to put them on another board without a copy.
    pub fn shared_image(&self) -> &SharedImage {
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

    /// Whether the evidence for the mapper was so weak that the user should be told.
    pub fn is_guess(&self) -> bool {
        matches!(
            self.reason,
            Reason::WeakStores { .. }
                | Reason::DoubtfulOverdump
                | Reason::NoEvidence
                | Reason::CloseTrial
        )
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
        let end = (start + self.kept().checked_sub(1)?).min(0xFFFF);
        self.wiring().windows.is_empty().then_some(start as u16..=end as u16)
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

    fn check_size(&self) -> Result<(), CartridgeError> {
        if self.size > self.mapper.capacity() {
            let (mapper, size) = (self.mapper, self.image.len());
            return Err(CartridgeError::TooLargeForMapper { mapper, size });
        }
        Ok(())
    }

    fn check_header(&self) -> Result<(), CartridgeError> {
        let init = self.header().ok_or(CartridgeError::NoHeader)?.init;
        if init != 0 && !self.mapper.has_banks() && self.byte_at_reset(init).is_none() {
            return Err(CartridgeError::Truncated(init));
        }
        Ok(())
    }

    fn offset_at_reset(&self, address: u16) -> Option<usize> {
        let address = usize::from(address);
        match self.source(address / BLOCK, &self.wiring().banks_at_reset()) {
            Source::Rom(index) => Some(self.offset_of(index)? + address % BLOCK),
            _ => None,
        }
    }

    fn byte_at_reset(&self, address: u16) -> Option<u8> {
        self.image.get(self.offset_at_reset(address)?).copied()
    }

    pub(crate) fn wiring(&self) -> &'static Wiring {
        self.mapper.wiring()
    }

    pub(crate) fn saved(&self) -> &Sectors {
        &self.saved
    }

    /// Bytes of SRAM, flash or RAM.
    pub(crate) fn writable_size(&self) -> usize {
        match self.wiring().extra {
            Extra::Sram(sram) => sram.size,
            _ if self.wiring().has_writable_image() => self.blocks * BLOCK,
            _ => 0,
        }
    }

    /// What the writable memory held when it was made. The rest of it held 0xFF.
    pub(crate) fn original(&self) -> &[u8] {
        if self.wiring().sram().is_some() { &[] } else { &self.image[..self.kept()] }
    }

    /// How many bytes of the image are used: the ROM and its trailer, which may be the end of an
    /// unpadded program.
    fn kept(&self) -> usize {
        let is_overdump = self.size < size::without_trailer(&self.image).len();
        if is_overdump { self.size } else { self.image.len() }
    }

    /// Fills `block` with the 8 KB from `offset` on. After a trailer, the rest of its block shows the
    /// mirror.
    #[cold]
    pub(crate) fn copy_block(&self, offset: usize, block: &mut [u8]) {
        let length = (self.kept() - offset).min(BLOCK);
        let (kept, rest) = block.split_at_mut(length);
        kept.copy_from_slice(&self.image[offset..][..length]);
        if self.mapper == Mapper::Mirrored && self.kept() > self.size && offset >= self.size {
            let mirror = self.mirror_of(self.size / BLOCK) * BLOCK;
            rest.copy_from_slice(&self.image[mirror + length..mirror + BLOCK]);
        } else {
            rest.fill(0xFF);
        }
    }

    /// Where 8 KB of the image start, if it has them.
    pub(crate) fn offset_of(&self, index: usize) -> Option<usize> {
        Some(index * BLOCK).filter(|&offset| offset < self.kept())
    }

    pub(crate) fn source(&self, block: usize, banks: &Banks) -> Source {
        let wiring = self.wiring();
        if wiring.windows.is_empty() {
            return match block.wrapping_sub(self.first_block) {
                index if index < self.kept().div_ceil(BLOCK) => Source::Rom(index),
                index if self.mapper == Mapper::Mirrored => Source::Rom(self.mirror_of(index)),
                _ => Source::Nothing,
            };
        }
        let Some(value) = wiring.window_of(block).map(|window| usize::from(banks[window])) else {
            return Source::Nothing;
        };
        if let Some((start, length)) = self.mapper.sram_part(value, self.blocks) {
            return Source::Sram { start, length };
        }
        let index = self.mapper.rom_block(block, value);
        index.map_or(Source::Nothing, |index| Source::Rom(index & (self.blocks - 1)))
    }

    /// The block of the image that shows at `index` because address lines are not decoded. For sizes
    /// between powers of two, where boards differ, this mask gives what openMSX shows.
    fn mirror_of(&self, index: usize) -> usize {
        index & self.size.div_ceil(BLOCK).min(BLOCKS - self.first_block).saturating_sub(1)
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

/// Refuses an image that is no cartridge under any mapper.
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
