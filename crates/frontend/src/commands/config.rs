//! `msx1 config`: a settings file to start from.

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use msx1_machine::Switch;

use crate::settings::names::{self, name_of};
use crate::settings::{Chord, DEFAULT_BUTTONS, HOTKEYS, Hotkey, PadButton, Settings, TEMPLATE};
use crate::{folders, message, output};

const LINE_WIDTH: usize = 96;

#[derive(Args)]
pub struct Arguments {
    /// Print where the settings file belongs instead
    #[arg(long)]
    path: bool,
    /// Check a settings file instead [default: the one in use]
    #[arg(long, value_name = "FILE", conflicts_with = "path")]
    check: Option<Option<PathBuf>>,
}

pub fn execute(arguments: &Arguments) -> Result<()> {
    if arguments.path {
        return output::print(&format!("{}\n", folders::config_file()?.display()));
    }
    let Some(file) = &arguments.check else { return output::print(&default_file()) };
    let file = file.clone().map_or_else(folders::config_file, Ok)?;
    Settings::read(&file, &[])?;
    output::print(&format!("{} is valid\n", message::printable(file.display())))
}

fn default_file() -> String {
    let names = [
        comment("Host keys:", Chord::key_names()),
        comment("Pad buttons:", names::all::<PadButton>()),
        comment("MSX keys:", Switch::all().map(|switch| switch.to_string())),
        comment("Hotkeys:", names::all::<Hotkey>()),
    ];
    let keys = HOTKEYS.map(|(chord, hotkey)| format!("#{chord:?} = {:?}", name_of(&hotkey)));
    let pad = DEFAULT_BUTTONS.map(|(button, words)| match words {
        [word] => format!("#{} = {word:?}", name_of(&button)),
        _ => format!("#{} = {words:?}", name_of(&button)),
    });
    (TEMPLATE.replace("{names}", &names.join("\n#\n")))
        .replace("{keys}", &keys.join("\n"))
        .replace("{pad}", &pad.join("\n"))
}

fn comment(title: &str, words: impl IntoIterator<Item = String>) -> String {
    words.into_iter().fold(format!("# {title}"), |text, word| {
        let width = text.lines().last().map_or(0, str::len);
        text + if width + word.len() < LINE_WIDTH { " " } else { "\n#   " } + &word
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Settings {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        Settings::read(file.path(), &[]).unwrap()
    }

    #[test]
    fn the_file_gives_the_defaults_with_its_examples_on_or_off() {
        assert_eq!(read(&default_file()), Settings::default());
        let switched_on = default_file().replace("\n# ", "\n## ").replace("\n#", "\n");
        let settings = read(&switched_on);
        assert_eq!(settings.keys.len(), HOTKEYS.len());
        assert_eq!(settings.pads[1].len(), DEFAULT_BUTTONS.len());
        let Settings { keys, pads, .. } = Settings::default();
        assert_eq!(Settings { keys, pads, ..settings }, Settings::default());
    }
}
