//! Reading the settings file.

use std::ops::{Range, RangeInclusive};

use msx1_machine::RamFill;
use msx1_media::text::quote;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::setting::AUTO;
use super::{Binding, Chord, JoystickKeys, PadButton, Settings, Slot2Choice};
use crate::Choice;
use crate::choice::fold;
use crate::text_file::TextFile;

/// What is wrong with a settings file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {problem}")]
#[non_exhaustive]
pub struct SettingsError {
    /// The line's number, from 1.
    pub line: usize,
    /// What is wrong with it.
    pub problem: String,
}

type Result<T = ()> = std::result::Result<T, Spanned<String>>;

/// The settings of the cartridge with these `aliases`. Other cartridges' sections are checked too.
pub fn parse(source: &TextFile, aliases: &[&str]) -> std::result::Result<Settings, SettingsError> {
    let text = source.text();
    read(source, &text, aliases).map_err(|fault| SettingsError {
        line: 1 + text.bytes().take(fault.span().start).filter(|&byte| byte == b'\n').count(),
        problem: fault.into_inner(),
    })
}

fn read(source: &TextFile, text: &str, aliases: &[&str]) -> Result<Settings> {
    let document = DeTable::parse(text).map_err(|error| {
        Spanned::new(error.span().unwrap_or_default(), error.message().replace('\n', "; "))
    })?;
    let (cartridges, general): (Vec<_>, Vec<_>) =
        entries(document.get_ref()).into_iter().partition(|entry| entry.is("cartridge"));
    let mut settings = Settings::default();
    apply(&mut settings, &general, source)?;
    for cartridge in cartridges {
        for section in cartridge.table()? {
            let is_ours = aliases.iter().any(|alias| section.is(alias));
            let mut unused = Settings::default();
            apply(if is_ours { &mut settings } else { &mut unused }, &section.table()?, source)?;
        }
    }
    Ok(settings)
}

fn apply(settings: &mut Settings, entries: &[Entry], source: &TextFile) -> Result {
    // What is said of one pad wins over what is said of both, wherever it stands.
    let (both_pads, rest): (Vec<_>, Vec<_>) = entries.iter().partition(|entry| entry.is("pad"));
    for entry in both_pads.into_iter().chain(rest) {
        match fold(entry.name).as_str() {
            "scale" => settings.scale = entry.number(1..=8)?,
            "fullscreen" => settings.fullscreen = entry.flag()?,
            "integerscaling" => settings.integer_scaling = entry.flag()?,
            "border" => settings.border = entry.flag()?,
            "look" => settings.look = entry.choice()?,
            "volume" => settings.volume = entry.number(0..=100)?,
            "mute" => settings.mute = entry.flag()?,
            "runahead" => settings.run_ahead = entry.number(0..=4)?,
            "resume" => settings.resume = entry.flag()?,
            "fastload" => settings.fast_load = entry.flag()?,
            "joystickkeys" => settings.joystick_keys = entry.unless_auto(Entry::choice)?,
            "deadzone" => settings.dead_zone = entry.number(1..=90)?,
            "autofire" => settings.autofire = entry.number(1..=25)?,
            "machine" => settings.standard = entry.unless_auto(Entry::choice)?,
            "ramfill" => settings.ram_fill = entry.unless_auto(Entry::ram_fill)?,
            "slot2" => settings.slot2 = Slot2Choice::from_word(&entry.exact_text(source)?),
            "keys" => bind_keys(settings, entry)?,
            "pad" => (0..2).try_for_each(|player| bind_pad(settings, player, entry))?,
            "pad1" => bind_pad(settings, 0, entry)?,
            "pad2" => bind_pad(settings, 1, entry)?,
            _ => return Err(entry.fault(format!("unknown setting {}", quote(entry.name)))),
        }
    }
    Ok(())
}

/// What is said for one choice of joystick keys wins over what the same section says for all.
fn bind_keys(settings: &mut Settings, section: &Entry) -> Result {
    let entries = section.table()?;
    for entry in entries.iter().filter(|entry| JoystickKeys::named(entry.name).is_none()) {
        let chord = entry.chord()?;
        settings.keys_of_choice.retain(|(_, it), _| *it != chord);
        settings.keys.insert(chord, entry.binding(None)?);
    }
    for (choice, table) in entries.iter().filter_map(|it| Some((JoystickKeys::named(it.name)?, it)))
    {
        for entry in table.table()? {
            settings.keys_of_choice.insert((choice, entry.chord()?), entry.binding(None)?);
        }
    }
    Ok(())
}

fn bind_pad(settings: &mut Settings, player: usize, section: &Entry) -> Result {
    for entry in section.table()? {
        let unknown = || format!("unknown button {} under [{}]", quote(entry.name), section.name);
        let button = PadButton::named(entry.name).ok_or_else(|| entry.fault(unknown()))?;
        settings.pads[player].insert(button, entry.binding(Some(player))?);
    }
    Ok(())
}

/// One `name = value`, and where it stands.
struct Entry<'a> {
    name: &'a str,
    span: Range<usize>,
    value: &'a DeValue<'a>,
    value_span: Range<usize>,
}

/// In the order of the file.
fn entries<'a>(table: &'a DeTable<'a>) -> Vec<Entry<'a>> {
    let mut entries: Vec<_> = (table.iter())
        .map(|(key, value)| Entry {
            name: key.get_ref(),
            span: key.span(),
            value: value.get_ref(),
            value_span: value.span(),
        })
        .collect();
    entries.sort_by_key(|entry| entry.span.start);
    entries
}

impl<'a> Entry<'a> {
    fn is(&self, name: &str) -> bool {
        fold(self.name) == fold(name)
    }

    fn fault(&self, problem: String) -> Spanned<String> {
        Spanned::new(self.span.clone(), problem)
    }

    fn must_be(&self, expected: &str) -> Spanned<String> {
        self.fault(format!("{} must be {expected}", quote(self.name)))
    }

    fn table(&self) -> Result<Vec<Entry<'a>>> {
        self.value.as_table().map(entries).ok_or_else(|| self.must_be("a [section]"))
    }

    fn flag(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    fn number(&self, range: RangeInclusive<u8>) -> Result<u8> {
        (self.value.as_integer())
            .and_then(|digits| u8::from_str_radix(digits.as_str(), digits.radix()).ok())
            .filter(|number| range.contains(number))
            .ok_or_else(|| {
                self.must_be(&format!("a whole number from {} to {}", range.start(), range.end()))
            })
    }

    fn choice<T: Choice>(&self) -> Result<T> {
        let names: Vec<_> = T::ALL.iter().map(|choice| quote(choice.name())).collect();
        let expected = || self.must_be(&format!("one of [{}]", names.join(", ")));
        self.value.as_str().and_then(T::named).ok_or_else(expected)
    }

    fn unless_auto<T>(&self, read: impl Fn(&Self) -> Result<T>) -> Result<Option<T>> {
        let is_auto = self.value.as_str().is_some_and(|word| fold(word) == AUTO);
        (!is_auto).then(|| read(self)).transpose()
    }

    fn ram_fill(&self) -> Result<RamFill> {
        let fill = self.value.as_str().and_then(|word| word.parse().ok());
        fill.ok_or_else(|| self.must_be(r#""ff", "00" or "random:SEED""#))
    }

    /// A string in which letter case and spacing count, such as a file's path.
    fn exact_text(&self, source: &TextFile) -> Result<String> {
        let written = source.original(self.value_span.clone()).replace(['“', '”'], "\"");
        let text = DeValue::parse(&written).ok().and_then(|it| Some(it.get_ref().as_str()?.into()));
        text.filter(|it: &String| !it.is_empty()).ok_or_else(|| self.must_be("a name in quotes"))
    }

    fn chord(&self) -> Result<Chord> {
        self.name.parse().map_err(|problem| self.fault(problem + " under [keys]"))
    }

    fn binding(&self, player: Option<usize>) -> Result<Binding> {
        let words: Option<Vec<&str>> = match self.value {
            DeValue::Array(words) => words.iter().map(|word| word.get_ref().as_str()).collect(),
            word => word.as_str().map(|word| vec![word]),
        };
        let words = words.ok_or_else(|| self.must_be("a name in quotes, or a list of them"))?;
        Binding::parse(&words, player).map_err(|problem| self.fault(problem))
    }
}

#[cfg(test)]
mod tests {
    use msx1_media::text::decode;

    use super::super::{Hotkey, Look};
    use super::*;

    fn parse(text: &str, aliases: &[&str]) -> std::result::Result<Settings, SettingsError> {
        Settings::parse(text, aliases)
    }

    const SAMPLE: &str = r#"scale = 2
border = false
[keys]
"ctrl+f9" = "rewind"
[pad2]
south = "space"
[pad]
south = ["joy-b", "autofire"]
[cartridge."Road Fighter"]
scale = 5
look = "scanlines"
"#;

    #[test]
    fn the_narrowest_section_wins() {
        let (other, own) =
            (parse(SAMPLE, &["x"]).unwrap(), parse(SAMPLE, &["road_fighter"]).unwrap());
        assert_eq!((other.scale, other.look, other.border), (2, Look::Sharp, false));
        assert_eq!((own.scale, own.look, own.border), (5, Look::Scanlines, false));
        assert_eq!(own.keys[&"Ctrl + F9".parse().unwrap()], Binding::Hotkey(Hotkey::Rewind));
        let [first, second] = own.pads.map(|pad| pad[&PadButton::South].clone());
        assert_eq!(first, Binding::Autofire(vec!["joy1-b".parse().unwrap()]));
        assert_eq!(second, Binding::Switches(vec!["space".parse().unwrap()]));
    }

    #[test]
    fn every_way_of_saving_gives_the_same_settings() {
        let untidy = SAMPLE.to_uppercase().replace('\n', " \r\n\t").replace(" = ", "\u{A0}=  ");
        let untidy = format!("\u{FEFF}{}", untidy.replace("\"REWIND", "\" REWIND "));
        let utf16: Vec<u8> = untidy.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let clean = parse(SAMPLE, &["Road Fighter"]).unwrap();
        for bytes in [untidy.as_bytes(), &utf16] {
            assert_eq!(parse(&decode(bytes), &["Road Fighter"]).unwrap(), clean);
        }
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        let cases = [
            ("\nscael = 2", "unknown setting \"scael\""),
            ("\nscale = 9", "\"scale\" must be a whole number from 1 to 8"),
            ("\nborder = 1", "\"border\" must be true or false"),
            ("[keys]\nf99 = 'a'", "unknown host key \"f99\" under [keys]"),
            ("[keys]\na = 'jump'", "unknown MSX key or hotkey \"jump\""),
            ("[keys]\na = 'joy-a'", "unknown MSX key or hotkey \"joy-a\""),
            ("[keys]\na = ['quit', 'a']", "the hotkey \"quit\" must be alone"),
            ("[pad]\nscale = 2", "unknown button \"scale\" under [pad]"),
            ("[cartridge.other]\nzoom = 2", "unknown setting \"zoom\""),
            ("scale = 1\nSCALE = 2", "duplicate key"),
        ];
        for (text, problem) in cases {
            assert_eq!(parse(text, &[]), Err(SettingsError { line: 2, problem: problem.into() }));
        }
    }

    #[test]
    fn a_file_cut_short_anywhere_is_read_or_refused() {
        for end in 0..SAMPLE.len() {
            if let Err(fault) = parse(&SAMPLE[..end], &[]) {
                assert_eq!(fault.line, SAMPLE[..end].lines().count(), "{fault:?}");
            }
        }
    }
}
