//! The records of sjasmplus's Source Level Debugging data, and the labels among them.

use msx1_machine::slots::Mapper;

use super::words::Line;
use super::{Definition, Format, Result, TableBuilder, expected, unbanked};

const HEADING: &str = "|SLD.data.version|";

pub fn recognises(text: &str) -> bool {
    text.trim_start().starts_with(HEADING)
}

pub struct Record<'a> {
    pub file: &'a str,
    pub line: &'a str,
    /// Where the macro that made it is defined. The line is 0 outside macros.
    pub macro_file: &'a str,
    pub macro_line: &'a str,
    /// Its page, if the pages of the device are the cartridge's banks.
    pub bank: Option<u16>,
    pub value: &'a str,
    /// `T` for an instruction, `L` for a label, and `F` and `D` for those of older versions.
    pub kind: &'a str,
    data: &'a str,
}

/// Splits lines into records, and follows the `Z` records that describe the device.
#[derive(Default)]
pub struct Records {
    page_size: Option<usize>,
}

impl Records {
    /// The record on a line, if it has one, or what is wrong with it.
    pub fn read<'a>(
        &mut self,
        line: &'a str,
        mapper: Option<Mapper>,
    ) -> std::result::Result<Option<Record<'a>>, String> {
        let line = line.trim();
        match line.strip_prefix(HEADING) {
            Some("1") => return Ok(None),
            Some(version) => return Err(expected("version 1 of the SLD format", version)),
            None if line.is_empty() || line.starts_with("||") => return Ok(None),
            None => {}
        }
        let fields: Vec<_> = line.splitn(8, '|').map(str::trim).collect();
        let &[file, line, macro_file, macro_line, page, value, kind, data] = &fields[..] else {
            return Err(expected("eight fields parted by |", line));
        };
        if kind == "Z" {
            let size = data.split(',').find_map(|setting| setting.strip_prefix("pages.size:"));
            self.page_size = size.and_then(|size| size.parse().ok());
        }
        let page = page.parse::<i32>().map_err(|_| expected("a page number", page))?;
        let sizes_agree =
            mapper.zip(self.page_size).is_none_or(|(it, size)| it.bank_size() == Some(size));
        let bank = u16::try_from(page).ok().filter(|_| sizes_agree);
        Ok(Some(Record { file, line, macro_file, macro_line, bank, value, kind, data }))
    }
}

#[derive(Default)]
pub struct Labels {
    records: Records,
    /// Newer versions write a label twice running, in the old form and the new.
    last_name: String,
}

impl Format for Labels {
    fn read(&mut self, line: &Line, table: &mut TableBuilder) -> Result {
        let record = self.records.read(line.text, table.mapper).map_err(|it| line.error(it))?;
        let Some(Record { bank, value, kind: kind @ ("L" | "F" | "D"), data, .. }) = record else {
            return Ok(());
        };
        // An `L` record has the module, the main label and the local one, and then its traits.
        let (traits, parts): (Vec<_>, Vec<_>) =
            data.split(',').filter(|it| !it.is_empty()).partition(|it| it.starts_with('+'));
        let has_trait = |names: &[&str]| traits.iter().any(|it| names.contains(it));
        let name = parts.join(".");
        if name.is_empty() || name == self.last_name || has_trait(&["+module", "+endmod"]) {
            return Ok(());
        }
        let number = value.parse().map_err(|_| line.error(expected("a decimal number", value)))?;
        // The page of a constant is sjasmplus's guess.
        let bank = bank.filter(|_| kind != "D" && !has_trait(&["+equ"]));
        table.add(Definition { bank, ..unbanked(&name, number) });
        self.last_name = name;
        Ok(())
    }
}
