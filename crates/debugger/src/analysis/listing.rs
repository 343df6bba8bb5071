//! A ROM as assembly language, which pasmo turns back into the same bytes.

mod data;
mod encoding;
mod flow;
mod labels;
mod layout;
mod references;
mod writer;

use msx1_machine::Bios;
use msx1_machine::slots::Cartridge;

use crate::analysis::code_map::{CodeMap, MapError, main_rom};
use crate::symbols::Symbols;
pub(crate) use references::references_to;

/// What to list.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Rom<'a> {
    /// Its code is followed from its header.
    Cartridge(&'a Cartridge),
    /// Its code is followed from its jump table.
    Bios(&'a Bios),
}

impl<'a> Rom<'a> {
    /// The bytes that the listing gives back.
    pub fn image(self) -> &'a [u8] {
        match self {
            Self::Cartridge(cartridge) => cartridge.image(),
            Self::Bios(bios) => main_rom(bios),
        }
    }
}

/// The listing of `rom`. It starts with the commands that assemble it, if saved as `file_name`.
///
/// # Errors
///
/// The map is of another ROM.
pub fn write(
    rom: Rom,
    map: Option<&CodeMap>,
    symbols: &Symbols,
    file_name: &str,
) -> Result<String, MapError> {
    let byte_uses = map.map(|map| map.byte_uses(rom.image())).transpose()?.unwrap_or_default();
    let layout = layout::ImageLayout::new(rom, &byte_uses);
    let items = flow::items(&layout);
    let labels = labels::Labels::new(&layout, &items, symbols);
    Ok(writer::text(&layout, &items, &labels, file_name))
}
