//! What the names of files tell, and how they are shown and sorted.

use std::ffi::OsStr;
use std::fmt::Write;
use std::path::Path;

use crate::games::CARTRIDGE_EXTENSIONS;
use crate::menu::Icon;
use crate::menu::list::folded;

/// Numbers of up to this many digits are sorted by their value.
const LONGEST_NUMBER: usize = 12;

/// The name, with a byte that is not UTF-8 as its number, so that no two names look the same.
pub fn legible(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text += chunk.valid();
        chunk.invalid().iter().for_each(|byte| _ = write!(text, "<{byte:02X}>"));
    }
    text
}

pub fn last_part(path: &Path) -> String {
    legible(path.file_name().unwrap_or(path.as_os_str()))
}

/// The icon for a name that our media have. Reading every file of a folder would take too long.
pub fn icon_of(name: &str) -> Option<Icon> {
    Some(match &*name.rsplit_once('.')?.1.to_ascii_lowercase() {
        extension if CARTRIDGE_EXTENSIONS.contains(&extension) => Icon::Cartridge,
        "cas" | "tsx" | "tzx" | "wav" => Icon::Tape,
        "dsk" | "dmk" | "di1" | "di2" | "m3u" | "m3u8" => Icon::Disk,
        "bas" | "asc" | "bin" | "com" => Icon::Program,
        "zip" | "gz" => Icon::Archive,
        _ => return None,
    })
}

/// Sorts "game 2" before "Game 10".
pub fn sort_key(name: &str) -> String {
    let (name, mut key) = (folded(name), String::new());
    let mut rest = &*name;
    while let Some(start) = rest.find(|it: char| it.is_ascii_digit()) {
        let (text, from_number) = rest.split_at(start);
        rest = from_number.trim_start_matches(|it: char| it.is_ascii_digit());
        let number = &from_number[..from_number.len() - rest.len()];
        _ = write!(key, "{text}{number:0>LONGEST_NUMBER$}");
    }
    key + rest
}
