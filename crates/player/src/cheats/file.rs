//! The text file in which a game's cheats are kept. `docs/internals/formats.md` describes it.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;

use msx1_machine::FrozenByte;
use msx1_media::text::{decode, quote};

use super::Cheat;
use crate::error::{About, Error, Result};
use crate::storage::Storage;
use crate::text_file::TextFile;

const FORMAT: &str = "msx1-cheats";
const VERSION: &str = "1";

/// Far more than any game needs, and few enough for a menu.
const MOST_CHEATS: usize = 1000;

pub struct CheatFile {
    storage: Arc<dyn Storage>,
    key: String,
    /// Only helps whoever looks into the file.
    game_name: String,
}

impl CheatFile {
    pub fn new(storage: Arc<dyn Storage>, key: &str, name: &str) -> Self {
        Self { storage, key: key.into(), game_name: name.replace(char::is_control, " ") }
    }

    fn path(&self) -> Result<PathBuf> {
        Ok(self.storage.data_folder()?.join("cheats").join(format!("{}.txt", self.key)))
    }

    /// With no data folder, there are none.
    pub fn read(&self) -> Result<Vec<Cheat>> {
        let Ok(path) = self.path() else { return Ok(Vec::new()) };
        let cheats = self.source().and_then(|it| parse(&decode(&it.0))).about(path.display())?;
        Ok(cheats.into_iter().map(|(_, cheat)| cheat).collect())
    }

    fn source(&self) -> Result<TextFile> {
        let bytes = self.storage.read_if_there(&self.path()?)?.unwrap_or_default();
        let fresh = || format!("{FORMAT} {VERSION}\n# {}\n", self.game_name).into();
        Ok(TextFile(if decode(&bytes).trim().is_empty() { fresh() } else { bytes }))
    }

    /// Changes, adds or removes the line for one address in the file as it is now. One that cannot
    /// be understood is left alone.
    pub fn update(&self, address: u16, cheat: Option<&Cheat>) -> Result {
        let path = self.path()?;
        let mut source = self.source().about(path.display())?;
        let cheats = parse(&decode(&source.0)).about(path.display())?;
        let (text, new) = (source.text(), cheat.map(line).unwrap_or_default());
        let start_of = |index| text.split_inclusive('\n').take(index).map(str::len).sum();
        match cheats.iter().find(|(_, it)| it.byte.address == address) {
            Some(&(index, _)) => source.replace(start_of(index)..start_of(index + 1), &new),
            None if text.ends_with('\n') => source.replace(text.len()..text.len(), &new),
            None => source.replace(text.len()..text.len(), &format!("\n{new}")),
        }
        parse(&decode(&source.0)).about(path.display())?;
        self.storage.save(&path, &source.0)
    }
}

fn line(cheat: &Cheat) -> String {
    let line = format!("{} {} {}", if cheat.is_on { "on" } else { "off" }, cheat.byte, cheat.name);
    format!("{}\n", line.trim_end())
}

/// Each cheat with the index of its line.
fn parse(text: &str) -> Result<Vec<(usize, Cheat)>> {
    let says_something = |(_, line): &(usize, &str)| !line.is_empty() && !line.starts_with('#');
    let mut lines = text.lines().map(str::trim).enumerate().filter(says_something);
    let (format, rest) = first_word(lines.next().unwrap_or_default().1);
    match first_word(rest).0 {
        VERSION if format.eq_ignore_ascii_case(FORMAT) => {}
        version if format.eq_ignore_ascii_case(FORMAT) && version.parse::<u32>().is_ok() => {
            return Err(Error::new("it is from a newer msx1"));
        }
        _ => return Err(Error::new(format_args!("it does not begin with \"{FORMAT} {VERSION}\""))),
    }
    let mut addresses = BTreeSet::new();
    let mut checked = |line| {
        let cheat = cheat(line)?;
        match addresses.insert(cheat.byte.address) {
            false => Err(format!("0x{:04X} has a cheat already", cheat.byte.address)),
            true if addresses.len() > MOST_CHEATS => Err(format!("over {MOST_CHEATS} cheats")),
            true => Ok(cheat),
        }
    };
    lines
        .map(|(index, line)| Ok((index, checked(line).about(format!("line {}", index + 1))?)))
        .collect()
}

fn cheat(line: &str) -> Result<Cheat, String> {
    let misshapen = || format!("expected on|off ADDR=VALUE NAME, found {}", quote(line));
    let (switch, rest) = first_word(line);
    let is_on = match switch.to_ascii_lowercase().as_str() {
        "on" => true,
        "off" => false,
        _ => return Err(misshapen()),
    };
    let (address, rest) = rest.split_once('=').ok_or_else(misshapen)?;
    let (value, name) = first_word(rest);
    let byte = FrozenByte::from_words(address.trim(), value).map_err(|error| error.to_string())?;
    Ok(Cheat { is_on, ..Cheat::new(byte) }.named(name))
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::MemoryStorage;

    const VERSION_1: &str =
        "msx1-cheats 1\n# Ace\non 0xE050=9 Lives #1\n\n# mine\noff 0xE051=255\n";

    fn file(bytes: &[u8]) -> CheatFile {
        let file = CheatFile::new(Arc::new(MemoryStorage::default()), "key", "Ace");
        file.storage.save(&file.path().unwrap(), bytes).unwrap();
        file
    }

    fn cheat(byte: &str, name: &str, is_on: bool) -> Cheat {
        Cheat { byte: byte.parse().unwrap(), name: name.into(), is_on }
    }

    #[test]
    fn version_1_is_read_however_it_was_saved() {
        let expected = [cheat("0xE050=9", "Lives #1", true), cheat("0xE051=255", "", false)];
        let untidy =
            "\u{FEFF} MSX1-Cheats\t1 \r\nON\t$e050 = 0x09  Lives  #1 \r\nOff 57425=&HFF\x1A";
        let utf16: Vec<u8> = untidy.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [VERSION_1.as_bytes(), untidy.as_bytes(), &utf16] {
            assert_eq!(file(bytes).read().unwrap(), expected);
        }
    }

    #[test]
    fn a_change_touches_only_its_own_line() {
        let file = file(VERSION_1.as_bytes());
        file.update(0xE050, None).unwrap();
        file.update(0xE051, Some(&cheat("0xE051=1", "Fuel", true))).unwrap();
        file.update(0xC000, Some(&cheat("0xC000=0", "", false))).unwrap();
        let expected = "msx1-cheats 1\n# Ace\n\n# mine\non 0xE051=1 Fuel\noff 0xC000=0\n";
        assert_eq!(file.source().unwrap().0, expected.as_bytes());
    }

    #[test]
    fn a_file_that_is_not_understood_is_named_and_never_replaced() {
        let cases = [
            ("msx1-cheats 2\nnew things", "it is from a newer msx1"),
            ("on 0xE000=1", "it does not begin with \"msx1-cheats 1\""),
            (
                "msx1-cheats 1\n0xE000=1",
                "line 2: expected on|off ADDR=VALUE NAME, found \"0xE000=1\"",
            ),
            ("msx1-cheats 1\non 1=1\noff 1=2", "line 3: 0x0001 has a cheat already"),
        ];
        for (text, problem) in cases {
            let file = file(text.as_bytes());
            let error = file.read().unwrap_err();
            assert_eq!(error.to_string(), format!("{}: {problem}", file.path().unwrap().display()));
            assert_eq!(file.update(0xE000, None), Err(error));
            assert_eq!(file.source().unwrap().0, text.as_bytes());
        }
    }
}
