//! The file of the names that a user has given a ROM's addresses. It is a symbol file like any
//! other, whose first line gives its version.

use std::path::{Path, PathBuf};

use super::SymbolError;
use crate::memory::Location;

/// How a file of labels begins.
pub const LABELS_SIGNATURE: &str = "; msx1 labels:";
const VERSION: u32 = 1;

pub fn file_beside(rom: &Path) -> PathBuf {
    rom.with_extension("labels")
}

pub fn check_version(text: &str) -> Result<(), SymbolError> {
    let first = text.lines().next().unwrap_or_default();
    let version = first.strip_prefix(LABELS_SIGNATURE).and_then(|it| it.trim().parse::<u32>().ok());
    let Some(version) = version.filter(|&version| version > VERSION) else { return Ok(()) };
    let message = format!("these labels have format version {version}; use a newer msx1");
    Err(SymbolError { line: 1, span: 0..first.len(), message })
}

/// Whether a line of the file gives this name.
pub fn defines(line: &str, name: &str) -> bool {
    line.split(';').next().unwrap_or_default().split([' ', '\t', ':']).any(|word| word == name)
}

/// `text` with `name` at `location`, or with none without it. All other lines stay as they are.
pub fn edited(text: &str, name: &str, location: Option<Location>) -> String {
    let heading = format!("{LABELS_SIGNATURE} {VERSION}");
    let definition = location.map(|Location { address, bank }| match bank {
        Some(bank) => format!("{bank:02X}h:{address:04X}h {name}"),
        None => format!("{name} equ 0{address:04X}h"),
    });
    let kept =
        text.lines().filter(|line| !line.starts_with(LABELS_SIGNATURE) && !defines(line, name));
    [heading.as_str()]
        .into_iter()
        .chain(kept)
        .chain(definition.as_deref())
        .flat_map(|line| [line, "\n"])
        .collect()
}
