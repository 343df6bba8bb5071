//! Names for addresses: the BIOS's own, and those of the user's symbol files.

pub(crate) mod declarations;
mod formats;
pub(crate) mod labels;
mod loading;
pub(crate) mod pasmo_words;
pub mod source_lines;
mod table;
#[cfg(test)]
mod tests;
mod types;

use std::ops::Range;
use std::sync::{Arc, LazyLock};

use msx1_machine::Machine;
use msx1_machine::slots::Mapper;

use crate::memory::{self, CARTRIDGE_PAGES, Location, PAGE};
pub(crate) use declarations::Declarations;
pub use loading::SymbolFileError;
pub(crate) use loading::{FileFault, beside};
use table::{Entry, Origin, Table, TableBuilder};
pub(crate) use types::Type;

const BUILTIN: [&str; 4] = [
    msx1_roms::WORK_AREA_SYMBOLS,
    msx1_roms::BIOS_SYMBOLS,
    msx1_roms::BASIC_SYMBOLS,
    include_str!("symbols/workarea.sym"),
];

const JUMP_TABLE_END: u16 = 0x015C;
pub(crate) const HOOKS: Range<u16> = 0xFD9A..0xFFCA;

/// How many bytes after it a label in ROM still describes. No other name reaches as far.
const CODE_REACH: u16 = 0x800;

/// What a name stands for in an expression.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Constant {
    /// It may be negative, or wider than an address.
    pub number: i64,
    /// The cartridge bank, if the number is an address in one.
    pub bank: Option<u16>,
}

/// What is wrong with the text of a symbol file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
#[non_exhaustive]
pub struct SymbolError {
    /// The line's number, from 1.
    pub line: usize,
    /// The offending bytes of that line.
    pub span: Range<usize>,
    /// The cause.
    pub message: String,
}

/// The names from any number of symbol files. A clone is cheap.
#[derive(Clone, Debug, Default)]
pub struct Symbols {
    /// A table for each file: the newest first, and the built-in last.
    tables: Vec<Arc<Table>>,
    /// The one of them that holds the user's own labels.
    labels: Option<Arc<Table>>,
    /// The cartridge's mapper, if it is known. It decides whether a file's banks mean anything.
    mapper: Option<Mapper>,
}

impl Symbols {
    /// The BIOS's entry points, variables and hooks.
    pub fn builtin() -> Self {
        static TABLES: LazyLock<[Arc<Table>; BUILTIN.len()]> = LazyLock::new(|| {
            BUILTIN.map(|text| {
                let mut table = TableBuilder::new(None);
                formats::parse(text, &mut table).expect("the built-in names are well formed");
                Arc::new(table.finish(Origin::Builtin))
            })
        });
        Self { tables: TABLES.to_vec(), labels: None, mapper: None }
    }

    /// The built-in names, ready for the files of the cartridge in `machine`.
    pub(crate) fn for_machine(machine: &Machine) -> Self {
        let mapper = memory::banked_cartridge(machine).map_or(Mapper::Plain, |it| it.mapper());
        Self { mapper: Some(mapper), ..Self::builtin() }
    }

    /// Adds the names of a symbol file of any known format, and says how many there were.
    ///
    /// They replace the same names from earlier files. After an error nothing has changed.
    pub fn load(&mut self, text: &str) -> Result<usize, SymbolError> {
        let mut table = TableBuilder::new(self.mapper);
        formats::parse(text, &mut table)?;
        // sjasmplus writes the banks to one file, and the same names without them to another.
        table.complete_banks(|name, number| {
            let mut earlier = self.tables.iter().flat_map(|table| table.named_exactly(name));
            earlier.find(|entry| entry.number == number)?.bank
        });
        let is_low = table.labels_in(JUMP_TABLE_END..PAGE) > 2 * table.labels_in(CARTRIDGE_PAGES);
        let table = table.finish(if is_low { Origin::PageZero } else { Origin::Cartridge });
        let count = table.len();
        self.tables.retain(|earlier| {
            earlier.origin == Origin::Builtin || !earlier.names().all(|name| table.has(name))
        });
        self.tables.insert(0, Arc::new(table));
        Ok(count)
    }

    /// Replaces the user's own labels with those of `text`.
    pub(crate) fn set_labels(&mut self, text: &str) -> Result<usize, SymbolError> {
        let mut table = TableBuilder::new(self.mapper);
        formats::parse(text, &mut table)?;
        // A label is never a constant, so it counts in page 0 too.
        let table = Arc::new(table.finish(Origin::PageZero));
        if let Some(old) = self.labels.replace(table.clone()) {
            self.tables.retain(|it| !Arc::ptr_eq(it, &old));
        }
        self.tables.insert(0, table.clone());
        Ok(table.len())
    }

    /// The address of a name, or `None` if it is unknown or a constant wider than 16 bits.
    pub(crate) fn get(&self, name: &str) -> Option<Location> {
        let Constant { number, bank } = self.constant(name)?;
        let fits = (i64::from(i16::MIN)..=i64::from(u16::MAX)).contains(&number);
        fits.then_some(Location { address: number as u16, bank })
    }

    /// Looks a name up. The user's names win over the built-in, then the exact case over any other.
    pub(crate) fn constant(&self, name: &str) -> Option<Constant> {
        // C compilers put an underscore before a name, and the manuals write H_KEYI as H.KEYI.
        let hook = name.strip_prefix(['H', 'h']).and_then(|rest| rest.strip_prefix('.'));
        let spellings =
            [Some(name.into()), Some(format!("_{name}")), hook.map(|h| format!("H_{h}"))];
        let candidates = spellings.iter().flatten().flat_map(|spelling: &String| {
            let entries = self.tables.iter().flat_map(|table| table.named(spelling));
            entries.map(move |entry| (entry, entry.name != spelling))
        });
        candidates
            .min_by_key(|&(entry, case_differs)| (entry.origin == Origin::Builtin, case_differs))
            .map(|(entry, _)| Constant { number: entry.number, bank: entry.bank })
    }

    /// Every name once: the newest file's first, and each file's in the order of the alphabet.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.tables.iter().enumerate().flat_map(move |(index, table)| {
            table.names().filter(move |name| !self.is_in_newer_file(name, index))
        })
    }

    fn is_in_newer_file(&self, name: &str, table: usize) -> bool {
        self.tables[..table].iter().any(|newer| newer.has(name))
    }

    /// The best name for exactly this address.
    ///
    /// `bank` is `Some` wherever a cartridge's ROM is mapped (0 if it has no mapper), which keeps
    /// the BIOS's names off a cartridge in page 0.
    pub(crate) fn name_at(&self, address: u16, bank: Option<u16>) -> Option<&str> {
        self.nearest_label(address, address, bank).map(|entry| entry.name)
    }

    /// The address as a name and an offset, such as `main_loop+3`, if a name is near enough.
    pub(crate) fn describe(&self, address: u16, bank: Option<u16>) -> Option<String> {
        self.name_and_offset(address, bank).map(|(name, offset)| match offset {
            0 => name.into(),
            _ => format!("{name}+{offset}"),
        })
    }

    pub(crate) fn name_and_offset(&self, address: u16, bank: Option<u16>) -> Option<(&str, u16)> {
        let first = address - (address % PAGE).min(CODE_REACH);
        let entry = self.nearest_label(first, address, bank)?;
        let offset = address - entry.number as u16;
        (offset < reach(entry)).then_some((entry.name, offset))
    }

    /// An address and the nearest name: `0x4025 <main+3>`.
    pub(crate) fn annotate(&self, Location { address, bank }: Location) -> String {
        match self.describe(address, bank) {
            Some(name) => format!("{address:#06x} <{name}>"),
            None => format!("{address:#06x}"),
        }
    }

    /// The best label at the highest address from `first` to `last` that has one.
    fn nearest_label(&self, first: u16, last: u16, bank: Option<u16>) -> Option<Entry<'_>> {
        let candidates = self.tables.iter().enumerate().filter_map(|(index, table)| {
            table.labels_downwards(first, last).find(|entry| {
                let is_in_bank = entry.bank.zip(bank).is_none_or(|(ours, mapped)| ours == mapped);
                // The built-in names go on labelling the BIOS, though most programs repeat them.
                let applies = match entry.origin {
                    Origin::Builtin => return bank.is_none(),
                    Origin::Cartridge => entry.number >= PAGE.into() || bank.is_some(),
                    Origin::PageZero => true,
                };
                is_in_bank && applies && !self.is_in_newer_file(entry.name, index)
            })
        });
        candidates.min_by_key(|entry| (-entry.number, entry.rank()))
    }
}

/// How many bytes from its address a name still describes.
fn reach(entry: Entry) -> u16 {
    let address = entry.number as u16;
    match entry.origin {
        Origin::Builtin if address < JUMP_TABLE_END => 3,
        Origin::Builtin if HOOKS.contains(&address) => 5,
        Origin::Builtin => 2,
        _ if address < CARTRIDGE_PAGES.end => CODE_REACH,
        _ => 0x100,
    }
}
