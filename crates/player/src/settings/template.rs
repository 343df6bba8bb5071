//! The commented settings file that users start from.

use msx1_machine::Switch;

use super::{DEFAULT_BUTTONS, HOTKEYS, Hotkey, PadButton};
use crate::{Choice, Key};

const LINE_WIDTH: usize = 92;

/// A settings file with every setting, key and button. Its examples are the default values.
pub fn template() -> String {
    let names = [
        comment("Host keys:", Key::ALL.iter().map(|key| key.name())),
        comment("Pad buttons:", PadButton::ALL.iter().map(|button| button.name())),
        comment("MSX keys:", Switch::all()),
        comment("Hotkeys:", Hotkey::ALL.iter().map(|hotkey| hotkey.name())),
    ];
    let keys = HOTKEYS.map(|(chord, hotkey)| format!("#\"{chord}\" = \"{}\"", hotkey.name()));
    let pad = DEFAULT_BUTTONS.map(|(button, words)| match words {
        [word] => format!("#{} = \"{word}\"", button.name()),
        _ => format!("#{} = [\"{}\"]", button.name(), words.join("\", \"")),
    });
    (include_str!("template.toml").replace("{names}", &names.join("\n#\n")))
        .replace("{keys}", &keys.join("\n"))
        .replace("{pad}", &pad.join("\n"))
}

/// A comment that lists `words`, on as many lines as they need.
fn comment(title: &str, words: impl Iterator<Item = impl ToString>) -> String {
    let mut lines = vec![title.to_owned()];
    for word in words.map(|word| word.to_string()) {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LINE_WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word),
        }
    }
    format!("# {}", lines.join("\n#   "))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Settings;

    #[test]
    fn the_file_gives_the_defaults_with_its_examples_on_or_off() {
        let read = |text: &str| Settings::parse(text, &[]).unwrap();
        assert_eq!(read(&template()), Settings::default());
        let settings = read(&template().replace("\n# ", "\n## ").replace("\n#", "\n"));
        assert_eq!(settings.keys.len(), HOTKEYS.len());
        assert_eq!(settings.pads[1].len(), DEFAULT_BUTTONS.len());
        let Settings { keys, pads, .. } = Settings::default();
        assert_eq!(Settings { keys, pads, ..settings }, Settings::default());
    }
}
