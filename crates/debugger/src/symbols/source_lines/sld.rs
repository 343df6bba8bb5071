//! sjasmplus's Source Level Debugging data. Each `T` record is one instruction.

use std::collections::BTreeSet;

use msx1_machine::slots::Mapper;

use super::{Error, Loader, SourceLine};
use crate::opcodes::LONGEST_INSTRUCTION;
use crate::symbols::formats::expected;
pub use crate::symbols::formats::sld::recognises;
use crate::symbols::formats::sld::{Record, Records};

pub fn read(text: &str, mapper: Mapper, loader: &mut Loader) -> Result<(), Error> {
    let (table, mut records) = (loader.table, Records::default());
    let mut lines = Vec::new();
    let mut last_place = None;
    for (number, text) in (1..).zip(text.lines()) {
        let wrong = |what: &str, found: &str| Error::at(table, number, expected(what, found));
        let record = records.read(text, Some(mapper)).map_err(|it| Error::at(table, number, it))?;
        let Some(Record { file, line, macro_file, macro_line, bank, value, kind: "T", .. }) =
            record
        else {
            continue;
        };
        // Columns may follow the line's number.
        let line_number = |field: &str| {
            let digits = field.split(':').next().unwrap_or_default();
            digits.parse::<u32>().map_err(|_| wrong("a line number", field))
        };
        let address = value.parse().map_err(|_| wrong("a 16-bit address in decimal", value))?;
        let code = |(file, line)| SourceLine { file, line, address, bank, length: 1 };

        let place = (loader.file_named(file), line_number(line)?);
        let in_macro = line_number(macro_line)?;
        if last_place.replace(place) != Some(place) || in_macro == 0 {
            lines.push(code(place));
        }
        if in_macro != 0 {
            let file = if macro_file.is_empty() { place.0 } else { loader.file_named(macro_file) };
            lines.push(code((file, in_macro)));
        }
    }

    let starts: BTreeSet<_> = lines.iter().map(|it| (it.bank, u32::from(it.address))).collect();
    for line in &mut lines {
        let is_start = |&length: &u16| {
            starts.contains(&(line.bank, u32::from(line.address) + u32::from(length)))
        };
        line.length = (1..=LONGEST_INSTRUCTION).find(is_start).unwrap_or(1);
    }
    loader.found.lines = lines;
    loader.found.symbols = text.into();
    Ok(())
}
