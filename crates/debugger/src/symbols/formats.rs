//! The symbol files of assemblers and linkers. Several share `.sym`, so the content decides.

mod assemblers;
mod hi_tech;
pub(super) mod sdcc;
pub(super) mod sld;
mod words;

use msx1_machine::text::quote;

use super::SymbolError;
use super::table::{Definition, TableBuilder};
use words::Line;

const MOST_NAMES: usize = 2_000_000;

type Result<T = ()> = std::result::Result<T, SymbolError>;

/// A reader of one format, which is given the file's lines in order.
trait Format {
    fn read(&mut self, line: &Line, table: &mut TableBuilder) -> Result;

    /// Adds the names that it has held back until the end of the file.
    fn finish(&mut self, _table: &mut TableBuilder) {}
}

/// Reads every name. A line that should be a definition and is none is an error.
pub fn parse(text: &str, table: &mut TableBuilder) -> Result {
    let mut format = recognise(text);
    for (number, text) in (1..).zip(text.lines()) {
        format.read(&Line::new(number, text), table)?;
        if table.len() > MOST_NAMES {
            let message = format!("a symbol file may have at most {MOST_NAMES} names");
            return Err(SymbolError { line: number, span: 0..text.len(), message });
        }
    }
    format.finish(table);
    Ok(())
}

fn recognise(text: &str) -> Box<dyn Format> {
    let mut lines = (1..).zip(text.lines()).map(|(number, text)| Line::new(number, text));
    match lines.find(|line| !line.words.is_empty()) {
        _ if sld::recognises(text) => return Box::new(sld::Labels::default()),
        Some(first) if sdcc::starts_cdb(first.text) => return Box::new(sdcc::Cdb::default()),
        Some(first) if hi_tech::starts_symbol_file(&first) => {
            return Box::new(hi_tech::SymbolFile::default());
        }
        _ => {}
    }
    let by_heading = text.lines().find_map(|line| -> Option<Box<dyn Format>> {
        if words::starts_with(line, sdcc::MAP_HEADING) {
            Some(Box::new(sdcc::Map::default()))
        } else if words::are(line, hi_tech::MAP_HEADING) {
            Some(Box::new(hi_tech::Map::default()))
        } else if words::are(line, assemblers::VASM_HEADING) {
            Some(Box::new(assemblers::Vasm::default()))
        } else if assemblers::is_wla_heading(line) {
            Some(Box::new(assemblers::Wla::default()))
        } else {
            None
        }
    });
    by_heading.unwrap_or_else(|| Box::new(assemblers::Definitions::default()))
}

/// The message for a field of a table that is not what it should be.
pub fn expected(what: &str, found: &str) -> String {
    format!("expected {what}, not {}", quote(found))
}

/// A name with no bank. The assemblers print negative constants in 32 bits.
fn unbanked(name: &str, number: i64) -> Definition<'_> {
    let number = u32::try_from(number).map_or(number, |bits| bits.cast_signed().into());
    Definition { name, number, bank: None, may_be_label: true }
}

/// A name from SDCC's or z88dk's linker, which keep the bank above the 16 bits of the address.
fn linked(name: &str, number: i64) -> Definition<'_> {
    match u16::try_from(number >> 16) {
        Ok(bank @ 1..=0x7FFF) if !name.starts_with("l__") => {
            Definition { bank: Some(bank), ..unbanked(name, number & 0xFFFF) }
        }
        _ => unbanked(name, number),
    }
}
