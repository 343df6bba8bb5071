//! A ROM as assembly language, which pasmo turns back into the same bytes.

mod data;
mod encoding;
mod flow;
mod labels;
mod layout;
mod writer;

use msx1_machine::Bios;
use msx1_machine::slots::Cartridge;

use crate::code_map::{CodeMap, MapError, main_rom};
use crate::symbols::Symbols;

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
    let sightings = map.map(|map| map.sightings(rom.image())).transpose()?.unwrap_or_default();
    let layout = layout::Layout::new(rom, &sightings);
    let items = flow::items(&layout);
    let labels = labels::Labels::new(&layout, &items, symbols);
    Ok(writer::text(&layout, &items, &labels, file_name))
}
