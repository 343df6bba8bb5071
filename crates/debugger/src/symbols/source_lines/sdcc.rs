//! The symbols that `sdcc --debug` leaves in the `.cdb` and the `.noi`: `C$file$line$...` where a
//! line begins, `G$name$...` or `Fmodule$name$...` where a function does, and the same with an `X`
//! before it at the function's last instruction.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::{Error, Loader, SourceLine};
use crate::symbols::formats::expected;
use crate::symbols::formats::sdcc::static_name;

/// Bytes of code that a line may have where nothing marks its end.
const LONGEST_LINE: u32 = 0x400;

pub fn recognises(text: &str) -> bool {
    text.lines().map(str::trim).any(|line| line.starts_with("L:C$") || line.starts_with("DEF C$"))
}

/// The name and the value in a linker's record.
fn symbol(record: &str) -> Option<(&str, &str)> {
    let (rest, separator) = match record.strip_prefix("L:") {
        Some(rest) => (rest, ':'),
        None => (record.strip_prefix("DEF ")?, ' '),
    };
    let (name, value) = rest.rsplit_once(separator).unwrap_or((rest, ""));
    Some((name.trim(), value.trim()))
}

pub fn read(text: &str, loader: &mut Loader) -> Result<(), Error> {
    let table = loader.table;
    // Of the lines at one address, the last is the one that made the code there.
    let mut starts = BTreeSet::new();
    let mut marks = BTreeMap::new();
    for (number, record) in (1..).zip(text.lines()) {
        let Some((name, value)) = symbol(record.trim()).filter(|it| it.0.contains('$')) else {
            continue;
        };
        let wrong = |what: &str, found: &str| Error::at(table, number, expected(what, found));
        let value = u32::from_str_radix(value.trim_start_matches("0x"), 16)
            .map_err(|_| wrong("an address in hexadecimal", value))?;
        match *name.split('$').collect::<Vec<_>>() {
            ["C", file, line, ..] => {
                let line: u32 = line.parse().map_err(|_| wrong("a line number", line))?;
                starts.insert((value, Reverse(line), loader.file_named(file)));
            }
            ["C", ..] => return Err(wrong("C$FILE$LINE", name)),
            _ => _ = marks.insert(name, value),
        }
        loader.found.symbols.extend(static_name(name).map(|it| format!("DEF _{it} {value:#x}\n")));
    }

    let ends = marks.iter().filter_map(|(name, &end)| Some((name.strip_prefix('X')?, end)));
    let functions: BTreeMap<_, _> =
        ends.filter_map(|(name, end)| Some((*marks.get(name)?, end))).collect();
    let is_of_c = |name: &str| name.starts_with(['F', 'G']);
    let places: BTreeSet<_> = marks.iter().filter(|it| is_of_c(it.0)).map(|it| *it.1).collect();
    let addresses: BTreeSet<_> = starts.iter().map(|start| start.0).collect();
    for (start, Reverse(line), file) in starts {
        let after = start.saturating_add(1);
        let function = functions.range(..=start).next_back();
        // A function that takes its own arguments off the stack has no mark at its end.
        let function_end = match function {
            Some((_, &last)) if last >= start => Some(last.saturating_add(1)),
            _ => places.range(after..).next().copied().filter(|next| next - start < LONGEST_LINE),
        };
        let next = addresses.range(after..).next().copied();
        let end = next.into_iter().chain(function_end).min().unwrap_or(after);
        loader.found.lines.push(SourceLine {
            file,
            line,
            address: start as u16,
            // The linker keeps the bank above the 16 bits of the address.
            bank: Some((start >> 16) as u16).filter(|&bank| bank > 0),
            length: u16::try_from(end - start).unwrap_or(1).max(1),
        });
    }
    Ok(())
}
